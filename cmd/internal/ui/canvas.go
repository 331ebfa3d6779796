package ui

import (
	"image"
	"math"

	"raymaze/cmd/internal/ui/text"
	"raymaze/raycast"
)

// The colours of 1995.
const (
	white     = 0xffffff
	lightGrey = 0xdfdfdf
	grey      = 0xc0c0c0
	darkGrey  = 0x808080
	charcoal  = 0x484848
	black     = 0x000000
	navy      = 0x000080
	maroon    = 0xb00000
)

// A canvas is the window's picture. The layout is scaled to fit it, but every edge falls on a whole pixel, so it is crisp
// at any size. Its methods take units, except for paint and those with "pixels" in their names.
type canvas struct {
	raycast.Frame
	scale  float64
	origin image.Point // of the layout, which is centred
	line   int         // the pixels across a line of a bevel
	face   *text.Face
}

func newCanvas(layout, pixels image.Point) canvas {
	const leastScale = 0.1
	fit := min(float64(pixels.X)/float64(layout.X), float64(pixels.Y)/float64(layout.Y))
	c := canvas{Frame: raycast.NewFrame(pixels.X, pixels.Y), scale: max(fit, leastScale)}
	c.line = max(int(c.scale+0.25), 1) // at 1.5, lines of two pixels look too heavy
	c.face = text.NewFace(text.Dialog, fontSize*c.scale)
	c.origin = pixels.Sub(c.at(layout)).Div(2)
	return c
}

func (c *canvas) length(units int) int { return int(math.Round(float64(units) * c.scale)) }

func (c *canvas) at(p image.Point) image.Point {
	return c.origin.Add(image.Pt(c.length(p.X), c.length(p.Y)))
}

func (c *canvas) pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: c.at(r.Min), Max: c.at(r.Max)}.Intersect(c.Bounds())
}

func (c *canvas) units(pixel image.Point) image.Point {
	p := pixel.Sub(c.origin)
	return image.Pt(int(float64(p.X)/c.scale), int(float64(p.Y)/c.scale))
}

// part shares some of the pixels.
func (c *canvas) part(r image.Rectangle) raycast.Frame {
	p := c.pixels(r)
	if p.Empty() {
		return raycast.Frame{}
	}
	return raycast.Frame{Pix: c.Pix[p.Min.Y*c.Stride+p.Min.X:], Width: p.Dx(), Height: p.Dy(), Stride: c.Stride}
}

func (c *canvas) paint(pixels image.Rectangle, colour uint32) {
	pixels = pixels.Intersect(c.Bounds())
	for y := pixels.Min.Y; y < pixels.Max.Y; y++ {
		span := c.Row(y)[pixels.Min.X:pixels.Max.X]
		for x := range span {
			span[x] = colour
		}
	}
}

func (c *canvas) fill(r image.Rectangle, colour uint32) { c.paint(c.pixels(r), colour) }

// A bevel is lines round a rectangle, from the outside in.
type bevel []struct{ topLeft, bottomRight uint32 }

var (
	raised       = bevel{{topLeft: white, bottomRight: black}, {topLeft: lightGrey, bottomRight: darkGrey}}
	softlyRaised = bevel{{topLeft: lightGrey, bottomRight: black}, {topLeft: white, bottomRight: darkGrey}}
	sunken       = bevel{{topLeft: darkGrey, bottomRight: white}, {topLeft: black, bottomRight: lightGrey}}
	etched       = bevel{{topLeft: darkGrey, bottomRight: white}, {topLeft: white, bottomRight: darkGrey}}
	pushed       = bevel{{topLeft: black, bottomRight: black}, {topLeft: darkGrey, bottomRight: darkGrey}}
	outline      = bevel{{topLeft: black, bottomRight: black}}
)

func (c *canvas) edge(r image.Rectangle, b bevel) { c.edgePixels(c.pixels(r), b) }

func (c *canvas) edgePixels(r image.Rectangle, b bevel) {
	for _, line := range b {
		inner := r.Inset(c.line)
		c.paint(image.Rect(r.Min.X, r.Min.Y, r.Max.X, inner.Min.Y), line.topLeft)
		c.paint(image.Rect(r.Min.X, r.Min.Y, inner.Min.X, r.Max.Y), line.topLeft)
		c.paint(image.Rect(r.Min.X, inner.Max.Y, r.Max.X, r.Max.Y), line.bottomRight)
		c.paint(image.Rect(inner.Max.X, r.Min.Y, r.Max.X, r.Max.Y), line.bottomRight)
		r = inner
	}
}

func (c *canvas) box(r image.Rectangle, colour uint32, b bevel) {
	c.fill(r, colour)
	c.edge(r, b)
}

// well is the box that holds a control's value.
func (c *canvas) well(r image.Rectangle, disabled bool) {
	if disabled {
		c.box(r, grey, sunken)
	} else {
		c.box(r, white, sunken)
	}
}

// dot paints a square as wide as a line, so many lines from a pixel.
func (c *canvas) dot(pixel image.Point, x, y int, colour uint32) {
	c.paint(Rect(pixel.X+x*c.line, pixel.Y+y*c.line, c.line, c.line), colour)
}

// dotted marks the focus.
func (c *canvas) dotted(r image.Rectangle) {
	p := c.pixels(r)
	right, bottom := p.Dx()/c.line-1, p.Dy()/c.line-1
	for x := 0; x <= right; x += 2 {
		c.dot(p.Min, x, 0, black)
		c.dot(p.Min, x+bottom%2, bottom, black)
	}
	for y := 0; y < bottom; y += 2 {
		c.dot(p.Min, 0, y, black)
		c.dot(p.Min, right, y+right%2, black)
	}
}

// An icon is rows of dots.
type icon []string

var (
	tick = icon{
		"      #",
		"     ##",
		"#   ###",
		"## ### ",
		"#####  ",
		" ###   ",
		"  #    ",
	}
	downArrow = icon{
		"#######",
		" ##### ",
		"  ###  ",
		"   #   ",
	}
	upArrow = icon{
		"   #   ",
		"  ###  ",
		" ##### ",
		"#######",
	}
)

// icon draws one in the middle of r.
func (c *canvas) icon(r image.Rectangle, rows icon, disabled bool) {
	colour := uint32(black)
	if disabled {
		colour = darkGrey
	}
	p := c.pixels(r)
	size := image.Pt(len(rows[0]), len(rows)).Mul(c.line)
	corner := p.Min.Add(p.Size().Sub(size).Div(2))
	for y, row := range rows {
		for x, dot := range row {
			if dot == '#' {
				c.dot(corner, x, y, colour)
			}
		}
	}
}

// arrowWidth is that of the buttons on a field and a scroll bar.
const arrowWidth = 17

func (c *canvas) arrowButton(r image.Rectangle, arrow icon, disabled bool) {
	c.box(r, grey, softlyRaised)
	c.icon(r, arrow, disabled)
}
