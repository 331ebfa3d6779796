package sdl

import (
	"fmt"
	"image"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

const title = "raymaze"

// A kind is whose window a surface is on.
type kind int

const (
	ordinary kind = iota
	cover
	wallpaper
	hosted
)

// A surface is a display.Surface on an SDL window.
type surface struct {
	backend *backend
	kind    kind
	window  *sdl.Window
	native  uintptr // the window system's id for the window

	presenter presenter // nil until the first frame
	opaque    bool      // the window is known to have no alpha channel
	age       int       // 0 while the window does not hold the last frame

	hidden   bool
	refresh  float64
	windowed sdl.Rect // where an ordinary window goes when it leaves fullscreen
}

// add takes charge of s.
func (b *backend) add(s *surface) *surface {
	s.backend = b
	b.surfaces = append(b.surfaces, s)
	b.track(s)
	return s
}

// createSurface has SDL open a window.
func (b *backend) createSurface(k kind, bounds sdl.Rect, flags uint32) (*surface, error) {
	window, err := sdl.CreateWindow(title, bounds.X, bounds.Y, bounds.W, bounds.H, flags|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	return b.add(&surface{kind: k, window: window, native: nativeID(window), opaque: true}), nil
}

func (b *backend) surfaceOf(windowID uint32) *surface {
	for _, s := range b.surfaces {
		if id, _ := s.window.GetID(); id == windowID {
			return s
		}
	}
	return nil
}

func noSuchWindow(id uint64) error {
	return fmt.Errorf("there is no window %#x to draw in; give the id of one on this display", id)
}

func (s *surface) handle(e *sdl.WindowEvent) {
	switch e.Event {
	case sdl.WINDOWEVENT_CLOSE:
		s.backend.emit(display.Closed{})
	case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_SIZE_CHANGED:
		s.age = 0
	default:
		s.backend.track(s)
	}
}

func (s *surface) minimised() bool {
	return s.kind == ordinary && s.window.GetFlags()&(sdl.WINDOW_MINIMIZED|sdl.WINDOW_HIDDEN) != 0
}

func (s *surface) setVisible(visible bool) {
	if wasVisible := !s.hidden; visible != wasVisible {
		s.hidden = !visible
		s.backend.emit(display.Visibility{Surface: s, Visible: visible})
	}
}

func (s *surface) Acquire(r display.Request) (display.Buffer, error) {
	if s.presenter == nil {
		p, err := newPresenter(s.window, s.opaque, r)
		if err != nil {
			return display.Buffer{}, s.explain(err)
		}
		s.presenter = p
	}
	buffer, err := s.presenter.buffer()
	buffer.Age = s.age
	return buffer, s.explain(err)
}

func (s *surface) Present(damage image.Rectangle) error {
	s.age = 1
	return s.explain(s.presenter.present(damage))
}

func (s *surface) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case !s.backend.exists(s): // a host's window has gone in mid-frame
		return display.ErrClosed
	}
	return fmt.Errorf("SDL cannot draw on this display: %w", err)
}

func (s *surface) RefreshRate() float64 { return s.refresh }

func (s *surface) Close() {
	s.backend.surfaces = slices.DeleteFunc(s.backend.surfaces, func(other *surface) bool { return other == s })
	if s.presenter != nil {
		s.presenter.close()
	}
	s.backend.destroy(s)
}
