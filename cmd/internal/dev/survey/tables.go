//go:build linux

package main

import (
	"fmt"
	"image"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"raymaze/raycast"
)

// versus sets raymaze beside xscreensaver's maze3d, both flat out.
func (s survey) versus() {
	heading("Flat out on screen; the median of three runs.", "Case", "CPU ms a frame", "Frames a second", "MiB", "Times less CPU", "Times the frames")
	peers, _ := filepath.Glob("/usr/lib*/xscreensaver/maze3d")
	for _, c := range []struct {
		name  string
		size  image.Point
		env   string // for llvmpipe
		cases []string
	}{
		{"1080p", fullHD, "", []string{"--filter smooth", "--filter nearest", "--kernel avx2"}},
		{"1080p, SSSE3 only", fullHD, "GALLIUM_OVERRIDE_CPU_CAPS=ssse3 LP_NATIVE_VECTOR_WIDTH=128", []string{"--kernel ssse3"}},
		{"4K", ultraHD, "", []string{"--filter smooth", "--filter nearest"}},
	} {
		var peer sample
		if peers != nil {
			// maze3d moves by speed times delay each frame, so with no delay its walls would never rise.
			peer = median(func() sample {
				return watch(c.size, 5*time.Second, 5*time.Second, "env", append(strings.Fields(c.env), peers[0], "--root", "--delay", "200", "--speed", "200")...)
			})
			row(c.name+", maze3d", 10*peer.corePercent/peer.fps, peer.fps, peer.peakMiB, "", "")
		}
		for _, args := range c.cases {
			if k, named := strings.CutPrefix(args, "--kernel "); named && !raycast.Kernel(k).Supported() {
				continue
			}
			ours := median(func() sample {
				return watch(c.size, time.Second, 3*time.Second, s.raymaze, strings.Fields("--fullscreen --fps 0 --scale 1 --speed 8 "+args)...)
			})
			var less, more any = "", ""
			if peers != nil {
				less, more = (peer.corePercent/peer.fps)/(ours.corePercent/ours.fps), ours.fps/peer.fps
			}
			row(fmt.Sprintf("%s, `%s`", c.name, args), ours.cpuMS, ours.fps, ours.peakMiB, less, more)
		}
	}
}

// paced measures the saver as people run it.
func (s survey) paced() {
	heading("As a saver, with --seed 8.", "Case", "Frames a second", "Longest gap, ms", "% of a core", "Peak MiB", "First frame, ms")
	photos := "--pictures " + s.photos(10_000, 6000, 4000)
	for _, c := range []struct {
		name    string
		size    image.Point
		seconds int
		args    string
	}{
		{"1080p", fullHD, 10, ""},
		{"`--theme 1995`", fullHD, 10, "--theme 1995"},
		{"`--theme gallery`", fullHD, 10, "--theme gallery"},
		{"`--theme dungeon`", fullHD, 10, "--theme dungeon"},
		{"`--theme garden`", fullHD, 10, "--theme garden"},
		{"`--theme random --maze 3x3`", fullHD, 20, "--theme random --maze 3x3"},
		{"4K", ultraHD, 10, ""},
		{"1080p, 2D", fullHD, 10, "--mode 2d"},
		{"1080p, 10,000 photos of 24 megapixels, for a minute", fullHD, 60, photos},
		{"the same, at `--speed 15`", fullHD, 30, photos + " --speed 15"},
	} {
		m := watch(c.size, time.Second, time.Duration(c.seconds)*time.Second, s.raymaze, strings.Fields("--saver --seed 8 "+c.args)...)
		row(c.name, m.updates, m.longestMS, m.corePercent, m.peakMiB, m.firstMS)
	}
}

