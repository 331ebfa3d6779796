package ui

import (
	"image"

	"raymaze/raycast"
)

// This file has the widgets that take no input.

// A Label is one line of text.
type Label struct {
	Bounds image.Rectangle
	Text   string
	Tone   Tone
}

func (l Label) draw(w *Window) { w.canvas.write(l.Bounds, l.Text, l.Tone.colour()) }

// A Paragraph is text that is broken into lines.
type Paragraph struct {
	At        image.Point
	Width     int
	MostLines int // at least two; the middle of a longer text is left out
	Text      string
	Tone      Tone
}

// Bottom returns where a paragraph would end.
func (w *Window) Bottom(p Paragraph) int { return p.At.Y + len(p.lines(w))*LineHeight }

func (p Paragraph) lines(w *Window) []string { return w.canvas.wrap(p.Text, p.Width, p.MostLines) }

func (p Paragraph) draw(w *Window) {
	const roomForEllipsis = fontSize
	for i, line := range p.lines(w) {
		w.canvas.write(Rect(p.At.X, p.At.Y+i*LineHeight, p.Width+roomForEllipsis, LineHeight), line, p.Tone.colour())
	}
}

// A Group is a line round some widgets, with a title.
type Group struct {
	Bounds image.Rectangle
	Title  string
}

func (g Group) draw(w *Window) {
	c := &w.canvas
	gap := Rect(g.Bounds.Min.X+8, g.Bounds.Min.Y-LineHeight/2, c.width(g.Title)+6, LineHeight)
	c.edge(g.Bounds, etched)
	c.fill(gap, grey)
	c.writeCentred(gap, g.Title, black)
}

// A Picture is stretched to its bounds. It may be empty.
type Picture struct {
	Bounds image.Rectangle
	Frame  raycast.Frame
}

func (p Picture) draw(w *Window) {
	if from := p.Frame; !from.Bounds().Empty() {
		to := w.canvas.part(p.Bounds)
		for y := range to.Height {
			source := from.Row(y * from.Height / to.Height)
			for x := range to.Width {
				to.Row(y)[x] = source[x*from.Width/to.Width]
			}
		}
	}
	w.canvas.edge(p.Bounds, sunken)
}

// An Animation is an area that the program draws for each frame. Its border lies outside its bounds.
type Animation struct {
	Bounds image.Rectangle
	// Draw gets the last picture in frame, or if afresh is set, black. It returns what it has changed.
	Draw func(frame raycast.Frame, afresh bool) (damage image.Rectangle)
}

func (a Animation) draw(w *Window) {
	c := &w.canvas
	c.edgePixels(c.pixels(a.Bounds).Inset(-len(sunken)*c.line), sunken)
	c.fill(a.Bounds, black)
	if frame := c.part(a.Bounds); !frame.Bounds().Empty() {
		a.Draw(frame, true)
	}
}

func (a Animation) drawNext(c *canvas) (damage image.Rectangle) {
	frame := c.part(a.Bounds)
	if frame.Bounds().Empty() {
		return image.Rectangle{}
	}
	return a.Draw(frame, false).Add(c.pixels(a.Bounds).Min)
}
