package sdl

import (
	"fmt"
	"image"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

const title = "raymaze"

// A surface is a display.Surface on an SDL window.
type surface struct {
	backend   *backend
	window    *sdl.Window
	presenter presenter
	age       int      // 0 while the window does not hold the last frame
	windowed  sdl.Rect // where an ordinary window goes when it leaves fullscreen
}

// newSurface takes charge of window. If opaque, the window is known to have no alpha channel.
func (b *backend) newSurface(window *sdl.Window, opaque bool) (*surface, error) {
	p, err := newPresenter(window, opaque)
	if err != nil {
		return nil, drawError(err)
	}
	s := &surface{backend: b, window: window, presenter: p}
	b.surfaces = append(b.surfaces, s)
	return s, nil
}

// createSurface opens a window of our own.
func (b *backend) createSurface(bounds sdl.Rect, flags uint32) (*surface, error) {
	window, err := sdl.CreateWindow(title, bounds.X, bounds.Y, bounds.W, bounds.H, flags|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	return b.newSurface(window, true)
}

func (b *backend) surfaceOf(windowID uint32) *surface {
	for _, s := range b.surfaces {
		if id, _ := s.window.GetID(); id == windowID {
			return s
		}
	}
	return nil
}

func drawError(err error) error {
	return fmt.Errorf("cannot draw on this display: %w; raymaze needs 16- or 24-bit colour", err)
}

func (s *surface) handle(e *sdl.WindowEvent) {
	switch e.Event {
	case sdl.WINDOWEVENT_CLOSE:
		s.backend.emit(display.Closed{})
	case sdl.WINDOWEVENT_EXPOSED, sdl.WINDOWEVENT_SIZE_CHANGED:
		s.age = 0
	default:
		s.backend.emit(display.Visibility{Surface: s, Visible: s.window.GetFlags()&(sdl.WINDOW_MINIMIZED|sdl.WINDOW_HIDDEN) == 0})
	}
}

func (s *surface) Acquire() (display.Buffer, error) {
	frame, err := s.presenter.frame()
	if err != nil {
		return display.Buffer{}, s.explain(drawError(err))
	}
	return display.Buffer{Frame: frame, Age: s.age}, nil
}

func (s *surface) Present(damage image.Rectangle) error {
	s.age = 1
	return s.explain(s.presenter.present(damage))
}

// explain allows for a host's window that has gone in mid-frame.
func (s *surface) explain(err error) error {
	if err != nil && s.backend.hostGone() {
		return display.ErrClosed
	}
	return err
}

func (s *surface) RefreshRate() float64 {
	index, _ := s.window.GetDisplayIndex()      // a bad index fails the next call too
	mode, _ := sdl.GetCurrentDisplayMode(index) // which then leaves the rate 0
	return float64(mode.RefreshRate)
}

func (s *surface) Close() {
	s.backend.surfaces = slices.DeleteFunc(s.backend.surfaces, func(other *surface) bool { return other == s })
	s.presenter.close()
	_ = s.window.Destroy() // nothing is left to do about a failure
}
