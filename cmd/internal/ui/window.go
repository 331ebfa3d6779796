// Package ui is a small toolkit with the look of 1995. Input goes in, and pixels come out.
//
// A window is laid out afresh after each event, as a list of widgets that the program makes from its own
// state. The window itself keeps only the focus, the text being typed, and any menu or message that is open.
// Lengths are in units of the layout, which are pixels at a scale of 1.
package ui

import (
	"image"

	"raymaze/cmd/internal/display"
)

// The sizes that widgets are drawn for.
const (
	ControlHeight = 23
	ButtonWidth   = 86
	LineHeight    = 16
)

// Rect is a rectangle by its corner and its size.
func Rect(x, y, width, height int) image.Rectangle { return image.Rect(x, y, x+width, y+height) }

// A Widget is one of this package's types that can be added to a window.
type Widget interface{ draw(*Window) }

// A Control is what the widgets that take input have in common.
type Control struct {
	ID       string // the same in each layout
	Bounds   image.Rectangle
	Disabled bool // it is greyed, and takes no input
}

// Base returns the Control of a widget that has one.
func (c Control) Base() Control { return c }

// An Interactive widget is one that has a Control.
type Interactive interface {
	Widget
	Base() Control
}

// A Config says what a window holds.
type Config struct {
	Title     string      // of its messages
	Size      image.Point // of the layout, which is scaled to fit the pixels
	LayOut    func()      // adds the widgets for how things are now
	Clipboard func() string
}

// A Window is widgets, and the state of the user's work on them.
type Window struct {
	config  Config
	canvas  canvas
	widgets []Widget // from back to front, which is also the order of Tab
	reached int      // the first that input can reach: a message puts the others out of reach
	stale   bool     // they need drawing

	focus   string  // the ID of a control
	pressed string  // that of the one which the pointer's button went down on
	editor  *editor // nil until the text that has the focus is worked on
	menu    *menu   // nil unless one has dropped down
	message *message
}

// NewWindow returns one that is empty until Refresh.
func NewWindow(c Config) *Window { return &Window{config: c, canvas: newCanvas(c.Size, c.Size)} }

// Refresh lays the window out again. Handle does so by itself.
func (w *Window) Refresh() {
	w.widgets = nil
	w.reached = 0
	w.stale = true
	w.config.LayOut()
	switch {
	case w.message != nil:
		w.reached = len(w.widgets)
		w.message.layOut(w)
	case w.menu != nil:
		w.Add(w.menu)
	}
}

// Add puts a widget in front of the others.
func (w *Window) Add(widget Widget) { w.widgets = append(w.widgets, widget) }

// Widgets returns those of the last layout that are not behind a message.
func (w *Window) Widgets() []Widget { return w.widgets[w.reached:] }

// Focused returns the ID of the control that has the focus.
func (w *Window) Focused() string { return w.focus }

// Focus gives it to a control. All of a field is selected, so that typing replaces it.
func (w *Window) Focus(id string) {
	w.focus = id
	w.editor = nil
	w.menu = nil
}

func (w *Window) hasFocus(c Control) bool { return c.ID == w.focus && !c.Disabled }

// Draw brings a buffer up to date, and returns what differs from the last frame.
func (w *Window) Draw(buffer display.Buffer) (damage image.Rectangle) {
	if buffer.Bounds() != w.canvas.Bounds() {
		w.canvas = newCanvas(w.config.Size, buffer.Bounds().Size())
		w.Refresh()
	}
	if w.stale {
		damage = w.drawAll()
	} else {
		damage = w.drawAnimations()
	}
	if buffer.Age != 1 {
		damage = buffer.Bounds()
	}
	for y := damage.Min.Y; y < damage.Max.Y; y++ {
		copy(buffer.Row(y)[damage.Min.X:damage.Max.X], w.canvas.Row(y)[damage.Min.X:])
	}
	return damage
}

func (w *Window) drawAll() (damage image.Rectangle) {
	w.canvas.paint(w.canvas.Bounds(), grey)
	for _, widget := range w.widgets {
		widget.draw(w)
	}
	w.stale = false
	return w.canvas.Bounds()
}

// drawAnimations leaves one standing still while a menu or a message lies over it.
func (w *Window) drawAnimations() (damage image.Rectangle) {
	var cover image.Rectangle
	switch {
	case w.message != nil:
		cover = w.message.bounds
	case w.menu != nil:
		cover = w.menu.bounds
	}
	for _, widget := range w.widgets {
		if animation, ok := widget.(Animation); ok && !animation.Bounds.Overlaps(cover) {
			damage = damage.Union(animation.drawNext(&w.canvas))
		}
	}
	return damage
}
