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
	defer must(rig.Start(server.Command("openbox"))).Stop()
	time.Sleep(time.Second)
	p := must(rig.Start(server.Command(s.raymaze, "--speed", "4", "--map", "--show-fps")))
	defer p.Stop()
	do := func(format string, args ...any) string {
		defer time.Sleep(700 * time.Millisecond)
		return string(must(server.Command("xdotool", strings.Fields(fmt.Sprintf(format, args...))...).Output()))
	}
	window := do("search --sync --onlyvisible --name ^raymaze$")

	heading("Resident memory while fullscreen.", "Minutes", "Resizes and toggles", "raymaze MiB", "X server MiB")
	start, changes := time.Now(), 0
	for due := time.Duration(0); due <= length; changes += 3 {
		do("windowsize %s %d %d", window, 100+rand.IntN(1700), 100+rand.IntN(900))
		do("key F11")
		if _, ended := p.Exited(time.Millisecond); ended {
			check(fmt.Errorf("raymaze ended: %s", p.Stderr()))
		}
		if time.Since(start) >= due {
			row(due.Minutes(), changes, p.MiB("VmRSS"), server.Process.MiB("VmRSS"))
			due += length / 10
		}
		do("key F11")
	}
}
