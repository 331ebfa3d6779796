package settings

import (
	"cmp"
	"image"
	"slices"

	"raymaze/cmd/internal/display"
)

func (w *window) handle(event display.Event) {
	if _, closed := event.(display.Closed); closed {
		w.closed = true
	}
	if w.busy {
		return
	}
	switch e := event.(type) {
	case display.Key:
		if !e.Down {
			return
		}
		w.press(e)
	case display.Typed:
		if typed := w.find(w.focus).typed; typed != nil {
			typed(e.Text)
		}
	case display.Pointer:
		if e.Button != display.LeftButton && w.menu == nil {
			return
		}
		w.point(e, w.canvas.units(e.At))
	case display.Dropped:
		w.drop(e.Paths)
	default:
		return
	}
	w.layOut()
}

// keyOf names a key by what is printed on it, or on a layout that is not Latin, by where it is.
func keyOf(key display.Key) display.KeyName {
	if key.Symbol > 0xff {
		return key.Position
	}
	return cmp.Or(key.Symbol, key.Position)
}

func (w *window) press(key display.Key) {
	name, focused, step := keyOf(key), w.find(w.focus), 1
	if key.Shift {
		step = -1
	}
	switch {
	case key.Repeat && (name == '\r' || name == ' ' || name == display.KeyEscape): // it may be held from starting the program
	case w.menu != nil && w.menuTakes(name):
	case focused.key != nil && focused.key(key):
	case name == '\t' && key.Control && w.message == nil:
		w.turnTo(w.page + step)
	case name == '\t':
		w.moveFocus(step)
	case name == display.KeyDown || name == display.KeyRight:
		w.moveFocus(1)
	case name == display.KeyUp || name == display.KeyLeft:
		w.moveFocus(-1)
	case focused.activate != nil && (name == ' ' || (name == '\r' && focused.isButton)):
		focused.activate()
	case name == '\r':
		w.accept()
	case name == display.KeyEscape && w.message != nil:
		w.answer(false)
	case name == display.KeyEscape:
		w.closed = true
	}
}

func (w *window) moveFocus(step int) {
	var ids []string
	for _, item := range w.widgets {
		if item.id != "" && !item.pointerOnly {
			ids = append(ids, item.id)
		}
	}
	w.focusOn(ids[(slices.Index(ids, w.focus)+step+len(ids))%len(ids)])
}

// focusOn selects all of a field, so that typing replaces it.
func (w *window) focusOn(id string) { w.focus, w.menu, w.editor = id, nil, editor{selected: true} }

// point has a field or a tab act as the button goes down, and the rest when it goes up where it went down.
func (w *window) point(e display.Pointer, at image.Point) {
	under := &widget{}
	for i, item := range w.widgets {
		if item.id != "" && at.In(item.bounds) {
			under = &w.widgets[i]
		}
	}
	switch {
	case w.menu != nil && under.id == menuID:
		w.pointInMenu(e, at.Y-under.bounds.Min.Y)
	case e.Button != display.LeftButton:
	case e.Down && w.menu != nil:
		w.menu = nil
	case e.Down && under.id != "":
		if w.pressed = under.id; !under.pointerOnly && w.focus != under.id {
			w.focusOn(under.id)
		}
		if under.click != nil {
			under.click(at)
		}
	case !e.Down:
		if under.id == w.pressed && under.click == nil && under.activate != nil {
			under.activate()
		}
		w.pressed = ""
	}
}
