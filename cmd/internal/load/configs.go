package load

import (
	"time"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/export"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// ScreenConfig is for a saver, a kiosk, a wallpaper or a host's window.
func (s *Shows) ScreenConfig() display.Config {
	o := s.options
	c := display.Config{
		FPS:       o.FPS,
		Scale:     o.Scale,
		Monitors:  o.Monitors,
		Texture:   o.Present == options.PresentTexture,
		NewPlayer: s.NewPlayer,
	}
	if o.Mode == options.Mode2D { // it draws only what changes
		c.Scale = fixedScale(o)
	}
	return c
}

// WindowConfig is for an ordinary window.
func (s *Shows) WindowConfig() display.Config {
	c := s.ScreenConfig()
	if s.options.Present == options.PresentAuto && !s.options.Fullscreen {
		c.Texture = true
	}
	return c
}

// FlatOutConfig is for the window of a benchmark.
func (s *Shows) FlatOutConfig() display.Config {
	c := s.ScreenConfig()
	c.FPS, c.Scale = 0, fixedScale(s.options)
	return c
}

// UseBenchmarkSeed makes results compare, unless the user has chosen a seed.
func UseBenchmarkSeed(o *options.Options) {
	if !o.Seed.Chosen {
		o.Seed.Value = bench.Seed
	}
}

// BenchConfig is for a benchmark of that version of the program.
func (s *Shows) BenchConfig(version string) bench.Config {
	o, render := s.options, s.render().Resolved()
	filter := "smooth"
	if render.Filter == raycast.Nearest {
		filter = "nearest"
	}
	tolerance := 0.0
	if o.Scale == display.Auto {
		tolerance = show.Unseen
	}
	setup := bench.Setup{
		Scale:    fixedScale(o),
		Mode:     o.Text("mode"),
		Filter:   filter,
		Kernel:   string(render.Kernel),
		Threads:  render.Threads,
		Version:  version,
		Settings: o.Changed(),
	}
	return bench.Config{
		Frames:    o.Frames,
		Setup:     setup,
		Restless:  o.Mode == options.Mode3D,
		Tolerance: tolerance,
		Clock:     time.Now,
		Sleep:     time.Sleep,
	}
}

// ExportConfig is for a screenshot or a video.
func (s *Shows) ExportConfig() export.Config {
	o := s.options
	return export.Config{Name: o.Output, At: seconds(o.At), Length: seconds(o.Seconds), FPS: o.FPS}
}
