//go:build !windows

package wayland

import (
	"image"
	"math"
	"slices"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

// A kind is what a surface is for.
type kind int

const (
	helper kind = iota // it shows nothing, and serves to hold the keyboard or to probe
	ordinary
	cover
	wallpaper
)

// fractionUnit is what fractional-scale-v1 calls a scale of 1.
const fractionUnit = 120

// A surface is a display.Surface.
type surface struct {
	*wl.Surface
	backend  *backend
	kind     kind
	parts    []interface{ Destroy() } // the objects that hang on it, oldest first
	viewport *wl.Viewport
	toplevel *wl.XdgToplevel // nil for a layer

	output     *output     // the one that it is on, or nil
	size       image.Point // zero until it is configured
	fraction   int         // the scale that the compositor prefers, in fractionUnit, or 0
	fullscreen bool
	closed     bool // by the compositor

	buffers  []*buffer
	acquired *buffer
	frames   int          // presented so far
	stale    bool         // a configure awaits a new frame
	callback *wl.Callback // nil unless one is awaited
}

func (b *backend) newSurface(o *output) *surface {
	s := &surface{Surface: b.compositor.CreateSurface(), backend: b, output: o}
	b.surfaces[s.Surface] = s
	s.OnEnter = func(entered *wl.Output) {
		if s.kind == ordinary {
			s.output = b.findOutput(func(o *output) bool { return o.Output == entered })
		}
	}
	if b.viewporter != nil {
		s.viewport = keep(s, b.viewporter.GetViewport(s.Surface))
	}
	if b.viewporter != nil && b.fractions != nil {
		scaling := keep(s, b.fractions.GetFractionalScale(s.Surface))
		scaling.OnPreferredScale = func(scale uint32) { s.fraction = int(scale) }
	}
	return s
}

// keep has part destroyed with s.
func keep[T interface{ Destroy() }](s *surface, part T) T {
	s.parts = append(s.parts, part)
	return part
}

// alive looks at the monitor too, as sway 1.10 does not say that it has closed a layer whose monitor has gone.
func (s *surface) alive() bool {
	return !s.closed && (s.output == nil || slices.Contains(s.backend.outputs, s.output))
}

// configured takes a new size. The compositor wants a frame in answer, though it may owe a callback still.
func (s *surface) configured(size image.Point) {
	if size == s.size {
		return
	}
	s.size = size
	s.stale = true
	s.backend.emit(display.FrameDone{Surface: s})
}

// show waits for the first configure, and then maps the surface with pixels that are all zero.
func (s *surface) show(format uint32) error {
	s.Commit()
	for s.size == (image.Point{}) && s.alive() {
		if err := s.backend.conn.Dispatch(time.Second); err != nil {
			return err
		}
	}
	if !s.alive() {
		s.closed = true
		return nil
	}
	return s.attachBlank(format)
}

func (s *surface) attachBlank(format uint32) error {
	size := s.pixels()
	if s.viewport != nil {
		size = image.Pt(1, 1)
	}
	blank, err := s.backend.newBuffer(size, format)
	if err != nil {
		return err
	}
	s.buffers = append(s.buffers, blank)
	s.attach(blank, blank.frame.Bounds())
	return nil
}

// pixels is the surface's native resolution. One that fills a monitor goes by the monitor's
// mode, which is exact at any scale, even where the compositor tells only whole ones.
func (s *surface) pixels() image.Point {
	switch {
	case s.viewport != nil && s.fullscreen && s.output != nil && sameShape(s.output.pixels(), s.size):
		return s.output.pixels()
	case s.fraction > 0:
		half := image.Pt(fractionUnit/2, fractionUnit/2) // the protocol rounds halves up
		return s.size.Mul(s.fraction).Add(half).Div(fractionUnit)
	case s.output != nil:
		return s.size.Mul(s.output.scale)
	}
	return s.size
}

// sameShape allows for rounding. It is false if either is empty.
func sameShape(a, b image.Point) bool {
	return math.Abs(float64(a.X*b.Y)/float64(a.Y*b.X)-1) < 0.01
}

func (s *surface) Acquire(r display.Request) (display.Buffer, error) {
	native := image.Pt(max(s.pixels().X, 1), max(s.pixels().Y, 1))
	size := native
	if s.viewport != nil {
		size = native.Add(image.Pt(r.Scale-1, r.Scale-1)).Div(r.Scale)
	}
	b, err := s.freeBuffer(size)
	if err != nil {
		return display.Buffer{}, err
	}
	s.acquired = b
	age := s.frames + 1 - b.shown
	if b.shown == 0 || s.stale {
		age = 0
	}
	return display.Buffer{Frame: b.frame, Size: native, Age: age, Synced: true}, nil
}

func (s *surface) Present(damage image.Rectangle) error {
	if s.closed {
		return nil
	}
	if s.callback == nil {
		s.callback = s.Frame()
		s.callback.OnDone = func(uint32) {
			s.callback.Destroy()
			s.callback = nil
			s.backend.emit(display.FrameDone{Surface: s})
		}
	}
	s.frames++
	s.acquired.shown = s.frames
	s.stale = false
	s.attach(s.acquired, damage)
	return nil
}

func (s *surface) attach(b *buffer, damage image.Rectangle) {
	if s.viewport != nil {
		s.viewport.SetDestination(s.size.X, s.size.Y)
	} else {
		s.SetBufferScale(max(b.size().X/s.size.X, 1))
	}
	b.busy = true
	s.Attach(b.Buffer, 0, 0)
	s.DamageBuffer(damage.Min.X, damage.Min.Y, damage.Dx(), damage.Dy())
	s.Commit()
	s.backend.conn.Flush()
}

func (s *surface) RefreshRate() float64 {
	if s.output == nil {
		return 0
	}
	return s.output.refresh
}

func (s *surface) Close() {
	if s.callback != nil {
		s.callback.Destroy()
	}
	for _, part := range slices.Backward(s.parts) {
		part.Destroy()
	}
	delete(s.backend.surfaces, s.Surface)
	s.Destroy()
	for _, b := range s.buffers {
		b.destroy()
	}
	s.backend.conn.Flush()
}
