// Package showtest has a show for tests, which notes what is done to it.
package showtest

import (
	"context"
	"image"
	"time"

	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// A Show fills each frame with one colour, and counts as changed whenever time has gone by, except while it stands.
type Show struct {
	Colour    uint32
	MoreCores float64 // that it claims to draw on, besides the first
	Smooth    bool
	OnDraw    func(raycast.Frame) // may be nil

	StandsFrom, StandsUntil time.Duration
	PresentableFrom         time.Duration

	Elapsed       time.Duration
	Speed         float64
	Polls, Awaits int         // the calls of its renderers' Poll and Await
	LoadedFor     image.Point // the size in the latest of those
	Started       bool        // AwaitStart came before any time went by
	Commands      []show.Command
	Viewports     []show.Viewport
	Threads       int     // the latest limit, or 0
	Tolerance     float64 // the latest
	Closed        bool
}

// Advance implements show.Show.
func (s *Show) Advance(d time.Duration) { s.Elapsed += d }

// AwaitStart implements show.Show.
func (s *Show) AwaitStart(context.Context) error {
	s.Started = s.Elapsed == 0
	return nil
}

// SetSpeed implements show.Show.
func (s *Show) SetSpeed(speed float64) { s.Speed = speed }

// Do implements show.Show.
func (s *Show) Do(c show.Command) { s.Commands = append(s.Commands, c) }

// Presentable implements show.Show.
func (s *Show) Presentable() bool { return s.Elapsed >= s.PresentableFrom }

// Keys implements show.Show.
func (*Show) Keys() string { return "" }

// NewRenderer implements show.Show.
func (s *Show) NewRenderer(v show.Viewport) show.Renderer {
	s.Viewports = append(s.Viewports, v)
	return &renderer{show: s}
}

// Close implements show.Show.
func (s *Show) Close() { s.Closed = true }

type renderer struct {
	show  *Show
	drawn time.Duration
}

func (r *renderer) Poll(size image.Point) {
	r.show.Polls++
	r.show.LoadedFor = size
}

func (r *renderer) Await(ctx context.Context, size image.Point) error {
	r.show.Awaits++
	r.show.LoadedFor = size
	return context.Cause(ctx)
}

func (r *renderer) Damage(size image.Point) image.Rectangle {
	hasOnlyStood := r.drawn >= r.show.StandsFrom && r.show.Elapsed <= r.show.StandsUntil
	if r.drawn == r.show.Elapsed || hasOnlyStood {
		return image.Rectangle{}
	}
	return image.Rectangle{Max: size}
}

func (r *renderer) Draw(frame raycast.Frame, _ image.Rectangle) image.Rectangle {
	r.drawn = r.show.Elapsed
	for i := range frame.Pix {
		frame.Pix[i] = r.show.Colour
	}
	if r.show.OnDraw != nil {
		r.show.OnDraw(frame)
	}
	return frame.Bounds()
}

func (r *renderer) Quiet() time.Duration {
	if r.show.Elapsed < r.show.StandsFrom {
		return 0
	}
	return max(r.show.StandsUntil-r.show.Elapsed, 0)
}

func (r *renderer) SetTolerance(tolerance float64) { r.show.Tolerance = tolerance }

func (r *renderer) Smooth() bool { return r.show.Smooth }

func (r *renderer) LimitThreads(n int) { r.show.Threads = n }

func (r *renderer) Parallelism() float64 { return 1 + r.show.MoreCores }

func (*renderer) Close() {}
