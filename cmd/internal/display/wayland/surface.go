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

// mostBuffers allows for one on screen, one that waits to be, and one to draw in. They are made only as needed.
const mostBuffers = 3

// A surface is a display.Surface.
type surface struct {
	*wl.Surface
	backend  *backend
	parts    []interface{ Destroy() } // the objects that hang on it, oldest first
	viewport *wl.Viewport
	toplevel *wl.XdgToplevel // nil for a layer

	output     *output     // the one that it is on, or nil
	size       image.Point // zero until it is configured
	fraction   float64     // the scale that the compositor prefers, or 0
	fullscreen bool
	window     bool // it is an ordinary one
	dead       bool // the compositor has closed it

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
		if s.window {
			s.output = b.findOutput(func(o *output) bool { return o.Output == entered })
		}
	}
	if b.viewporter != nil {
		s.viewport = keep(s, b.viewporter.GetViewport(s.Surface))
	}
	if b.viewporter != nil && b.fractions != nil {
		keep(s, b.fractions.GetFractionalScale(s.Surface)).OnPreferredScale = func(in120ths uint32) { s.fraction = float64(in120ths) / 120 }
	}
	return s
}

// keep has part destroyed with s.
func keep[T interface{ Destroy() }](s *surface, part T) T {
	s.parts = append(s.parts, part)
	return part
}

// configured takes a new size. The compositor wants a frame in answer, though it may owe a callback still.
func (s *surface) configured(size image.Point) {
	if size != s.size {
		s.size, s.stale = size, true
		s.backend.emit(display.FrameDone{Surface: s})
	}
}

// show waits for the first configure, and then maps the surface with pixels that are all zero.
func (s *surface) show(format uint32) error {
	s.Commit()
	for s.size == (image.Point{}) && !s.dead {
		if err := s.backend.conn.Dispatch(time.Second); err != nil {
			return err
		}
	}
	if s.dead {
		return nil
	}
	size := s.pixels()
	if s.viewport != nil {
		size = image.Pt(1, 1)
	}
	blank, err := s.backend.newBuffer(size, format)
	if err == nil {
		s.buffers = append(s.buffers, blank)
		s.attach(blank, blank.frame.Bounds())
	}
	return err
}

func (s *surface) wholeScale() int {
	if s.output == nil {
		return 1
	}
	return s.output.scale
}

// pixels is the surface's native resolution. One that fills a monitor goes by the monitor's
// mode, which is exact at any scale, even where the compositor tells only whole ones.
func (s *surface) pixels() image.Point {
	if s.viewport != nil && s.fullscreen && s.output != nil {
		if mode := s.output.pixels(); mode.Y > 0 && math.Abs(float64(mode.X*s.size.Y)/float64(mode.Y*s.size.X)-1) < 0.01 {
			return mode
		}
	}
	if s.fraction > 0 {
		return image.Pt(int(math.Ceil(float64(s.size.X)*s.fraction-0.5)), int(math.Ceil(float64(s.size.Y)*s.fraction-0.5)))
	}
	return s.size.Mul(s.wholeScale())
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

// freeBuffer returns the one with the latest frame. A compositor that copies at once is then served by one alone.
func (s *surface) freeBuffer(size image.Point) (*buffer, error) {
	for {
		var latest *buffer
		s.buffers = slices.DeleteFunc(s.buffers, func(b *buffer) bool {
			if !b.busy && b.size() != size {
				b.destroy()
				return true
			}
			if !b.busy && (latest == nil || b.shown > latest.shown) {
				latest = b
			}
			return false
		})
		switch {
		case latest != nil:
			return latest, nil
		case len(s.buffers) < mostBuffers || s.dead:
			made, err := s.backend.newBuffer(size, opaque)
			if err != nil {
				return nil, err
			}
			s.buffers = append(s.buffers, made)
		default:
			if err := s.backend.conn.Dispatch(time.Second); err != nil {
				return nil, err
			}
		}
	}
}

func (s *surface) Present(damage image.Rectangle) error {
	if s.dead {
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
	s.acquired.shown, s.stale = s.frames, false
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
