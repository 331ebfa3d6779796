package main

import (
	"cmp"
	"image"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/tour"
	"raymaze/cmd/internal/show/trail"
	"raymaze/raycast"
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
		Art: s.themes.Art(s.firstTheme), Themes: s.themes, RandomThemes: o.Art.Theme == assets.Random,
		WallRepeat: o.WallRepeat, FloorRepeat: o.FloorRepeat, CeilingRepeat: o.CeilingRepeat,
		Album: s.album, Linger: seconds(o.Linger), WaitForFiles: o.Job == options.Screenshot || o.Job == options.Record,
		Render: s.render(), ThemeFilter: o.Filter == options.FilterAuto,
	}
}

// render has the first theme's filter, unless the user has chosen one.
func (s *shows) render() raycast.Options {
	render := s.options.Render
	render.Filter = [...]raycast.Filter{options.FilterAuto: s.firstFilter, options.FilterSmooth: raycast.Smooth, options.FilterNearest: raycast.Nearest}[s.options.Filter]
	return render
}

// artChoice settles on a theme for the first maze.
func artChoice(o *options.Options) assets.Choice {
	c := o.Art
	if c.Theme == assets.Random {
		c.Theme = assets.Themes[seedOf(o)%uint64(len(assets.Themes))]
	}
	return c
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

func (s *shows) benchConfig() bench.Config {
	o, render := s.options, s.render().Resolved()
	return bench.Config{Frames: o.Frames, Clock: time.Now, Sleep: time.Sleep, Setup: bench.Setup{
		Scale: fixedScale(o), Mode: o.Text("mode"), Filter: [...]string{"smooth", "nearest"}[render.Filter], Kernel: string(render.Kernel), Threads: render.Threads,
		Version: version, Settings: o.Changed(),
	}}
}

func exportConfig(o *options.Options) export.Config {
	return export.Config{Name: o.Output, At: seconds(o.At), Length: seconds(o.Seconds), FPS: o.FPS}
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }
