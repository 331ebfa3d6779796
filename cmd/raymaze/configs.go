package main

import (
	"cmp"
	"image"
	"time"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/tour"
	"raymaze/cmd/internal/show/trail"
)

// This file maps the options to each package's Config.

// The sizes that --size auto stands for.
var windowSize, fullHD = image.Pt(960, 720), image.Pt(1920, 1080)

func frameSize(o *options.Options) image.Point {
	if o.Job == options.Window {
		return cmp.Or(o.Size, windowSize)
	}
	return cmp.Or(o.Size, fullHD)
}

func seedOf(o *options.Options) uint64 {
	if o.Job == options.Benchmark && !o.Seed.Chosen {
		return bench.Seed
	}
	return o.Seed.Value
}

// fixedScale is the scale where it does not follow the load.
func fixedScale(o *options.Options) int { return max(o.Scale, 1) }

func playerConfig(o *options.Options) show.Config {
	return show.Config{Speed: o.Speed, ShowFPS: o.ShowFPS, Kernel: o.Render.Kernel}
}

func (s *shows) tourConfig(seed uint64) tour.Config {
	o := s.options
	return tour.Config{
		Seed: seed, Grid: o.Maze, Counts: o.Counts, Turns: o.Turns, Map: o.Map, Light: o.Light,
		Art: s.art, WallRepeat: o.WallRepeat, FloorRepeat: o.FloorRepeat, CeilingRepeat: o.CeilingRepeat,
		Album: s.album, Linger: seconds(o.Linger), WaitForPhotos: o.Job == options.Screenshot || o.Job == options.Record,
		Render: o.Render,
	}
}

func trailConfig(o *options.Options, seed uint64, size image.Point) trail.Config {
	return trail.Config{Seed: seed, Grid: o.Maze, Colour: trail.Colour(o.Color), Size: size.Div(fixedScale(o))}
}

func (s *shows) displayConfig() display.Config {
	o := s.options
	c := display.Config{FPS: o.FPS, Scale: o.Scale, Monitors: o.Monitors, NewPlayer: s.newPlayer}
	if o.Mode == options.Mode2D { // it draws only what changes
		c.Scale = fixedScale(o)
	}
	if o.Job == options.Benchmark {
		c.FPS, c.Scale = 0, fixedScale(o)
	}
	ordinary := o.Job == options.Window && !o.Fullscreen
	c.Texture = o.Present == options.PresentTexture || (o.Present == options.PresentAuto && ordinary)
	return c
}

func benchConfig(o *options.Options) bench.Config {
	render := o.Render.Resolved()
	return bench.Config{Frames: o.Frames, Clock: time.Now, Sleep: time.Sleep, Setup: bench.Setup{
		Scale: fixedScale(o), Mode: o.Text("mode"), Filter: o.Text("filter"), Kernel: string(render.Kernel), Threads: render.Threads,
		Version: version, Settings: o.Changed(),
	}}
}

func exportConfig(o *options.Options) export.Config {
	return export.Config{Name: o.Output, At: seconds(o.At), Length: seconds(o.Seconds), FPS: o.FPS}
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }
