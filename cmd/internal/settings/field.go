package settings

import (
	"cmp"
	"image"
	"slices"
	"strings"
	"unicode/utf8"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/options"
)

// A field is a text that can be typed, or picked from a menu, or both.
type field struct {
	id, text string
	blank    string // shown while the text is empty
	items    []string
	fixed    bool // it cannot be typed in
	list     bool // it holds several paths
	set      func(text string, typed bool)
}

// An editor is the state of the field that has the focus.
type editor struct {
	after    int  // the bytes after the caret
	selected bool // all of it is, or none
}

// caret splits a text there.
func (e editor) caret(text string) (before, after string) {
	at := max(len(text)-e.after, 0)
	return text[:at], text[at:]
}

const arrowWidth = 17

func (w *window) field(r image.Rectangle, f field) {
	inside, button := r.Inset(3), image.Rect(r.Max.X-2-arrowWidth, r.Min.Y+2, r.Max.X-2, r.Max.Y-2)
	if f.items != nil {
		inside.Max.X = button.Min.X - 1
	}
	open := func() { w.menu = &menu{f, r, max(slices.Index(f.items, f.text), 0)} }
	item := widget{id: f.id, bounds: r, draw: func() {
		if w.canvas.box(r, white, sunken); f.items != nil {
			w.canvas.box(button, grey, bevel{{lightGrey, black}, {white, darkGrey}})
			w.canvas.glyph(button, arrow)
		}
		w.drawText(inside, f)
	}}
	item.click = func(at image.Point) {
		if f.fixed || (f.items != nil && at.X >= button.Min.X-1) {
			open()
		} else {
			w.placeCaret(f.text, inside, at.X)
		}
	}
	item.key = func(key display.Key) bool {
		name := keyOf(key)
		step := map[display.KeyName]int{display.KeyUp: -1, display.KeyDown: 1}[name]
		switch {
		case f.items != nil && ((step != 0 && key.Shortcut) || (name == ' ' && f.fixed)):
			open()
		case f.items != nil && step != 0:
			w.pick(f, min(max(slices.Index(f.items, f.text)+step, 0), len(f.items)-1))
		default:
			return !f.fixed && w.edit(f, key)
		}
		return true
	}
	if !f.fixed {
		item.typed = func(text string) { w.insert(f, text) }
	}
	w.add(item)
}

func (w *window) pick(f field, item int) {
	w.menu, w.editor = nil, editor{selected: true}
	f.set(f.items[item], false)
}

// shownFrom returns where the part of a text starts that a field has room for: that up to the caret, or else its end.
func (w *window) shownFrom(before string, room int) int {
	start := len(before)
	for used := 0.0; start > 0; {
		r, n := utf8.DecodeLastRuneInString(before[:start])
		if used += w.canvas.advance(r); used > float64(room-6) {
			break
		}
		start -= n
	}
	return start
}

func (w *window) drawText(r image.Rectangle, f field) {
	c, e, focused := &w.canvas, editor{}, w.focus == f.id
	if focused {
		e = w.editor
	}
	before, _ := e.caret(f.text)
	start, colour := w.shownFrom(before, r.Dx()), uint32(black)
	caret := r.Min.X + 2 + c.width(before[start:])
	switch {
	case focused && (f.fixed || e.selected):
		if colour = white; !f.fixed {
			r.Max.X = min(r.Max.X, caret+2+c.width(f.blank)*(1-min(len(f.text), 1)))
		}
		c.fill(r, navy)
	case focused:
		c.fill(rect(caret, r.Min.Y+1, 1, r.Dy()-2), black)
	}
	if r.Min.X += 2; f.text == "" && colour == black {
		colour = darkGrey
	}
	c.write(r, cmp.Or(f.text[start:], f.blank), colour)
}

func (w *window) placeCaret(text string, r image.Rectangle, x int) {
	before, _ := w.editor.caret(text)
	start, pen := w.shownFrom(before, r.Dx()), float64(r.Min.X+2)
	w.editor = editor{}
	for i, character := range text[start:] {
		if pen += w.canvas.advance(character); pen-w.canvas.advance(character)/2 > float64(x) {
			w.editor.after = len(text) - start - i
			return
		}
	}
}

func (w *window) insert(f field, text string) {
	before, after := w.editor.caret(f.text)
	if w.editor.selected {
		before, after = "", ""
	}
	w.menu, w.editor = nil, editor{after: len(after)}
	f.set(before+text+after, true)
}

// edit reports whether the key is one for text.
func (w *window) edit(f field, key display.Key) bool {
	before, after := w.editor.caret(f.text)
	_, back := utf8.DecodeLastRuneInString(before)
	_, ahead := utf8.DecodeRuneInString(after)
	switch name := keyOf(key); {
	case name == 'a' && key.Control:
		w.editor = editor{selected: true}
	case (name == 'v' && key.Control) || (name == display.KeyInsert && key.Shift):
		w.insert(f, pasted(w.dialog.Clipboard(), f.list))
	case name == '\r' && key.Shift && f.list:
		w.editor.selected = false
		w.insert(f, options.PathSeparator)
	case (name == '\b' || name == display.KeyDelete) && w.editor.selected:
		w.insert(f, "")
	case name == '\b':
		f.set(before[:len(before)-back]+after, true)
	case name == display.KeyDelete:
		w.editor.after = len(after) - ahead
		f.set(before+after[ahead:], true)
	case name == display.KeyHome || (name == display.KeyLeft && w.editor.selected):
		w.editor = editor{after: len(f.text)}
	case name == display.KeyLeft:
		w.editor = editor{after: len(after) + back}
	case name == display.KeyRight:
		w.editor = editor{after: len(after) - ahead}
	case name == display.KeyEnd:
		w.editor = editor{}
	default:
		return false
	}
	return true
}

// pasted takes off what a file manager puts round a path: line ends, and on Windows quotes.
func pasted(text string, list bool) string {
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\n' || r == '\r' })
	for i, line := range lines {
		if len(line) > 2 && line[0] == '"' && line[len(line)-1] == '"' {
			lines[i] = line[1 : len(line)-1]
		}
	}
	if !list {
		lines = lines[:min(len(lines), 1)]
	}
	return strings.Join(lines, options.PathSeparator)
}