// kernels times each kernel set that this processor has, on each feature.
func (s survey) kernels() {
	sets, columns := slices.DeleteFunc(raycast.Kernels(), func(k raycast.Kernel) bool { return !k.Supported() }), []string{"Case"}
	for _, k := range sets {
		columns = append(columns, "`"+string(k)+"`")
	}
	heading("The benchmark, headless on one thread, at 1366x768 unless it says otherwise: CPU ms a frame.", columns...)
	photos := " --panels 100 --pictures " + s.photos(1, 1600, 1200)
	for _, c := range [][2]string{
		{"default", ""},
		{"`nearest`", "--filter nearest"},
		{"rolling half the time", "--polyhedra 130"},
		{"`--light`", "--light"},
		{"`--map`", "--map"},
		{"`--theme gallery`", "--theme gallery"},
		{"`--theme dungeon`", "--theme dungeon"},
		{"`--theme garden`", "--theme garden"},
		{"three fractals", "--wall fractal1 --floor fractal2 --ceiling fractal3"},
		{"a photo on 100 panels", photos},
		{"low walls in 500x500", "--maze 500x500 --speed 0.02"},
		{"light, map, a fractal and the photo", "--light --map --floor fractal1" + photos},
		{"`--scale 2`", "--scale 2"},
		{"152x112", "--size 152x112"},
		{"1920x1080", "--size 1920x1080"},
		{"7680x4320", "--size 7680x4320 --frames 30"},
	} {
		cells := []any{c[0]}
		for _, k := range sets {
			cells = append(cells, s.headless(fmt.Sprintf("--threads 1 --frames 300 --size 1366x768 --kernel %s %s", k, c[1])).CPU)
		}
		row(cells...)
	}
}

// features times each feature through each way of running it.
func (s survey) features() {
	heading("At 1080p: CPU ms a frame, then the wall-clock ms of a whole screenshot and of a frame of MP4.",
		"Feature", "Window", "Saver", "Host", "Benchmark", "Screenshot", "Video")
	for _, c := range [][2]string{
		{"3D", ""},
		{"`nearest`", "--filter nearest"},
		{"rolling half the time", "--polyhedra 130"},
		{"`--light`", "--light"},
		{"three fractals", "--wall fractal1 --floor fractal2 --ceiling fractal3"},
		{"`--map`", "--map"},
		{"`--theme dungeon`", "--theme dungeon"},
		{"photos on 100 panels", "--panels 100 --pictures " + s.photos(3, 1600, 1200)},
		{"`--scale 2`", "--scale 2"},
		{"2D", "--mode 2d"},
	} {
		args := "--seed 2027 --scale 1 " + c[1]
		cells := []any{c[0]}
		for _, way := range []string{"--fullscreen", "--saver", "--window-id WINDOW"} {
			cells = append(cells, watch(fullHD, 700*time.Millisecond, 1500*time.Millisecond, s.raymaze, strings.Fields(args+" --fps 0 --speed 3 "+way)...).cpuMS)
		}
		row(append(cells,
			s.headless(args+" --frames 1200 --speed 0.33").CPU,
			s.elapsed(args+" --at 5 --screenshot "+filepath.Join(s.scratch, "shot.png")),
			s.elapsed(args+" --at 5 --seconds 1 --record "+filepath.Join(s.scratch, "film.mp4"))/60)...)
	}
}

// extremes runs the benchmark from the smallest inputs to the largest.
func (s survey) extremes() {
	heading("The benchmark, headless, at 1080p unless the options say otherwise.", "Options", "CPU ms a frame", "CPU ns a pixel", "Median ms", "99th percentile ms")
	for _, args := range []string{
		"", "--size 152x112", "--size 1366x768", "--size 1081x1919", "--size 5120x1440", "--size 7680x4320",
		"--theme gallery", "--theme dungeon", "--theme garden", "--theme garden --size 152x112", "--theme dungeon --size 3840x2160", "--theme dungeon --maze 2000x2000",
		"--maze 2x2", "--maze 1000x1000", "--maze 1000x1000 --map", "--maze 2000x1", "--maze 30x30 --rats 400 --polyhedra 400",
		"--mode 2d --size 152x112", "--mode 2d --maze 470x260", "--mode 2d --maze 1000x1000 --size 7680x4320",
	} {
		r, name := s.headless("--frames 1800 "+args), "`"+args+"`"
		if args == "" {
			name = "none"
		}
		row(name, r.CPU, r.CPU*1e6/float64(r.Width*r.Height), r.P50, r.P99)
	}
}

// photos returns a folder of n names for one detailed JPEG.
func (s survey) photos(n, width, height int) string {
	img := image.NewYCbCr(image.Rect(0, 0, width, height), image.YCbCrSubsampleRatio420)
	for i := range img.Y {
		img.Y[i] = uint8(i%width/24 + i/width/16 + i*i%31)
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
