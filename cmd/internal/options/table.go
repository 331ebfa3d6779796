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

	maxCount = 2*MaxMazeSide*MaxMazeSide + 2 // the faces of the largest maze's walls
)

// Lengths of time, in seconds.
const (
	hour = 60 * 60
	day  = 24 * hour
	week = 7 * day
)

// Table returns every option, bound to the fields of o.
func (o *Options) Table() []Group {
	return []Group{
		{Title: "Where to run", Options: o.whereOptions()},
		{Title: "When to run", Settings: true, Options: o.whenOptions()},
		{Title: "The show", Settings: true, Options: slices.Concat(o.mazeOptions(), o.objectOptions(), o.lookOptions())},
		{Title: "Textures and photos", Settings: true, Options: slices.Concat(o.textureOptions(), o.photoOptions())},
		{Title: "The screen", Settings: true, Options: slices.Concat(o.screenOptions(), o.performanceOptions())},
		{Title: "Benchmarks, screenshots and videos", Options: o.outputOptions()},
		{Title: "Settings and help", Options: o.helpOptions()},
	}
}

func (o *Options) whereOptions() []Option {
	return []Option{
		{Name: "saver", Value: o.picks(Saver), Help: "cover every monitor, and leave on any input but media keys"},
		{Name: "enable", Value: o.picks(Enable), Help: "make raymaze your saver from now on"},
		{Name: "disable", Value: o.picks(Disable), Help: "undo --enable"},
		{Name: "idle", Value: o.picks(Idle), Help: "stay running, and show the saver whenever you have been away"},
		{Name: "wallpaper", Value: o.picks(Wallpaper), Help: "draw behind the windows, on every monitor"},
		{Name: "kiosk", Value: o.picks(Kiosk), Help: "cover every monitor, ignore input and keep the display awake"},
		{Name: "root", Value: o.picks(Embed), Help: "draw in the saver host's window, or else on the root window"},
		{Name: "window-id", Arg: "ID", Value: o.picksWith(Embed, windowID{id: &o.WindowID}), Help: "draw in this window"},
	}
}

func (o *Options) whenOptions() []Option {
	return []Option{{
		Name: "idle-after", Arg: "auto|SECONDS", Value: conf.IntegerOrAuto(&o.IdleAfter, 1, day, 0),
		Help:  "how long you must have been away before the maze comes; auto leaves time to see it on this desktop",
		Label: "Wait",
	}}
}

func (o *Options) mazeOptions() []Option {
	themes := append(slices.Clone(assets.Themes), assets.Random)
	return []Option{{
		Name: "mode", Arg: "3d|2d", Value: conf.OneOf(&o.Mode, "3d", "2d"),
		Help: "walk through the maze, or watch it being mapped from above",
		Page: MazePage, Label: "Show", Hint: "Walk through the maze, or watch it being mapped from above.",
		Captions: map[string]string{"3d": "3D walk", "2d": "2D map"},
	}, {
		Name: "theme", Arg: "NAME|DIR", Value: path{path: &o.Art.Theme, kind: conf.KindFolder, builtIns: themes},
		Help: "the world that the maze is in", Blank: "classic",
		Page: MazePage, Label: "Theme", Hint: "The world that the maze is in.", Shows: Only3D,
		Captions: map[string]string{assets.Random: "Another in each maze"},
	}, {
		Name: "maze", Arg: "WxH",
		Value: size{size: &o.Maze, maxSide: MaxMazeSide, minArea: 2, maxArea: MaxMazeSide * MaxMazeSide},
		Help:  "cells across and down; auto is 12x12, or in 2d what fills the screen",
		Page:  MazePage, Label: "Maze size", Hint: "How many squares it has, across and down.",
		Presets: []string{"6x6", "12x12", "24x24", "48x27"},
	}, {
		Name: "speed", Arg: "X", Value: conf.Number(&o.Speed, show.MinSpeed, show.MaxSpeed),
		Help: "how fast everything moves",
		Page: MazePage, Label: "Speed", Hint: "How fast everything moves: 2 is twice the usual pace.",
		Presets: []string{"0.25", "0.5", "0.75", "1", "1.5", "2", "4"},
	}, {
		Name: "turns", Arg: "arc|pivot", Value: conf.OneOf(&o.Turns, "arc", "pivot"),
		Help: "glide round corners, or stop and turn",
		Page: MazePage, Label: "Turns", Hint: "How you go round corners.", Shows: Only3D,
		Captions: map[string]string{"arc": "Glide round", "pivot": "Stop and turn"},
	}}
}

