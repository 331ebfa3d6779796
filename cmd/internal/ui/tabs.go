package ui

import (
	"image"

	"raymaze/cmd/internal/display"
)

// Tabs pick which page is on a sheet. Their Bounds are the strip above it.
type Tabs struct {
	Control
	SheetHeight int
	Pages       []Tab
	Current     int
	Turn        func(page int)
}

// A Tab is the title of a page.
type Tab struct {
	Title string
	Tone  Tone
}

// places returns the bounds of each tab, as it is when it is not in front.
func (t Tabs) places(c *canvas) (places []image.Rectangle) {
	const padding = 12
	x := t.Bounds.Min.X + 2
	for _, page := range t.Pages {
		width := c.width(page.Title) + 2*padding
		places = append(places, Rect(x, t.Bounds.Min.Y, width, t.Bounds.Dy()))
		x += width
	}
	return places
}

func (t Tabs) draw(w *Window) {
	c := &w.canvas
	places := t.places(c)
	for i, place := range places {
		t.Pages[i].draw(c, place)
	}
	c.box(Rect(t.Bounds.Min.X, t.Bounds.Max.Y, t.Bounds.Dx(), t.SheetHeight), grey, raised)

	front := places[t.Current].Inset(-2)
	front.Max.Y = t.Bounds.Max.Y
	t.Pages[t.Current].draw(c, front)
	if w.hasFocus(t.Control) {
		c.dotted(image.Rect(front.Min.X+5, front.Min.Y+3, front.Max.X-5, front.Max.Y-1))
	}
}

// draw leaves the tab open at the bottom, where it reaches over the edge of the sheet.
func (t Tab) draw(c *canvas, r image.Rectangle) {
	p := c.pixels(r)
	depth := len(raised) * c.line
	c.paint(p, grey)
	c.edgePixels(image.Rect(p.Min.X, p.Min.Y, p.Max.X, p.Max.Y+depth), raised)
	c.paint(image.Rect(p.Min.X+c.line, p.Max.Y, p.Max.X-depth, p.Max.Y+depth), grey)
	c.writeCentred(r, t.Title, t.Tone.colour())
}

func (t Tabs) click(w *Window, at image.Point) {
	for i, place := range t.places(&w.canvas) {
		if at.In(place) {
			t.Turn(i)
		}
	}
}

func (t Tabs) takeKey(w *Window, key display.Key) bool {
	switch nameOf(key) {
	case display.KeyLeft:
		t.turnBy(w, -1)
	case display.KeyRight:
		t.turnBy(w, 1)
	default:
		return false
	}
	return true
}

func (t Tabs) turnBy(w *Window, step int) {
	w.Focus(t.ID)
	t.Turn((t.Current + step + len(t.Pages)) % len(t.Pages))
}
