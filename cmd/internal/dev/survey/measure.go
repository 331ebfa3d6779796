//go:build linux

package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/dev/rig"
)

var fullHD, ultraHD = image.Pt(1920, 1080), image.Pt(3840, 2160)

// A sample is what a program did on screen.
type sample struct {
	fps         float64 // screenfuls of pixels that reached the X server, a second
	updates     float64 // a second, of any size
	corePercent float64
	peakMiB     float64
	firstMS     float64 // until the first update
	longestMS   float64 // between two later ones
}

func (s sample) cpuMSPerFrame() float64 { return s.cpuMSPerSecond() / s.fps }

func (s sample) cpuMSPerUpdate() float64 { return s.cpuMSPerSecond() / s.updates }

func (s sample) cpuMSPerSecond() float64 { return s.corePercent / 100 * 1000 }

func ms(d time.Duration) float64 { return d.Seconds() * 1000 }

// A trial says on what screen a program is watched, and for how long after a warm-up.
type trial struct {
	size           image.Point
	warmUp, length time.Duration
	sixteenBits    bool
	twoMonitors    bool // side by side, each half of the size
}

func (t trial) startServer() *rig.Server {
	depth := 24
	if t.sixteenBits {
		depth = 16
	}
	server := must(rig.StartServer(t.size, depth))
	if t.twoMonitors {
		width := t.size.X / 2
		for i, output := range []string{"screen", "none"} {
			geometry := fmt.Sprintf("%d/1x%d/1+%d+0", width, t.size.Y, i*width)
			check(server.Command("xrandr", "--setmonitor", fmt.Sprint("M", i), geometry, output).Run())
		}
	}
	return server
}

// watch runs a program. Among its arguments, the word WINDOW stands for a host's window.
func (t trial) watch(program, arguments string) sample {
	server := t.startServer()
	defer server.Stop()
	args := strings.Fields(arguments)
	if i := slices.Index(args, "WINDOW"); i >= 0 {
		args[i] = fmt.Sprint(must(server.CreateWindow(image.Rectangle{Max: t.size})))
	}
	var (
		p             *rig.Process
		started, warm time.Time
		s             sample
	)
	updates := must(server.Watch(func() {
		started = time.Now()
		p = must(rig.Start(server.Command(program, args...)))
		time.Sleep(t.warmUp)
		warm = time.Now()
		s.corePercent = corePercent(p, t.length)
		s.peakMiB = p.MiB("VmHWM")
	}))
	p.Stop()
	if s.peakMiB == 0 || len(updates) < 3 {
		check(fmt.Errorf("%s %s drew nothing, or ended: %s", program, arguments, p.Stderr()))
	}

	s.firstMS = ms(updates[1].Time.Sub(started)) // mapping the window is the first
	previous := updates[0]
	for _, u := range updates {
		if u.Time.After(warm) {
			screenfuls := float64(u.Pixels) / float64(t.size.X*t.size.Y)
			s.fps += screenfuls / t.length.Seconds()
			s.updates += 1 / t.length.Seconds()
			s.longestMS = max(s.longestMS, ms(u.Time.Sub(previous.Time)))
		}
		previous = u
	}
	return s
}

// corePercent waits for that long, and returns the share of a core that p took meanwhile.
func corePercent(p *rig.Process, length time.Duration) float64 {
	before := p.CPU()
	time.Sleep(length)
	used := p.CPU() - before
	return 100 * used.Seconds() / length.Seconds()
}

// median takes the middle one of three samples, by CPU time.
func (t trial) median(program, arguments string) sample {
	var samples []sample
	for range 3 {
		samples = append(samples, t.watch(program, arguments))
	}
	slices.SortFunc(samples, func(a, b sample) int { return cmp.Compare(a.cpuMSPerFrame(), b.cpuMSPerFrame()) })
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

// photos returns a folder of n names for one detailed JPEG.
func (s survey) photos(n, width, height int) string {
	img := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	for i := range img.Y {
		x, y := i%width, i/width
		gradient := x/24 + y/16
		grain := i * i % 31
		img.Y[i] = uint8(gradient + grain)
	}
	dir := must(os.MkdirTemp(s.scratch, "photos"))
	first := must(os.Create(filepath.Join(dir, "0.jpg")))
	check(jpeg.Encode(first, img, &jpeg.Options{Quality: 90}))
	check(first.Close())
	for i := 1; i < n; i++ {
		check(os.Link(first.Name(), filepath.Join(dir, fmt.Sprint(i, ".jpg"))))
	}
	return dir
}
