//go:build linux

package main

import (
	"fmt"

	"raymaze/raycast"
)

// kernels times each kernel set that this processor has, on each feature.
func (s survey) kernels() {
	var sets []raycast.Kernel
	columns := []string{"Case"}
	for _, k := range raycast.Kernels() {
		if k.Supported() {
			sets = append(sets, k)
			columns = append(columns, code(string(k)))
		}
	}
	heading("The benchmark, headless on one thread, at 1366x768 unless it says otherwise: CPU ms a frame.", columns...)
	photo := " --panels 100 --pictures " + s.photos(1, 1600, 1200)
	for _, v := range []variant{
		{name: "default"},
		nearest,
		rolling,
		plainly("--light"),
		plainly("--map"),
		plainly("--theme gallery"),
		plainly("--theme dungeon"),
		plainly("--theme garden"),
		fractals,
		{name: "a photo on 100 panels", args: photo},
		{name: "low walls in 500x500", args: "--maze 500x500 --speed 0.02"},
		{name: "light, map, a fractal and the photo", args: "--light --map --floor fractal1" + photo},
		plainly("--scale 2"),
		{name: "152x112", args: "--size 152x112"},
		{name: "1920x1080", args: "--size 1920x1080"},
		{name: "7680x4320", args: "--size 7680x4320 --frames 30"},
	} {
		cells := []any{v.name}
		for _, k := range sets {
			report := s.headless(fmt.Sprintf("--threads 1 --frames 300 --size 1366x768 --kernel %s %s", k, v.args))
			cells = append(cells, report.CPU)
		}
		row(cells...)
	}
}

// extremes runs the benchmark from the smallest inputs to the largest.
func (s survey) extremes() {
	heading("The benchmark, headless, at 1080p unless the options say otherwise.",
		"Options", "CPU ms a frame", "CPU ns a pixel", "Median ms", "99th percentile ms")
	for _, v := range []variant{
		{name: "none"},
		plainly("--size 152x112"),
		plainly("--size 1366x768"),
		plainly("--size 1081x1919"),
		plainly("--size 5120x1440"),
		plainly("--size 7680x4320"),
		plainly("--theme gallery"),
		plainly("--theme dungeon"),
		plainly("--theme garden"),
		plainly("--theme garden --size 152x112"),
		plainly("--theme dungeon --size 3840x2160"),
		plainly("--theme dungeon --maze 2000x2000"),
		plainly("--maze 2x2"),
		plainly("--maze 1000x1000"),
		plainly("--maze 1000x1000 --map"),
		plainly("--maze 2000x1"),
		plainly("--maze 30x30 --rats 400 --polyhedra 400"),
		plainly("--mode 2d --size 152x112"),
		plainly("--mode 2d --maze 470x260"),
		plainly("--mode 2d --maze 1000x1000 --size 7680x4320"),
	} {
		r := s.headless("--frames 1800 " + v.args)
		nsPerPixel := r.CPU * 1e6 / float64(r.Width*r.Height)
		row(v.name, r.CPU, nsPerPixel, r.P50, r.P99)
	}
}
