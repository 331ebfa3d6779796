package ui

import (
	"image"
	"slices"
	"strings"

	"raymaze/cmd/internal/display"
)

// A Field is a value that can be typed, or picked from a menu, or both.
type Field struct {
	Control
	Value string
	Blank string // shown while its text is empty
	Items []Item
	Fixed bool // it cannot be typed in
	Set   func(value string, typed bool)
}

// An Item is a value on a menu. A field that holds it shows its caption, and takes that for it if it is typed.
type Item struct{ Value, Caption string }

// itemFor returns the index of the item that a value or a typed text stands for, or -1.
func (f Field) itemFor(text string) int {
	return slices.IndexFunc(f.Items, func(item Item) bool { return item.Value == text || strings.EqualFold(item.Caption, text) })
}

// Text is what the field shows for its value.
func (f Field) Text() string {
	if i := f.itemFor(f.Value); i >= 0 {
		return f.Items[i].Caption
	}
	return f.Value
}

func (f Field) arrow() image.Rectangle {
	inside := f.Bounds.Inset(len(sunken))
	inside.Min.X = inside.Max.X - arrowWidth
	return inside
}

func (f Field) textBox() image.Rectangle {
	box := f.Bounds.Inset(len(sunken) + 1)
	if f.Items != nil {
		box.Max.X = f.arrow().Min.X - 1
	}
	return box
}

// editor returns the window's, for a field that has the focus. From its first change on, the field shows
// what has been typed and not its value, so that "0" does not turn into "None" on the way to "0.5".
func (f Field) editor(w *Window) *editor {
	if w.editor != nil {
		return w.editor
	}
	return &editor{before: f.Text(), selected: true}
}

func (f Field) draw(w *Window) {
	c := &w.canvas
	box := f.textBox()
	c.well(f.Bounds, f.Disabled)
	if f.Items != nil {
		c.arrowButton(f.arrow(), downArrow, f.Disabled)
	}
	switch focused := w.hasFocus(f.Control); {
	case focused && f.Fixed:
		c.fill(box, navy)
		drawResting(c, box, f.Text(), white)
	case focused:
		f.editor(w).draw(c, box, f.Blank, Plain)
	default:
		drawResting(c, box, f.Text(), toneOf(f.Control).colour())
	}
}

func (f Field) click(w *Window, at image.Point) {
	box := f.textBox()
	if onArrow := f.Items != nil && at.X >= box.Max.X; f.Fixed || onArrow {
		w.menu = newMenu(f, w.config.Size)
		return
	}
	w.editor = f.editor(w)
	if f.itemFor(f.Value) >= 0 && w.editor.selected { // a caption is replaced whole, not edited
		return
	}
	w.editor.click(&w.canvas, box, at.X)
}

func (f Field) takeKey(w *Window, key display.Key) bool {
	if f.Items != nil && f.takeMenuKey(w, key) {
		return true
	}
	if f.Fixed {
		return false
	}
	if isPaste(key) {
		if lines := pastedLines(w.config.Clipboard()); len(lines) > 0 {
			f.takeText(w, lines[0])
		}
		return true
	}
	e := f.editor(w)
	was := e.text()
	if !e.takeKey(key) {
		return false
	}
	w.editor = e
	if e.text() != was {
		f.setTyped(w)
	}
	return true
}

func (f Field) takeMenuKey(w *Window, key display.Key) bool {
	name := nameOf(key)
	isArrow := name == display.KeyUp || name == display.KeyDown
	switch {
	case isArrow && key.Shortcut, name == keySpace && f.Fixed:
		w.menu = newMenu(f, w.config.Size)
	case name == display.KeyUp:
		f.pick(w, max(f.itemFor(f.Value)-1, 0))
	case name == display.KeyDown:
		f.pick(w, min(f.itemFor(f.Value)+1, len(f.Items)-1))
	default:
		return false
	}
	return true
}

func (f Field) takeText(w *Window, text string) {
	if f.Fixed {
		return
	}
	w.editor = f.editor(w)
	w.editor.insert(text)
	f.setTyped(w)
}

func (f Field) setTyped(w *Window) {
	w.menu = nil
	value := w.editor.text()
	if i := f.itemFor(value); i >= 0 {
		value = f.Items[i].Value
	}
	f.Set(value, true)
}

func (f Field) pick(w *Window, item int) {
	w.Focus(f.ID)
	f.Set(f.Items[item].Value, false)
}
