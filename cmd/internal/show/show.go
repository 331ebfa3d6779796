// Package show says what a show is, and plays one. A Show is a simulation, which
// any number of Renderers draw. A Player adds the viewer's controls to a Show,
// and a View adds scaling and captions to a Renderer.
//
// Drawing starts no work and waits for none. A Renderer loads files in a step of
// its own: Poll for the screen, which must not stall, and Await for an export.
//
// Damage is the part of a picture that has changed since it was last drawn.
package show

import (
	"context"
	"image"
	"time"

	"raymaze/raycast"
)

// A Show is a simulation. Left to itself, its state depends on its seed and on
// the total time advanced, not on how that time was cut up.
type Show interface {
	// AwaitStart waits for the files that decide the show's course, unless ctx ends first.
	// An export calls it before the first Advance. On screen, the show does without them until they come.
	AwaitStart(ctx context.Context) error

	// Advance lets that much of the show's time go by.
	Advance(time.Duration)

	// SetSpeed says how much of the show's time goes by in each of the viewer's
	// seconds, for whatever must last equally long at any speed. At first it is 1.
	SetSpeed(float64)

	// Do carries out a command, if it means something in this show.
	Do(Command)

	// Presentable reports whether the show would look well if it were stopped now. That is never far off.
	Presentable() bool

	// Keys lists the keys that only this show has: on each line a key, a tab and its action.
	Keys() string

	NewRenderer(Viewport) Renderer
	Close()
}

// A Renderer draws a show as it is now.
type Renderer interface {
	// Poll takes in the files that have been read, and starts on those that a frame of that size needs. It never waits.
	Poll(size image.Point)

	// Await loads all that a frame of that size needs, unless ctx ends first.
	Await(ctx context.Context, size image.Point) error

	// Damage returns what has changed since the last Draw, in a frame of that size.
	Damage(size image.Point) image.Rectangle

	// Draw draws at least region, which includes the damage, and returns what it drew.
	Draw(frame raycast.Frame, region image.Rectangle) image.Rectangle

	// Quiet follows a Damage that was empty. It is how much of the show's time is sure to go by
	// without damage, unless there is a command or a file comes in. It is 0 if that is not known.
	Quiet() time.Duration

	// SetTolerance lets Draw leave out detail that motion hides, as raycast.Renderer.RenderShots does. At first it is 0.
	SetTolerance(float64)

	// Smooth reports whether the picture is a filtered one, which may be enlarged smoothly.
	Smooth() bool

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
