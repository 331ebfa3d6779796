package ui

import (
	"image"
	"slices"
)

// A Role is the keys that press a button wherever the focus is.
type Role int

// The roles, which may be combined.
const (
	Accept Role = 1 << iota // Return, unless another button has the focus
	Cancel                  // Esc
)

// A Button does something.
type Button struct {
	Control
	Text string
	Role Role
	Do   func()
}

func (b Button) activate() { b.Do() }

func (b Button) draw(w *Window) {
	c := &w.canvas
	face := b.Bounds
	onReturn := w.returnButton()
	switch {
	case w.pressed == b.ID:
		c.box(b.Bounds, grey, pushed)
		face = face.Add(image.Pt(1, 1))
	case onReturn != nil && onReturn.Base().ID == b.ID:
		c.box(b.Bounds, grey, slices.Concat(outline, raised))
	default:
		c.box(b.Bounds, grey, raised)
	}
	c.writeCentred(face, b.Text, toneOf(b.Control).colour())
	if w.hasFocus(b.Control) {
		c.dotted(b.Bounds.Inset(4))
	}
}

// buttonFor returns nil if none has the role.
func (w *Window) buttonFor(role Role) Interactive {
	return w.find(func(c Interactive) bool {
		button, ok := c.(Button)
		return ok && button.Role&role != 0
	})
}

// returnButton is the one that Return would press, or nil.
func (w *Window) returnButton() Interactive {
	if button, ok := w.focused().(Button); ok {
		return button
	}
	return w.buttonFor(Accept)
}

// A Checkbox is on or off.
type Checkbox struct {
	Control
	Text string
	On   bool
	Set  func(on bool)
}

func (b Checkbox) activate() { b.Set(!b.On) }

func (b Checkbox) draw(w *Window) {
	const side = 13
	c := &w.canvas
	corner := b.Bounds.Min
	square := Rect(corner.X, corner.Y+(ControlHeight-side)/2, side, side)
	caption := Rect(square.Max.X+5, corner.Y+3, c.width(b.Text)+6, LineHeight+2)
	c.well(square, b.Disabled)
	if b.On {
		c.icon(square, tick, b.Disabled)
	}
	c.writeCentred(caption, b.Text, toneOf(b.Control).colour())
	if w.hasFocus(b.Control) {
		c.dotted(caption)
	}
}
