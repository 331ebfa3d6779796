//go:build linux

package main

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"
	"time"

	"raymaze/cmd/internal/dev/rig"
	"raymaze/raycast"
)

// A comparison is one way of running maze3d, and those of raymaze that are set beside it.
type comparison struct {
	name    string
	size    image.Point
	peerEnv string // for llvmpipe
	ours    []string
}

// versus sets raymaze beside xscreensaver's maze3d, both flat out.
func (s survey) versus() {
	heading("Flat out on screen; the median of three runs.",
		"Case", "CPU ms a frame", "Frames a second", "MiB", "Times less CPU", "Times the frames")
	for _, c := range []comparison{
		{name: "1080p", size: fullHD, ours: []string{"--filter smooth", "--filter nearest", "--kernel avx2"}},
		{
			name: "1080p, SSSE3 only", size: fullHD, ours: []string{"--kernel ssse3"},
			peerEnv: "GALLIUM_OVERRIDE_CPU_CAPS=ssse3 LP_NATIVE_VECTOR_WIDTH=128",
		},
		{name: "4K", size: ultraHD, ours: []string{"--filter smooth", "--filter nearest"}},
	} {
		s.compare(c)
	}
}

func (s survey) compare(c comparison) {
	peer, hasPeer := watchMaze3D(c)
	if hasPeer {
		row(c.name+", maze3d", peer.cpuMSPerFrame(), peer.fps, peer.peakMiB, "", "")
	}
	for _, args := range c.ours {
		if kernel, named := strings.CutPrefix(args, "--kernel "); named && !raycast.Kernel(kernel).Supported() {
			continue
		}
		t := trial{size: c.size, warmUp: time.Second, length: 3 * time.Second}
		ours := t.median(s.raymaze, "--fullscreen --fps 0 --scale 1 --speed 8 "+args)
		var timesLessCPU, timesTheFrames any = "", ""
		if hasPeer {
			timesLessCPU = peer.cpuMSPerFrame() / ours.cpuMSPerFrame()
			timesTheFrames = ours.fps / peer.fps
		}
		row(c.name+", "+code(args), ours.cpuMSPerUpdate(), ours.fps, ours.peakMiB, timesLessCPU, timesTheFrames)
	}
}

func watchMaze3D(c comparison) (peer sample, installed bool) {
	paths, _ := filepath.Glob("/usr/lib*/xscreensaver/maze3d")
	if len(paths) == 0 {
		return sample{}, false
	}
	t := trial{size: c.size, warmUp: 5 * time.Second, length: 5 * time.Second}
	// maze3d moves by speed times delay each frame, so with no delay its walls would never rise.
	return t.median("env", c.peerEnv+" "+paths[0]+" --root --delay 200 --speed 200"), true
}

// paced measures the saver as people run it.
func (s survey) paced() {
	heading("As a saver, with --seed 8.",
		"Case", "Frames a second", "Longest gap, ms", "% of a core", "Peak MiB", "First frame, ms")
	measure := func(name string, size image.Point, length time.Duration, args string) {
		t := trial{size: size, warmUp: time.Second, length: length}
		m := t.watch(s.raymaze, "--saver --seed 8 "+args)
		row(name, m.updates, m.longestMS, m.corePercent, m.peakMiB, m.firstMS)
	}
	const usual = 10 * time.Second
	measure("1080p", fullHD, usual, "")
	for _, theme := range []string{"1995", "gallery", "dungeon", "garden"} {
		measure(code("--theme "+theme), fullHD, usual, "--theme "+theme)
	}
	const changingThemes = "--theme random --maze 3x3"
	measure(code(changingThemes), fullHD, 20*time.Second, changingThemes)
	measure("4K", ultraHD, usual, "")
	measure("1080p, 2D", fullHD, usual, "--mode 2d")
	photos := "--pictures " + s.photos(10_000, 6000, 4000)
	afterArriving := trial{size: fullHD, warmUp: 10 * time.Second, length: usual}
	standing := afterArriving.watch(s.raymaze, "--saver --seed 8 --linger 60 "+photos)
	row("1080p, standing before a photo", standing.updates, "", standing.corePercent, standing.peakMiB, standing.firstMS)
	measure("1080p, 10,000 photos of 24 megapixels, for a minute", fullHD, time.Minute, photos)
	measure("the same, at `--speed 15`", fullHD, 30*time.Second, photos+" --speed 15")
}

