//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"raymaze/cmd/internal/dev/rig"
)

// soak resizes a window and toggles fullscreen for that long, and prints the memory of both sides at intervals.
func (s survey) soak(length time.Duration) {
	server := must(rig.StartServer(fullHD, 24))
	defer server.Stop()
	manager := must(rig.Start(server.Command("openbox")))
	defer manager.Stop()
	time.Sleep(time.Second) // openbox loses a window that opens while it is starting
	p := must(rig.Start(server.Command(s.raymaze, "--speed", "4", "--map", "--show-fps")))
	defer p.Stop()
	xdotool := func(args string) string {
		printed := must(server.Command("xdotool", strings.Fields(args)...).Output())
		time.Sleep(700 * time.Millisecond) // for raymaze to draw at its new size
		return string(printed)
	}
	window := xdotool("search --sync --onlyvisible --name ^raymaze$")

	heading("Resident memory while fullscreen.", "Minutes", "Resizes and toggles", "raymaze MiB", "X server MiB")
	const readings, changesPerRound = 10, 3
	start := time.Now()
	var nextReading time.Duration
	for round := 0; nextReading <= length; round++ {
		xdotool(fmt.Sprintf("windowsize %s %d %d", window, 100+rand.IntN(1700), 100+rand.IntN(900)))
		xdotool("key F11")
		checkRunning(p)
		if time.Since(start) >= nextReading {
			row(nextReading.Minutes(), round*changesPerRound, p.MiB("VmRSS"), server.Process.MiB("VmRSS"))
			nextReading += length / readings
		}
		xdotool("key F11")
	}
}
