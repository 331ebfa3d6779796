//go:build !windows

package wayland

import (
	"image"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

// pressed is the state of a key or a button that goes down.
const pressed = 1

// buttons go by their Linux input codes.
var buttons = map[uint32]display.Button{0x110: display.LeftButton, 0x111: display.RightButton}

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
	s.OnCapabilities = s.followDevices
	s.listenToPens()
}

func (s *seat) followDevices(capabilities uint32) {
	const (
		hasPointer = 1 << iota
		hasKeyboard
		hasTouch
	)
	if s.keyboard == nil && capabilities&hasKeyboard != 0 {
		s.backend.emit(display.KeyboardPlugged{})
	}
	follow(&s.pointer, capabilities&hasPointer != 0, s.newPointer)
	follow(&s.keyboard, capabilities&hasKeyboard != 0, s.newKeyboard)
	follow(&s.touch, capabilities&hasTouch != 0, s.newTouch)
}

// A device is one of a seat's, or nil.
type device interface {
	comparable
	Destroy()
}

// follow makes or destroys a device, so that it is there just if it should be.
func follow[D device](d *D, present bool, create func() D) {
	var none D
	switch {
	case present && *d == none:
		*d = create()
	case !present && *d != none:
		(*d).Destroy()
		*d = none
	}
}

func (s *seat) newTouch() *wl.Touch {
	t := s.GetTouch()
	t.OnDown = func(_, _ uint32, _ *wl.Surface, _ int, _, _ float64) { s.backend.emit(display.Click{}) }
	return t
}

// listenToPens is for mutter, which never sends a pen as a pointer.
func (s *seat) listenToPens() {
	b := s.backend
	if b.tablets == nil {
		return
	}
	b.tablets.GetTabletSeat(s.Seat).OnToolAdded = func(pen *wl.TabletTool) {
		var under *surface
		pen.OnProximityIn = func(_ uint32, _ *wl.Tablet, entered *wl.Surface) { under = b.surfaces[entered] }
		pen.OnMotion = func(x, y float64) { b.emitMotion(under, x, y) }
		pen.OnDown = func(uint32) { b.emit(display.Click{}) }
		pen.OnButton = func(_, _, _ uint32) { b.emit(display.Click{}) }
	}
}

func (s *seat) newPointer() *wl.Pointer {
	p := s.GetPointer()
	p.OnEnter = func(serial uint32, entered *wl.Surface, x, y float64) {
		s.under = s.backend.surfaces[entered]
		s.enterSerial = serial
		s.updateCursor()
		s.moved(x, y)
	}
	p.OnMotion = func(_ uint32, x, y float64) { s.moved(x, y) }
	p.OnAxis = func(_, _ uint32, _ float64) { s.backend.emit(display.Click{}) }
	p.OnButton = func(serial, _, code, state uint32) { s.clicked(serial, buttons[code], state == pressed) }
	return p
}

func (s *seat) overWindow() bool { return s.under != nil && s.under.kind == ordinary }

func (s *seat) clicked(serial uint32, button display.Button, down bool) {
	b := s.backend
	if s.overWindow() && button != display.NoButton {
		b.emit(display.Pointer{At: s.at, Button: button, Down: down})
	}
	if !down {
		return
	}
	b.emit(display.Click{})
	draggedByItsPicture := b.decorations == nil && !b.typing // as it has no title bar
	if s.overWindow() && button == display.LeftButton && draggedByItsPicture {
		s.under.toplevel.Move(s.Seat, serial)
	}
}

func (s *seat) moved(x, y float64) {
	s.backend.emitMotion(s.under, x, y)
	if s.overWindow() && s.under.size.X > 0 {
		scale := float64(s.under.pixels().X) / float64(s.under.size.X)
		s.at = image.Pt(int(x*scale), int(y*scale))
		s.backend.emit(display.Pointer{At: s.at})
	}
}

// emitMotion takes a place on a surface, which may be nil if it has just been closed.
func (b *backend) emitMotion(on *surface, x, y float64) {
	at := image.Pt(int(x), int(y))
	if on != nil && on.output != nil {
		at = at.Add(on.output.origin)
	}
	b.emit(display.Motion{At: at})
}