// ways measures each way of being on screen, at the pace that people run it.
func (s survey) ways() {
	laptop := image.Pt(1366, 768)
	heading("% of a core, with --seed 8.", "Way", "1366x768", "1920x1080")
	for _, way := range []struct {
		name, args string
		trial
	}{
		{name: "saver", args: "--saver"},
		{name: "saver, with `--scale 1`", args: "--saver --scale 1"},
		{name: "a host's window", args: "--window-id WINDOW"},
		{name: "wallpaper", args: "--wallpaper"},
		{name: "an ordinary window of that size", args: "--size SIZE"},
		{name: "16-bit colour", args: "--saver", trial: trial{sixteenBits: true}},
		{name: "two such monitors", args: "--saver", trial: trial{twoMonitors: true}},
		{name: "`span` across them", args: "--saver --monitors span", trial: trial{twoMonitors: true}},
	} {
		cells := []any{way.name}
		for _, size := range []image.Point{laptop, fullHD} {
			t := way.trial
			t.size = size
			t.warmUp, t.length = 2*time.Second, 5*time.Second
			if t.twoMonitors {
				t.size.X *= 2
			}
			args := strings.ReplaceAll(way.args, "SIZE", fmt.Sprintf("%dx%d", size.X, size.Y))
			cells = append(cells, t.watch(s.raymaze, "--seed 8 "+args).corePercent)
		}
		row(cells...)
	}
}

// waiting measures what runs all day: the program that starts the saver.
func (s survey) waiting() {
	heading("While it waits for the user to go away, on X11.", "Case", "% of a core", "Peak MiB")
	server := must(rig.StartServer(fullHD, 24))
	defer server.Stop()
	cmd := server.Command(s.raymaze, "--idle")
	noBus := "unix:path=" + filepath.Join(s.scratch, "no-bus") // keeps it away from the real desktop
	cmd.Env = append(cmd.Env, "XDG_RUNTIME_DIR="+s.scratch, "DBUS_SESSION_BUS_ADDRESS="+noBus, "DBUS_SYSTEM_BUS_ADDRESS="+noBus)
	p := must(rig.Start(cmd))
	defer p.Stop()
	time.Sleep(time.Second)
	share := corePercent(p, 20*time.Second)
	checkRunning(p)
	row(code("--idle"), share, p.MiB("VmHWM"))
}

func checkRunning(p *rig.Process) {
	if _, ended := p.Exited(time.Millisecond); ended {
		check(fmt.Errorf("raymaze ended: %s", p.Stderr()))
	}
}

// A variant is a row's name, and the options that it stands for.
type variant struct{ name, args string }

// plainly names a variant by its options.
func plainly(args string) variant { return variant{name: code(args), args: args} }

var (
	nearest  = variant{name: "`nearest`", args: "--filter nearest"}
	rolling  = variant{name: "rolling half the time", args: "--polyhedra 130"}
	fractals = variant{name: "three fractals", args: "--wall fractal1 --floor fractal2 --ceiling fractal3"}
)

// features times each feature through each way of running it.
func (s survey) features() {
	heading("At 1080p: CPU ms a frame, then the wall-clock ms of a whole screenshot and of a frame of MP4.",
		"Feature", "Window", "Saver", "Host", "Benchmark", "Screenshot", "Video")
	t := trial{size: fullHD, warmUp: 700 * time.Millisecond, length: 1500 * time.Millisecond}
	for _, v := range []variant{
		{name: "3D"},
		nearest,
		rolling,
		plainly("--light"),
		fractals,
		plainly("--map"),
		plainly("--theme dungeon"),
		{name: "photos on 100 panels", args: "--panels 100 --pictures " + s.photos(3, 1600, 1200)},
		plainly("--scale 2"),
		{name: "2D", args: "--mode 2d"},
	} {
		args := "--seed 2027 --scale 1 " + v.args
		onScreen := func(job string) float64 { return t.watch(s.raymaze, args+" --fps 0 --speed 3 "+job).cpuMSPerUpdate() }
		const videoFrames = 60
		row(v.name,
			onScreen("--fullscreen"),
			onScreen("--saver"),
			onScreen("--window-id WINDOW"),
			s.headless(args+" --frames 1200 --speed 0.33").CPU,
			s.elapsed(args+" --at 5 --screenshot "+filepath.Join(s.scratch, "shot.png")),
			s.elapsed(args+" --at 5 --seconds 1 --record "+filepath.Join(s.scratch, "film.mp4"))/videoFrames)
	}
}
