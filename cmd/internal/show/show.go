// Package show is how the window, the benchmark and the exports all drive a
// show: the interface that a show has, and the player that runs one.
package show

import (
	"image"
	"time"

	"raymaze/raycast"
)

// A Show is a moving picture. Left to itself, its state depends on its seed and
// on the total time advanced, not on how that time was cut up.
type Show interface {
	Advance(time.Duration)

	// Draw brings frame up to date, and returns the part that it changed. Outside
	// stale, the frame still holds what the show last drew.
	Draw(frame raycast.Frame, stale image.Rectangle) image.Rectangle

	// Do carries out a command, if it means something in this show.
	Do(Command)

	Close()
}

// A Threaded show draws on several cores at once, and says how many it used for its last frame.
type Threaded interface{ Cores() float64 }

// A Cost is the time that drawing took: the part of a frame's work that scaling reduces.
type Cost struct{ Wall, CPU time.Duration }

// A Command is something that the viewer asks for.
type Command int

// The commands.
const (
	Pause Command = iota
	Faster
	Slower
	ToggleHelp
	NewMaze
	ToggleMap
	ToggleLight
	Forward
	Backward
	TurnLeft
	TurnRight
	Resume // hand the walk back to the explorer

	// Released is added to one of the four steering commands when its key goes up.
	Released Command = 1 << 8
)

// Black is the show for a monitor that is to stay dark.
type Black struct{}

// Draw implements Show.
func (Black) Draw(frame raycast.Frame, stale image.Rectangle) image.Rectangle {
	for y := stale.Min.Y; y < stale.Max.Y; y++ {
		clear(frame.Row(y)[stale.Min.X:stale.Max.X])
	}
	return stale
}

// Advance implements Show.
func (Black) Advance(time.Duration) {}

// Do implements Show.
func (Black) Do(Command) {}

// Close implements Show.
func (Black) Close() {}
