package show

import (
	"context"
	"image"
	"time"

	"raymaze/raycast"
)

// Offscreen plays a show into memory.
type Offscreen struct {
	*Player
	Frame raycast.Frame
	drawn bool
}

// NewOffscreen takes charge of p.
func NewOffscreen(p *Player, size image.Point) *Offscreen {
	return &Offscreen{Player: p, Frame: raycast.NewFrame(size.X, size.Y)}
}

// Seek lets a long time go by, unless ctx ends first.
func (o *Offscreen) Seek(ctx context.Context, d time.Duration) error {
	for ; d > 0 && ctx.Err() == nil; d -= time.Minute {
		o.play(min(d, time.Minute))
	}
	return context.Cause(ctx)
}

// Step lets elapsed go by, and draws a frame. It never fails.
func (o *Offscreen) Step(elapsed time.Duration) error {
	o.Advance(elapsed)
	o.Draw(o.Frame, !o.drawn)
	o.drawn = true
	return nil
}

// Output names the stage and gives its size.
func (o *Offscreen) Output() (string, image.Point) { return "headless", o.Frame.Bounds().Size() }
