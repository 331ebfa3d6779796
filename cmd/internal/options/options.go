// Package options defines every option once: its name, range, help and control.
// The command line, the settings file, the help and the settings window all come from that table.
package options

import (
	"image"

	"raymaze/agent"
	"raymaze/assets"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/show/stage"
	"raymaze/raycast"
)

// Options say what to show, and where. The table describes each field.
type Options struct {
	Job Job

	Mode   Mode
	Seed   Seed
	Maze   image.Point // zero for automatic
	Speed  float64
	Turns  agent.Turns
	Counts stage.Counts
	Color  Color

	Map, Light, ShowFPS bool

	Art                                    assets.Choice
	WallRepeat, FloorRepeat, CeilingRepeat int
	Linger                                 float64 // seconds

	Size       image.Point // zero for automatic
	Fullscreen bool
	Monitors   display.Monitors
	WindowID   uint64 // with the job Embed, 0 is the root window
	FPS, Scale int
	Present    Present
	IdleAfter  int // seconds, or zero for automatic
	Filter     Filter
	Render     raycast.Options // but for its Filter

	Headless, JSON bool
	Frames         int
	Output         string // the screenshot or recording
	At, Seconds    float64
	Config         string

	sources map[string]string // for each option that was given, its flag or its line in the settings
}

// A Mode is one of the shows.
type Mode int

// The modes.
const (
	Mode3D Mode = iota
	Mode2D
)

// A Filter is one of the renderer's, or else the theme's.
type Filter int

// The filters.
const (
	FilterAuto Filter = iota
	FilterSmooth
	FilterNearest
)

// A Present is the way that frames reach the screen.
type Present int

// The ways.
const (
	PresentAuto Present = iota
	PresentTexture
	PresentDirect
)

// Defaults returns the options of a run with no arguments and no settings file.
func Defaults() *Options {
	return &Options{
		Seed:          randomSeed(),
		Speed:         1,
		Counts:        stage.AutoCounts,
		Color:         Color{Rainbow: true},
		WallRepeat:    1,
		FloorRepeat:   1,
		CeilingRepeat: 1,
		Linger:        4,
		FPS:           display.Auto,
		Scale:         display.Auto,
		Frames:        3600,
		At:            1.5,
		Seconds:       10,
		sources:       map[string]string{},
	}
}
