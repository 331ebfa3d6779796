package display

import (
	"fmt"
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/show"
)

const title = "raymaze"

// A screen is one window, and the show in it.
type screen struct {
	window *sdl.Window
	canvas canvas
	player *show.Player
	size   image.Point
	fresh  bool // the window no longer holds the last frame
}

// newScreen takes charge of window. With plain set, the window is known to have no alpha channel.
func newScreen(window *sdl.Window, plain bool, player *show.Player) (*screen, error) {
	c, err := newCanvas(window, plain)
	if err != nil {
		return nil, drawError(err)
	}
	return &screen{window: window, canvas: c, player: player, fresh: true}, nil
}

// createScreen opens a window of our own.
func createScreen(bounds sdl.Rect, flags uint32, player *show.Player) (*screen, error) {
	window, err := sdl.CreateWindow(title, bounds.X, bounds.Y, bounds.W, bounds.H, flags|sdl.WINDOW_ALLOW_HIGHDPI)
	if err != nil {
		return nil, fmt.Errorf("cannot open a window: %w", err)
	}
	return newScreen(window, true, player)
}

func drawError(err error) error {
	return fmt.Errorf("cannot draw on this display: %w; raymaze needs 16- or 24-bit colour", err)
}

func sizeOf(r sdl.Rect) image.Point { return image.Pt(int(r.W), int(r.H)) }

func (s *screen) notice(event *sdl.WindowEvent) {
	if event.Event == sdl.WINDOWEVENT_EXPOSED || event.Event == sdl.WINDOWEVENT_SIZE_CHANGED {
		s.fresh = true
	}
}

func (s *screen) hidden() bool {
	return s.window.GetFlags()&(sdl.WINDOW_MINIMIZED|sdl.WINDOW_HIDDEN) != 0
}

func (s *screen) refreshRate() int {
	index, _ := s.window.GetDisplayIndex() // a bad index fails the next call too
	if mode, err := sdl.GetCurrentDisplayMode(index); err == nil && mode.RefreshRate > 0 {
		return int(mode.RefreshRate)
	}
	return maxAutoRate
}

// draw presents what has changed, if anything has.
func (s *screen) draw() (presented bool, err error) {
	frame, err := s.canvas.frame()
	if err != nil {
		return false, drawError(err)
	}
	changed := s.player.Draw(frame, s.fresh || s.size != frame.Bounds().Size())
	s.size, s.fresh = frame.Bounds().Size(), false
	if changed.Empty() {
		return false, nil
	}
	return true, s.canvas.present(changed)
}

func (s *screen) close() {
	s.player.Close()
	s.closeWindow()
}

func (s *screen) closeWindow() {
	s.canvas.close()
	_ = s.window.Destroy() // nothing is left to do about a failure
}
