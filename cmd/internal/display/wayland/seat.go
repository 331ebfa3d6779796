//go:build !windows

package wayland

import (
	"image"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

// A seat is one user's input devices. Each is nil while there is none.
type seat struct {
	*wl.Seat
	backend  *backend
	pointer  *wl.Pointer
	keyboard *keyboard
	touch    *wl.Touch

	under       *surface // the pointer
	enterSerial uint32
	at          image.Point // on it, in pixels
}

func (b *backend) addSeat(proxy *wl.Seat) {
	s := &seat{Seat: proxy, backend: b}
	b.seats = append(b.seats, s)
	s.OnCapabilities = func(has uint32) {
		const pointer, keyboard, touch = 1, 2, 4
		follow(&s.pointer, has&pointer != 0, s.newPointer)
		follow(&s.touch, has&touch != 0, s.newTouch)
		if follow(&s.keyboard, has&keyboard != 0, s.newKeyboard) {
			b.emit(display.Click{}) // a wireless one connects when a key is pressed, and that key is gone before we can listen
		}
	}
}

// follow makes or destroys a device, so that it is there just if it should be. It reports whether it made one.
func follow[T any, P interface {
	*T
	Destroy()
}](device *P, present bool, create func() P) (made bool) {
	switch {
	case present && *device == nil:
		*device = create()
		return true
	case !present && *device != nil:
		(*device).Destroy()
		*device = nil
	}
	return false
}

func (s *seat) newTouch() *wl.Touch {
	t := s.GetTouch()
	t.OnDown = func(_, _ uint32, _ *wl.Surface, _ int, _, _ float64) { s.backend.emit(display.Click{}) }
	return t
}

func (s *seat) newPointer() *wl.Pointer {
	p, b := s.GetPointer(), s.backend
	p.OnEnter = func(serial uint32, entered *wl.Surface, x, y float64) {
		s.under, s.enterSerial = b.surfaces[entered], serial
		s.updateCursor()
		s.moved(x, y)
	}
	p.OnMotion = func(_ uint32, x, y float64) { s.moved(x, y) }
	p.OnAxis = func(_, _ uint32, _ float64) { b.emit(display.Click{}) }
	p.OnButton = func(serial, _, code, state uint32) {
		button := buttons[code]
		if s.under != nil && s.under.window && button != display.NoButton {
			b.emit(display.Pointer{At: s.at, Button: button, Down: state == pressed})
		}
		if state != pressed {
			return
		}
		b.emit(display.Click{})
		if s.under != nil && s.under.window && b.decorations == nil && !b.typing && button == display.LeftButton { // it has no title bar to be dragged by
			s.under.toplevel.Move(s.Seat, serial)
		}
	}
	return p
}

// buttons go by their Linux input codes.
var buttons = map[uint32]display.Button{0x110: display.LeftButton, 0x111: display.RightButton}

// pressed is the state of a key or a button that goes down.
const pressed = 1

func (s *seat) moved(x, y float64) {
	at := image.Pt(int(x), int(y))
	if s.under != nil && s.under.output != nil {
		at = at.Add(s.under.output.origin)
	}
	s.backend.emit(display.Motion{At: at})
	if w := s.under; w != nil && w.window && w.size.X > 0 {
		scale := float64(w.pixels().X) / float64(w.size.X)
		s.at = image.Pt(int(x*scale), int(y*scale))
		s.backend.emit(display.Pointer{At: s.at})
	}
}

// A cursor is a surface with the pointer's picture on it.
type cursor struct {
	*wl.Surface
	hotspot image.Point
}

func (b *backend) updateCursors() {
	for _, s := range b.seats {
		s.updateCursor()
	}
}

// updateCursor shows one only over an ordinary window that is not fullscreen.
func (s *seat) updateCursor() {
	if s.pointer == nil || s.under == nil {
		return
	}
	shown := &cursor{}
	if s.under.window && !s.under.fullscreen {
		shown = s.backend.loadArrow()
	}
	s.pointer.SetCursor(s.enterSerial, shown.Surface, shown.hotspot.X, shown.hotspot.Y)
}

func (b *backend) loadArrow() *cursor {
	if b.arrow == nil {
		picture, hotspot := b.shm.Arrow()
		b.arrow = &cursor{b.compositor.CreateSurface(), hotspot}
		b.arrow.Attach(picture, 0, 0)
		b.arrow.DamageBuffer(0, 0, 256, 256)
		b.arrow.Commit()
	}
	return b.arrow
}
