package settings

import (
	"cmp"
	"image"

	"raymaze/cmd/internal/display"
)

const menuID, itemHeight = "menu", 18

// A menu is the items of a field, dropped down.
type menu struct {
	field
	under image.Rectangle
	lit   int
}

func (w *window) layOutMenu() {
	m := w.menu
	r := rect(m.under.Min.X, m.under.Max.Y, m.under.Dx(), len(m.items)*itemHeight+2)
	if r.Max.Y > size.Y {
		r = r.Sub(image.Pt(0, r.Dy()+m.under.Dy()))
	}
	w.add(widget{id: menuID, bounds: r, pointerOnly: true, draw: func() {
		w.canvas.fill(r, white)
		for i, item := range m.items {
			line, colour := rect(r.Min.X, r.Min.Y+1+i*itemHeight, r.Dx(), itemHeight), uint32(black)
			if i == m.lit {
				w.canvas.fill(line, navy)
				colour = white
			}
			line.Min.X += 5
			w.canvas.write(line, cmp.Or(item, m.blank), colour)
		}
		w.canvas.edge(r, outline)
	}})
}

// menuTakes reports whether the key is one for an open menu.
func (w *window) menuTakes(key display.KeyName) bool {
	switch m := w.menu; key {
	case display.KeyUp:
		m.lit = max(m.lit-1, 0)
	case display.KeyDown:
		m.lit = min(m.lit+1, len(m.items)-1)
	case '\r':
		w.pick(m.field, m.lit)
	case display.KeyEscape:
		w.menu = nil
	default:
		if key != ' ' || !m.fixed {
			return false
		}
		w.pick(m.field, m.lit)
	}
	return true
}

func (w *window) pointInMenu(e display.Pointer, y int) {
	m := w.menu
	if m.lit = min(y/itemHeight, len(m.items)-1); e.Button == display.LeftButton && !e.Down {
		w.pressed = ""
		w.pick(m.field, m.lit)
	}
}
