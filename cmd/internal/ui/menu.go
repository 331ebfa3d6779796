package ui

import (
	"image"

	"raymaze/cmd/internal/display"
)

// rowHeight is that of an item in a menu or a list.
const rowHeight = 18

// A menu is the items of a field, dropped down.
type menu struct {
	field  Field
	bounds image.Rectangle
	lit    int
}

// newMenu opens it upwards if there is no room below.
func newMenu(f Field, window image.Point) *menu {
	bounds := Rect(f.Bounds.Min.X, f.Bounds.Max.Y, f.Bounds.Dx(), len(f.Items)*rowHeight+2*len(outline))
	if bounds.Max.Y > window.Y {
		bounds = bounds.Sub(image.Pt(0, bounds.Dy()+f.Bounds.Dy()))
	}
	return &menu{field: f, bounds: bounds, lit: max(f.itemFor(f.Value), 0)}
}

func (m *menu) draw(w *Window) {
	const indent = 5
	c := &w.canvas
	c.fill(m.bounds, white)
	for i, item := range m.field.Items {
		row := Rect(m.bounds.Min.X, m.bounds.Min.Y+len(outline)+i*rowHeight, m.bounds.Dx(), rowHeight)
		colour := uint32(black)
		if i == m.lit {
			c.fill(row, navy)
			colour = white
		}
		row.Min.X += indent
		c.write(row, item.Caption, colour)
	}
	c.edge(m.bounds, outline)
}

func (m *menu) takeKey(w *Window, key display.Key) bool {
	switch name := nameOf(key); {
	case name == display.KeyUp:
		m.lit = max(m.lit-1, 0)
	case name == display.KeyDown:
		m.lit = min(m.lit+1, len(m.field.Items)-1)
	case name == keyReturn, name == keySpace && m.field.Fixed:
		m.field.pick(w, m.lit)
	case name == display.KeyEscape:
		w.menu = nil
	default:
		return false
	}
	return true
}

func (m *menu) point(w *Window, e display.Pointer, at image.Point) {
	m.lit = min((at.Y-m.bounds.Min.Y)/rowHeight, len(m.field.Items)-1)
	if e.Button == display.LeftButton && !e.Down {
		w.pressed = ""
		m.field.pick(w, m.lit)
	}
}
