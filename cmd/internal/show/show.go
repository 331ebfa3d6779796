// Package show says what a show is, and plays one. A Show is a simulation, which
// any number of Renderers draw. A Player adds the viewer's controls to a Show,
// and a View adds scaling and captions to a Renderer.
//
// Damage is the part of a picture that has changed since it was last drawn.
package show

import (
	"image"
	"time"

	"raymaze/raycast"
)

// A Show is a simulation. Left to itself, its state depends on its seed and on
// the total time advanced, not on how that time was cut up.
type Show interface {
	Advance(time.Duration)

	// Do carries out a command, if it means something in this show.
	Do(Command)

	// Keys lists the keys that only this show has: on each line a key, a tab and its action.
	Keys() string

	NewRenderer(Viewport) Renderer
	Close()
}

// A Renderer draws a show as it is now.
type Renderer interface {
	// Damage returns what has changed since the last Draw, in a frame of that size.
	Damage(size image.Point) image.Rectangle

	// Draw draws at least region, which includes the damage, and returns what it drew.
	Draw(frame raycast.Frame, region image.Rectangle) image.Rectangle

	// LimitThreads has Draw use at most that many.
	LimitThreads(int)

	// Parallelism is how many cores the last Draw kept busy.
	Parallelism() float64

	Close()
}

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
	NextTheme
	Forward
	Backward
	TurnLeft
	TurnRight
	Resume // hand the walk back to the explorer

	// Released is added to one of the four steering commands when its key goes up.
	Released Command = 1 << 8
)
