package ui

import (
	"image"
	"slices"

	"raymaze/cmd/internal/display"
)

// What an Interactive widget may do with input.
type (
	// An activator acts on Space, and on a click that ends where it began.
	activator interface{ activate() }
	// A clicker acts as soon as the pointer's button goes down.
	clicker interface {
		click(w *Window, at image.Point)
	}
	// A keyTaker has the first look at a key while it has the focus, and reports whether it has used it.
	keyTaker interface {
		takeKey(w *Window, key display.Key) bool
	}
	// A textTaker is typed in.
	textTaker interface{ takeText(w *Window, text string) }
)

// The keys that display names by their characters.
const (
	keyTab       display.KeyName = '\t'
	keyReturn    display.KeyName = '\r'
	keySpace     display.KeyName = ' '
	keyBackspace display.KeyName = '\b'
)

// Handle takes a key, typed text or the pointer, and ignores other events.
func (w *Window) Handle(event display.Event) {
	switch e := event.(type) {
	case display.Key:
		if !e.Down {
			return
		}
		w.press(e)
	case display.Typed:
		if taker, ok := w.focused().(textTaker); ok {
			taker.takeText(w, e.Text)
		}
	case display.Pointer:
		if e.Button != display.LeftButton && w.menu == nil {
			return
		}
		w.point(e, w.canvas.units(e.At))
	default:
		return
	}
	w.Refresh()
}

// controls returns those that input can reach, in the order of Tab.
func (w *Window) controls() (controls []Interactive) {
	for _, widget := range w.Widgets() {
		if control, ok := widget.(Interactive); ok {
			controls = append(controls, control)
		}
	}
	return controls
}

// find returns the frontmost control that is enabled and matches, or nil.
func (w *Window) find(matches func(Interactive) bool) Interactive {
	for _, control := range slices.Backward(w.controls()) {
		if !control.Base().Disabled && matches(control) {
			return control
		}
	}
	return nil
}

func (w *Window) focused() Interactive {
	return w.find(func(c Interactive) bool { return c.Base().ID == w.focus })
}

// nameOf names a key by what is printed on it, or on a layout that is not Latin, by where it is.
func nameOf(key display.Key) display.KeyName {
	const lastLatin = 0xff
	if key.Symbol == 0 || key.Symbol > lastLatin {
		return key.Position
	}
	return key.Symbol
}

func (w *Window) press(key display.Key) {
	name := nameOf(key)
	decides := name == keyReturn || name == keySpace || name == display.KeyEscape
	if key.Repeat && decides { // it may be held from starting the program
		return
	}
	if w.menu != nil && w.menu.takeKey(w, key) {
		return
	}
	if taker, ok := w.focused().(keyTaker); ok && taker.takeKey(w, key) {
		return
	}
	switch name {
	case keyTab:
		w.pressTab(key)
	case display.KeyDown, display.KeyRight:
		w.moveFocus(1)
	case display.KeyUp, display.KeyLeft:
		w.moveFocus(-1)
	case keySpace:
		activate(w.focused())
	case keyReturn:
		activate(w.returnButton())
	case display.KeyEscape:
		activate(w.buttonFor(Cancel))
	}
}

func activate(control Interactive) {
	if a, ok := control.(activator); ok {
		a.activate()
	}
}

func (w *Window) pressTab(key display.Key) {
	step := 1
	if key.Shift {
		step = -1
	}
	for _, control := range w.controls() {
		if tabs, ok := control.(Tabs); ok && key.Control {
			tabs.turnBy(w, step)
			return
		}
	}
	w.moveFocus(step)
}

func (w *Window) moveFocus(step int) {
	controls := w.controls()
	i := slices.IndexFunc(controls, func(c Interactive) bool { return c.Base().ID == w.focus })
	for range controls {
		i = (i + step + len(controls)) % len(controls)
		if next := controls[i].Base(); !next.Disabled {
			w.Focus(next.ID)
			return
		}
	}
}

func (w *Window) point(e display.Pointer, at image.Point) {
	under := w.find(func(c Interactive) bool { return at.In(c.Base().Bounds) })
	switch {
	case w.menu != nil && at.In(w.menu.bounds):
		w.menu.point(w, e, at)
	case e.Button != display.LeftButton:
	case !e.Down:
		w.release(under)
	case w.menu != nil:
		w.menu = nil
	case under != nil:
		w.push(under, at)
	}
}

func (w *Window) push(under Interactive, at image.Point) {
	id := under.Base().ID
	w.pressed = id
	if w.focus != id {
		w.Focus(id)
	}
	if c, ok := under.(clicker); ok {
		c.click(w, at)
	}
}

func (w *Window) release(under Interactive) {
	isClick := under != nil && under.Base().ID == w.pressed
	w.pressed = ""
	if isClick {
		activate(under)
	}
}
