package show

import (
	"context"
	"image"
	"time"

	"raymaze/raycast"
)

// Offscreen plays a show into memory.
type Offscreen struct {
	Frame  raycast.Frame
	player *Player
	view   *View
	scale  int
	now    time.Time // the sum of the steps
}

// NewOffscreen takes charge of p, and draws it at 1/scale, enlarged to size. With a nil
// clock the frame rate goes by the steps, as it will when they are played back.
func NewOffscreen(p *Player, size image.Point, scale int, clock Clock) *Offscreen {
	o := &Offscreen{Frame: raycast.NewFrame(size.X, size.Y), player: p, scale: scale, now: time.Unix(0, 0)}
	if clock == nil {
		clock = func() time.Time { return o.now }
	}
	o.view = p.NewView(Viewport{}, clock)
	return o
}

// Close closes the show.
func (o *Offscreen) Close() {
	o.view.Close()
	o.player.Close()
}

// Seek begins an export: it lets a long time go by, unless ctx ends first.
func (o *Offscreen) Seek(ctx context.Context, d time.Duration) error {
	const stride = time.Minute // between two looks at ctx
	if err := o.player.show.AwaitStart(ctx); err != nil {
		return err
	}
	for ; d > 0 && ctx.Err() == nil; d -= stride {
		o.player.Advance(min(d, stride))
	}
	return context.Cause(ctx)
}

// Step lets elapsed go by, and draws a frame as the screen would, with the files that have come. It never fails.
func (o *Offscreen) Step(elapsed time.Duration) error {
	o.advance(elapsed)
	o.view.Load(o.size(), o.scale)
	o.draw()
	return nil
}

// Capture is like Step, but waits for all the files that the frame needs, unless ctx ends first. Seek must come before.
func (o *Offscreen) Capture(ctx context.Context, elapsed time.Duration) error {
	o.advance(elapsed)
	if err := o.view.renderer.Await(ctx, reducedSize(o.size(), o.scale)); err != nil {
		return err
	}
	o.draw()
	return nil
}

func (o *Offscreen) advance(elapsed time.Duration) {
	o.now = o.now.Add(elapsed)
	o.player.Advance(elapsed)
}

func (o *Offscreen) draw() {
	const age = 1 // there is only one buffer
	o.view.Draw(o.Frame, age, o.scale)
}

func (o *Offscreen) size() image.Point { return o.Frame.Bounds().Size() }

// Allow says how long the next Step may take.
func (o *Offscreen) Allow(d time.Duration) { o.view.Allow(d) }

// SetTolerance is that of View.
func (o *Offscreen) SetTolerance(tolerance float64) { o.view.SetTolerance(tolerance) }

// SetRestless is that of View.
func (o *Offscreen) SetRestless(restless bool) { o.view.SetRestless(restless) }

// An Output is where frames go.
type Output struct {
	Name    string // of the window system
	Present string // how they reach it: direct or texture
	Size    image.Point
}

// Output says where the frames go.
func (o *Offscreen) Output() Output {
	return Output{Name: "headless", Present: "direct", Size: o.size()}
}