func (o *Options) objectOptions() []Option {
	count := func(n *int) conf.Value { return conf.IntegerOrAuto(n, 0, maxCount, stage.Auto) }
	none := map[string]string{"0": "None"}
	return []Option{{
		Name: "rats", Arg: "N", Value: count(&o.Counts.Rats),
		Help: "rats; auto is one for every 144 cells",
		Page: ObjectsPage, Label: "Rats", Hint: "How many run about. Automatic gives a larger maze more.", Shows: Only3D,
		Presets: []string{"0", "1", "4", "12"}, Captions: none,
	}, {
		Name: "polyhedra", Arg: "N", Value: count(&o.Counts.Polyhedra),
		Help: "solids that turn the view over; auto is 6 for every 144 cells, or none with photos",
		Page: ObjectsPage, Label: "Polyhedra", Shows: Only3D,
		Hint:    "Grey solids that turn the view upside down. Automatic has a few, or none among photos.",
		Presets: []string{"0", "2", "12"}, Captions: none,
	}, {
		Name: "logos", Arg: "N", Value: count(&o.Counts.Logos),
		Help: "floating logos; auto is 3 for every 144 cells",
		Page: ObjectsPage, Label: "Logos", Hint: "How many float in the corridors.", Shows: Only3D,
		Presets: []string{"0", "1", "10"}, Captions: none,
	}, {
		Name: "panels", Arg: "N", Value: count(&o.Counts.Panels),
		Help: "pictures on the walls; auto is 10 for every 144 cells, or with photos one every few steps",
		Page: ObjectsPage, Label: "Wall pictures", Shows: Only3D,
		Hint:    "How many hang in each maze. With photos, Automatic hangs one every few steps.",
		Presets: []string{"0", "24", "60"}, Captions: none,
	}}
}

func (o *Options) lookOptions() []Option {
	return []Option{{
		Name: "map", Value: conf.Switch(&o.Map),
		Help: "draw the cells round you in a corner",
		Page: MazePage, Label: "Overhead map", Hint: "A small map in the corner shows what is near you.", Shows: Only3D,
	}, {
		Name: "light", Value: conf.Switch(&o.Light),
		Help: "dim what is far away, in any theme",
		Page: MazePage, Label: "Darken with distance", Hint: "What is far away is dimmer.", Shows: Only3D,
	}, {
		Name: "show-fps", Value: conf.Switch(&o.ShowFPS),
		Help: "draw the frame rate",
		Page: PerformancePage, Label: "Show frame rate",
		Hint: "A counter in the corner shows how many frames are drawn each second.",
	}, {
		Name: "color", Arg: "C", Value: &o.Color,
		Help: "the colour of the 2d path",
		Page: MazePage, Label: "2D colour", Hint: "The colour of the path on the 2D map.", Shows: Only2D,
		Presets:  []string{"rainbow", "orange", "limegreen", "dodgerblue", "white"},
		Captions: map[string]string{"limegreen": "Lime green", "dodgerblue": "Dodger blue"},
	}, {
		Name: "seed", Arg: "N", Value: &o.Seed,
		Help: "the same seed gives the same mazes",
		Page: MazePage, Label: "Maze number", Hint: "Type any number to get the same mazes every time.",
	}}
}

