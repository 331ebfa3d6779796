package options

import (
	"slices"

	"raymaze/assets"
	"raymaze/assets/conf"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage"
)

// The limits on what may be asked for.
const (
	MaxMazeSide  = 2000
	MaxFrameSide = 16384
	MaxPixels    = 8192 * 8192

	maxCount   = 2*MaxMazeSide*MaxMazeSide + 2
	maxSeconds = 7 * 24 * 60 * 60
)

// An Option is one row of the table.
type Option struct {
	Name  string
	Arg   string // what follows the name; empty for a switch
	Value conf.Value
	Help  string
}

// Set gives the option a value, or explains why it cannot have that one.
func (option Option) Set(text string) error { return conf.Set(option.Value, "--"+option.Name, text) }

// A Group is the options on one subject.
type Group struct {
	Title    string
	Settings bool // whether the settings file may hold them
	Options  []Option
}

// Table returns every option, bound to the fields of o.
func (o *Options) Table() []Group {
	count := func(n *int) conf.Value { return conf.IntegerOrAuto(n, 0, maxCount, stage.Auto) }
	repeat := func(n *int) conf.Value { return conf.Integer(n, 1, assets.MaxRepeat) }
	tile := func(name *string) conf.Value { return path{name, conf.KindFile, assets.TileNames} }
	return []Group{
		{"Where to run", false, []Option{
			{"saver", "", job{&o.Job, Saver, nil}, "cover every monitor, and leave on any input"},
			{"enable", "", job{&o.Job, Enable, nil}, "make raymaze your saver from now on"},
			{"disable", "", job{&o.Job, Disable, nil}, "undo --enable"},
			{"idle", "", job{&o.Job, Idle, nil}, "stay running, and show the saver whenever you have been away"},
			{"wallpaper", "", job{&o.Job, Wallpaper, nil}, "draw behind the windows, on every monitor"},
			{"kiosk", "", job{&o.Job, Kiosk, nil}, "cover every monitor, ignore input and keep the display awake"},
			{"root", "", job{&o.Job, Embed, nil}, "draw in the saver host's window, or else on the root window"},
			{"window-id", "ID", job{&o.Job, Embed, windowID{&o.WindowID}}, "draw in this window"},
		}},
		{"When to run", true, []Option{
			{"idle-after", "auto|SECONDS", conf.IntegerOrAuto(&o.IdleAfter, 1, 24*60*60, 0), "how long you must have been away before the maze comes; auto leaves time to see it on this desktop"},
		}},
		{"The show", true, []Option{
			{"mode", "3d|2d", conf.OneOf(&o.Mode, "3d", "2d"), "walk through the maze, or watch it being mapped from above"},
			{"theme", "NAME|DIR", path{&o.Art.Theme, conf.KindFolder, append(slices.Clone(assets.Themes), assets.Random)}, "the world that the maze is in"},
			{"seed", "N", &o.Seed, "the same seed gives the same mazes"},
			{"maze", "WxH", size{&o.Maze, MaxMazeSide, 2, MaxMazeSide * MaxMazeSide}, "cells across and down; auto is 12x12, or in 2d what fills the screen"},
			{"speed", "X", conf.Number(&o.Speed, show.MinSpeed, show.MaxSpeed), "how fast everything moves"},
			{"turns", "arc|pivot", conf.OneOf(&o.Turns, "arc", "pivot"), "glide round corners, or stop and turn"},
			{"rats", "N", count(&o.Counts.Rats), "rats; auto is 1 to every 144 cells"},
			{"polyhedra", "N", count(&o.Counts.Polyhedra), "solids that turn the view over; auto is 6 to 144 cells, or none with photos"},
			{"logos", "N", count(&o.Counts.Logos), "floating logos; auto is 3 to 144 cells"},
			{"panels", "N", count(&o.Counts.Panels), "pictures on the walls; auto is 10 to 144 cells, or with photos one every few steps"},
			{"map", "", conf.Switch(&o.Map), "draw the cells round you in a corner"},
			{"light", "", conf.Switch(&o.Light), "dim what is far away, in any theme"},
			{"show-fps", "", conf.Switch(&o.ShowFPS), "draw the frame rate"},
			{"color", "C", &o.Color, "the colour of the 2d path"},
		}},
		{"Textures and photos", true, []Option{
			{"wall", "TILE", tile(&o.Art.Wall), "an image to tile the walls with"},
			{"floor", "TILE", tile(&o.Art.Floor), "an image to tile the floor with"},
			{"ceiling", "TILE", tile(&o.Art.Ceiling), "an image to tile the ceiling with"},
			{"wall-repeat", "N", repeat(&o.WallRepeat), "how often the walls' texture repeats across a cell"},
			{"floor-repeat", "N", repeat(&o.FloorRepeat), "the same for the floor"},
			{"ceiling-repeat", "N", repeat(&o.CeilingRepeat), "the same for the ceiling"},
			{"pictures", "PATH", paths{&o.Art.Photos}, "photos, or folder trees of them, to hang on the walls"},
			{"linger", "SECONDS", conf.Number(&o.Linger, 0, 3600), "how long to stand before each of your photos; 0 walks past"},
		}},
		{"The screen", true, []Option{
			{"size", "WxH", size{&o.Size, MaxFrameSide, 1, MaxPixels}, "pixels across and down; auto is 960x720 for a window, and otherwise 1920x1080"},
			{"fullscreen", "", conf.Switch(&o.Fullscreen), "start the window fullscreen"},
			{"monitors", "all|primary|span", conf.OneOf(&o.Monitors, "all", "primary", "span"), "a maze on each monitor, on one with the others black, or one across them all"},
			{"present", "auto|texture|direct", conf.OneOf(&o.Present, "auto", "texture", "direct"), "fill an SDL texture, or the window system's own memory; auto is a texture for an ordinary window"},
			{"fps", "N", conf.IntegerOrAuto(&o.FPS, 0, 1000, display.Auto), "the most frames a second, or 0 for no cap; auto is near 60, and divides the refresh rate"},
			{"filter", "auto|smooth|nearest", conf.OneOf(&o.Filter, "auto", "smooth", "nearest"), "blend texels, or show them as blocks; auto is as the theme says, and mostly smooth"},
			{"scale", "auto|N", conf.IntegerOrAuto(&o.Scale, 1, show.MaxScale, display.Auto), "render at 1/N and enlarge; auto follows the load on screen, and is otherwise 1"},
			{"threads", "N", conf.IntegerOrAuto(&o.Render.Threads, 1, 256, 0), "threads that draw; auto is one to a core, up to 8"},
			{"kernel", "auto|go|ssse3|avx2|avx512|neon", kernelChoice(&o.Render.Kernel), "the inner loops; all give the same pixels"},
		}},
		{"Benchmarks, screenshots and videos", false, []Option{
			{"benchmark", "", job{&o.Job, Benchmark, nil}, "draw a fixed minute of the show flat out, and report"},
			{"headless", "", conf.Switch(&o.Headless), "benchmark without a window"},
			{"frames", "N", conf.Integer(&o.Frames, 1, 10_000_000), "cut the benchmark's minute into this many frames"},
			{"json", "", conf.Switch(&o.JSON), "report the benchmark as JSON"},
			{"screenshot", "FILE", job{&o.Job, Screenshot, path{&o.Output, conf.KindFile, nil}}, "write one frame as a PNG"},
			{"record", "FILE", job{&o.Job, Record, path{&o.Output, conf.KindFile, nil}}, "write an .mp4, .webm or .gif, with ffmpeg"},
			{"at", "SECONDS", conf.Number(&o.At, 0, maxSeconds), "the time of the screenshot; if given, also where a recording starts"},
			{"seconds", "N", conf.Number(&o.Seconds, 0.01, maxSeconds), "the length of the recording"},
		}},
		{"Settings and help", false, []Option{
			{"settings", "", job{&o.Job, Settings, nil}, "open the settings window"},
			{"config", "FILE", path{&o.Config, conf.KindFile, nil}, "read this settings file, not raymaze/config.toml in your config folder"},
			{"print-config", "", job{&o.Job, PrintConfig, nil}, "print a settings file with the current values"},
			{"help", "", job{&o.Job, Help, nil}, "print this help"},
			{"version", "", job{&o.Job, Version, nil}, "print the version"},
		}},
	}
}

