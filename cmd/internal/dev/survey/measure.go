//go:build linux

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"slices"
	"strings"
	"time"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/dev/rig"
)

var fullHD, ultraHD = image.Pt(1920, 1080), image.Pt(3840, 2160)

// A sample is what a program did on screen. A frame is a screenful of pixels that reached the X server.
type sample struct {
	fps, cpuMS, corePercent, peakMiB float64
	updates                          float64 // a second, of any size
	firstMS, longestMS               float64 // until the first update, and between two later ones
}

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// watch runs a command for warmUp and then measures it for length. The word WINDOW stands for a host's window.
func watch(size image.Point, warmUp, length time.Duration, command string, args ...string) sample {
	server := must(rig.StartServer(size, 24))
	defer server.Stop()
	if i := slices.Index(args, "WINDOW"); i >= 0 {
		args = slices.Clone(args)
		args[i] = fmt.Sprint(must(server.CreateWindow(image.Rectangle{Max: size})))
	}
	var (
		p            *rig.Process
		start, begin time.Time
		cpu          time.Duration
		s            sample
	)
	updates := must(server.Watch(func() {
		start, p = time.Now(), must(rig.Start(server.Command(command, args...)))
		time.Sleep(warmUp)
		begin, cpu = time.Now(), p.CPU()
		time.Sleep(length)
		cpu, s.peakMiB = p.CPU()-cpu, p.MiB("VmHWM")
	}))
	if said := p.Stderr(); s.peakMiB == 0 || len(updates) < 3 {
		check(fmt.Errorf("%s %v drew nothing, or ended: %s", command, args, said))
	}
	s.firstMS = ms(updates[1].Time.Sub(start)) // mapping the window is the first
	for i, u := range updates {
		if u.Time.After(begin) {
			s.fps += float64(u.Pixels) / float64(size.X*size.Y) / length.Seconds()
			s.updates += 1 / length.Seconds()
			s.longestMS = max(s.longestMS, ms(u.Time.Sub(updates[max(i-1, 0)].Time)))
		}
	}
	s.corePercent = 100 * cpu.Seconds() / length.Seconds()
	s.cpuMS = 10 * s.corePercent / s.updates
	return s
}

// median takes the middle one of three samples, by CPU time.
func median(take func() sample) sample {
	samples := []sample{take(), take(), take()}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.corePercent/a.fps, b.corePercent/b.fps) })
	return samples[1]
}

// headless runs the built-in benchmark.
func (s survey) headless(args string) (report bench.Report) {
	printed := must(rig.Command(s.raymaze, strings.Fields("--benchmark --headless --json "+args)...).Output())
	check(json.Unmarshal(printed, &report))
	return report
}

// elapsed runs raymaze to its end, and returns how many milliseconds that took.
func (s survey) elapsed(args string) float64 {
	start := time.Now()
	check(rig.Command(s.raymaze, strings.Fields(args)...).Run())
	return ms(time.Since(start))
}