func (o *Options) textureOptions() []Option {
	const blank = "as in the theme"
	tile := func(name *string) conf.Value {
		return path{path: name, kind: conf.KindFile, builtIns: assets.TileNames}
	}
	repeat := func(n *int) conf.Value { return conf.Integer(n, 1, assets.MaxRepeat) }
	fractals := map[string]string{
		"fractal1": "Fractal 1", "fractal2": "Fractal 2", "fractal3": "Fractal 3", "fractal4": "Fractal 4",
	}
	return []Option{{
		Name: "wall", Arg: "TILE", Value: tile(&o.Art.Wall),
		Help: "an image to tile the walls with", Blank: blank,
		Page: TexturesPage, Label: "Walls", Hint: "A picture to cover the walls with.", Shows: Only3D, Captions: fractals,
	}, {
		Name: "floor", Arg: "TILE", Value: tile(&o.Art.Floor),
		Help: "an image to tile the floor with", Blank: blank,
		Page: TexturesPage, Label: "Floor", Hint: "A picture to cover the floor with.", Shows: Only3D, Captions: fractals,
	}, {
		Name: "ceiling", Arg: "TILE", Value: tile(&o.Art.Ceiling),
		Help: "an image to tile the ceiling with", Blank: blank,
		Page: TexturesPage, Label: "Ceiling", Hint: "A picture to cover the ceiling with.", Shows: Only3D, Captions: fractals,
	}, {
		Name: "wall-repeat", Arg: "N", Value: repeat(&o.WallRepeat),
		Help: "how often the walls' texture repeats across a cell",
		Page: TexturesPage, Label: "Wall repeat", Hint: "A higher number makes the pattern on the walls smaller.", Shows: Only3D,
	}, {
		Name: "floor-repeat", Arg: "N", Value: repeat(&o.FloorRepeat),
		Help: "the same for the floor",
		Page: TexturesPage, Label: "Floor repeat", Hint: "The same for the floor.", Shows: Only3D,
	}, {
		Name: "ceiling-repeat", Arg: "N", Value: repeat(&o.CeilingRepeat),
		Help: "the same for the ceiling",
		Page: TexturesPage, Label: "Ceiling repeat", Hint: "The same for the ceiling.", Shows: Only3D,
	}}
}

func (o *Options) photoOptions() []Option {
	return []Option{{
		Name: "pictures", Arg: "PATH", Value: paths{list: &o.Art.Photos}, Synonyms: []string{"photos", "photo", "images"},
		Help: "photos, or folder trees of them, to hang on the walls", Blank: "none",
		Page: PhotosPage, Label: "Photos", Shows: Only3D,
		Hint: "These photos hang on the walls, with all that are in these folders and the folders inside them.",
	}, {
		Name: "linger", Arg: "SECONDS", Value: conf.Number(&o.Linger, 0, hour),
		Help: "how long to stand before each of your photos; 0 walks past",
		Page: PhotosPage, Label: "Seconds each", Hint: "How long to stand before each photo.", Shows: Only3D,
		Presets: []string{"0", "2", "4", "8", "15", "30"}, Captions: map[string]string{"0": "Walk past"},
	}}
}

func (o *Options) screenOptions() []Option {
	return []Option{{
		Name: "monitors", Arg: "all|primary|span", Value: conf.OneOf(&o.Monitors, "all", "primary", "span"),
		Help: "a maze on each monitor, on one with the others black, or one across them all",
		Page: ScreenPage, Label: "Monitors", Hint: "Where the maze goes, if you have more than one.",
		Captions: map[string]string{"all": "A maze on each", "primary": "Main one only", "span": "One across all"},
	}, {
		Name: "size", Arg: "WxH", Value: size{size: &o.Size, maxSide: MaxFrameSide, minArea: 1, maxArea: MaxPixels},
		Synonyms: []string{"geometry"},
		Help:     "pixels across and down; auto is 960x720 for a window, or less on a small screen, and otherwise 1920x1080",
		Page:     ScreenPage, Label: "Window size",
		Hint: "Pixels across and down, when you open the maze in a window. The screensaver always fills the screen.",
	}, {
		Name: "fullscreen", Value: conf.Switch(&o.Fullscreen),
		Help: "start the window fullscreen",
		Page: ScreenPage, Label: "Start full screen", Hint: "That window fills the screen from the start.",
	}}
}