// Option returns the row of the table that has that name.
func (o *Options) Option(name string) Option { return o.index()[name].Option }

// Text is the value of the option with that name, as it would be typed.
func (o *Options) Text(name string) string { return o.Option(name).Value.String() }

// Changed returns the settings that differ from their defaults, by name. It is meant to be
// shared, so it does not give away the user's paths.
func (o *Options) Changed() map[string]string {
	changed, defaults := map[string]string{}, Defaults()
	standard := defaults.index()
	for name, r := range o.index() {
		text, domain := r.Value.String(), r.Value.Domain()
		if !r.setting || text == standard[name].Value.String() {
			continue
		}
		if slices.Contains([]conf.Kind{conf.KindFile, conf.KindFolder, conf.KindPaths}, domain.Kind) && !slices.Contains(domain.Words, text) {
			text = "(own files)"
		}
		changed[name] = text
	}
	return changed
}

// A row is an option, and whether the settings file may hold it.
type row struct {
	Option
	setting bool
}

// index returns the options by name.
func (o *Options) index() map[string]row {
	all := map[string]row{}
	for _, group := range o.Table() {
		for _, option := range group.Options {
			all[option.Name] = row{option, group.Settings}
		}
	}
	return all
}

// companions are the options that mean something only beside one of these others.
var companions = map[string][]string{
	"headless": {"benchmark"}, "frames": {"benchmark"}, "json": {"benchmark"},
	"at": {"screenshot", "record"}, "seconds": {"record"},
}