func (o *Options) performanceOptions() []Option {
	return []Option{{
		Name: "fps", Arg: "N", Value: conf.IntegerOrAuto(&o.FPS, 0, 1000, display.Auto), Synonyms: []string{"delay"},
		Help: "the most frames a second, or 0 for no cap; auto is near 60, and divides the refresh rate; " +
			"on battery or in power saver, auto is half that, and a wallpaper stands still",
		Page: PerformancePage, Label: "Frame rate",
		Hint:    "The most frames a second. Fewer use less power. Automatic is about 60, or 30 on battery.",
		Presets: []string{"15", "30", "60", "120"},
	}, {
		Name: "filter", Arg: "auto|smooth|nearest", Value: conf.OneOf(&o.Filter, "auto", "smooth", "nearest"),
		Help: "blend texels, or show them as blocks; auto is as the theme says, and mostly smooth",
		Page: PerformancePage, Label: "Filter", Hint: "How textures look from close by.", Shows: Only3D,
		Captions: map[string]string{"auto": "As in the theme", "nearest": "Blocky"},
	}, {
		Name: "scale", Arg: "auto|N", Value: conf.IntegerOrAuto(&o.Scale, 1, show.MaxScale, display.Auto),
		Help: "render at 1/N and enlarge; auto follows motion and the load on screen, and is otherwise 1",
		Page: PerformancePage, Label: "Pixel size",
		Hint:    "Larger pixels are less work. Automatic uses them only if the computer cannot keep up.",
		Presets: []string{"auto", "1", "2", "4"},
	}, {
		Name: "threads", Arg: "N", Value: conf.IntegerOrAuto(&o.Render.Threads, 1, 256, 0),
		Help: "threads that draw; auto is one to a core, up to 8",
		Page: PerformancePage, Label: "Processor cores", Hint: "The most that may draw at once.", Shows: Only3D,
	}, {
		Name: "kernel", Arg: "auto|go|ssse3|avx2|avx512|neon", Value: kernelChoice(&o.Render.Kernel),
		Help: "the inner loops; all give the same pixels",
		Page: PerformancePage, Label: "Instruction set",
		Hint:     "All give the same picture. Automatic picks the best for your processor.",
		Captions: map[string]string{"go": "Basic", "ssse3": "SSSE3", "avx2": "AVX2", "avx512": "AVX-512", "neon": "NEON"},
	}, {
		Name: "present", Arg: "auto|texture|direct", Value: conf.OneOf(&o.Present, "auto", "texture", "direct"),
		Help: "fill an SDL texture, or the window system's own memory; auto is a texture for an ordinary window",
		Page: PerformancePage, Label: "Drawing method", Hint: "Try another only if the picture tears or stutters.",
		Captions: map[string]string{"texture": "Buffered"},
	}}
}

func (o *Options) outputOptions() []Option {
	benchmark := []string{"benchmark"}
	output := path{path: &o.Output, kind: conf.KindFile}
	return []Option{{
		Name: "benchmark", Value: o.picks(Benchmark),
		Help: "draw a fixed minute of the show flat out, and report",
	}, {
		Name: "headless", Value: conf.Switch(&o.Headless), Companions: benchmark,
		Help: "benchmark without a window",
	}, {
		Name: "frames", Arg: "N", Value: conf.Integer(&o.Frames, 1, 10_000_000), Companions: benchmark,
		Help: "cut the benchmark's minute into this many frames",
	}, {
		Name: "json", Value: conf.Switch(&o.JSON), Companions: benchmark,
		Help: "report the benchmark as JSON",
	}, {
		Name: "screenshot", Arg: "FILE", Value: o.picksWith(Screenshot, output),
		Help: "write one frame as a PNG",
	}, {
		Name: "record", Arg: "FILE", Value: o.picksWith(Record, output),
		Help: "write an .mp4, .webm or .gif, with ffmpeg",
	}, {
		Name: "at", Arg: "SECONDS", Value: conf.Number(&o.At, 0, week), Companions: []string{"screenshot", "record"},
		Help: "the time of the screenshot; if given, also where a recording starts",
	}, {
		Name: "seconds", Arg: "N", Value: conf.Number(&o.Seconds, 0.01, week), Companions: []string{"record"},
		Help: "the length of the recording",
	}}
}

func (o *Options) helpOptions() []Option {
	return []Option{
		{Name: "settings", Value: o.picks(Settings), Help: "open the settings window"},
		{
			Name: "config", Arg: "FILE", Value: path{path: &o.Config, kind: conf.KindFile},
			Help: "read this settings file, not raymaze/config.toml in your config folder",
		},
		{Name: "print-config", Value: o.picks(PrintConfig), Help: "print a settings file with the current values"},
		{Name: "help", Value: o.picks(Help), Help: "print this help"},
		{Name: "version", Value: o.picks(Version), Help: "print the version"},
	}
}
