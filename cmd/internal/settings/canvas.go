package settings

import (
	"image"
	"math"

	"raymaze/raycast"
)

// The colours of 1995.
const (
	grey, lightGrey, darkGrey = 0xc0c0c0, 0xdfdfdf, 0x808080
	white, black              = 0xffffff, 0x000000
	navy, maroon              = 0x000080, 0xb00000
	faint                     = 0x484848 // for help
)

// A canvas is the window's picture. The layout is scaled to fit it, but every edge falls on a whole pixel, so it is crisp at any size.
type canvas struct {
	raycast.Frame
	scale  float64
	origin image.Point
	line   int // the pixels in a line of a bevel
	font   *typeface
}

func newCanvas(pixels image.Point) canvas {
	scale := max(min(float64(pixels.X)/float64(size.X), float64(pixels.Y)/float64(size.Y)), 0.1)
	c := canvas{Frame: raycast.NewFrame(pixels.X, pixels.Y), scale: scale, line: max(int(scale+0.25), 1), font: newTypeface(scale)}
	c.origin = pixels.Sub(c.at(size)).Div(2)
	return c
}

func (c *canvas) length(units int) int { return int(math.Round(float64(units) * c.scale)) }

func (c *canvas) at(p image.Point) image.Point {
	return c.origin.Add(image.Pt(c.length(p.X), c.length(p.Y)))
}

func (c *canvas) pixels(r image.Rectangle) image.Rectangle {
	return image.Rectangle{c.at(r.Min), c.at(r.Max)}.Intersect(c.Bounds())
}

func (c *canvas) units(pixel image.Point) image.Point {
	p := pixel.Sub(c.origin)
	return image.Pt(int(float64(p.X)/c.scale), int(float64(p.Y)/c.scale))
}

// part shares some of the pixels.
func (c *canvas) part(r image.Rectangle) raycast.Frame {
	if r.Empty() {
		return raycast.Frame{}
	}
	return raycast.Frame{Pix: c.Pix[r.Min.Y*c.Stride+r.Min.X:], Width: r.Dx(), Height: r.Dy(), Stride: c.Stride}
}

// paint takes pixels, where the other methods take units.
func (c *canvas) paint(r image.Rectangle, colour uint32) {
	r = r.Intersect(c.Bounds())
	for y := r.Min.Y; y < r.Max.Y; y++ {
		for x := r.Min.X; x < r.Max.X; x++ {
			c.Pix[y*c.Stride+x] = colour
		}
	}
}

func (c *canvas) fill(r image.Rectangle, colour uint32) { c.paint(c.pixels(r), colour) }

func (c *canvas) clearAround(hole image.Rectangle) {
	r := c.pixels(hole)
	for _, side := range []image.Rectangle{
		image.Rect(0, 0, c.Width, r.Min.Y), image.Rect(0, r.Max.Y, c.Width, c.Height), image.Rect(0, 0, r.Min.X, c.Height), image.Rect(r.Max.X, 0, c.Width, c.Height),
	} {
		c.paint(side, grey)
	}
}

// A bevel is lines round a rectangle, from the outside in: each with its colour at the top and left, and at the bottom and right.
type bevel [][2]uint32

var (
	raised  = bevel{{white, black}, {lightGrey, darkGrey}}
	sunken  = bevel{{darkGrey, white}, {black, lightGrey}}
	etched  = bevel{{darkGrey, white}, {white, darkGrey}}
	pushed  = bevel{{black, black}, {darkGrey, darkGrey}}
	outline = bevel{{black, black}}
)

func (c *canvas) edge(r image.Rectangle, b bevel) { c.edgePixels(c.pixels(r), b) }

func (c *canvas) edgePixels(r image.Rectangle, b bevel) {
	for _, colours := range b {
		inner := r.Inset(c.line)
		c.paint(image.Rect(r.Min.X, r.Min.Y, r.Max.X, inner.Min.Y), colours[0])
		c.paint(image.Rect(r.Min.X, r.Min.Y, inner.Min.X, r.Max.Y), colours[0])
		c.paint(image.Rect(r.Min.X, inner.Max.Y, r.Max.X, r.Max.Y), colours[1])
		c.paint(image.Rect(inner.Max.X, r.Min.Y, r.Max.X, r.Max.Y), colours[1])
		r = inner
	}
}

func (c *canvas) box(r image.Rectangle, colour uint32, b bevel) {
	c.fill(r, colour)
	c.edge(r, b)
}

// dot paints a black square, a line wide, so many lines from a pixel.
func (c *canvas) dot(from image.Point, x, y int) {
	c.paint(rect(from.X+x*c.line, from.Y+y*c.line, c.line, c.line), black)
}

// dotted marks the focus.
func (c *canvas) dotted(r image.Rectangle) {
	p := c.pixels(r)
	right, bottom := p.Dx()/c.line-1, p.Dy()/c.line-1
	for x := 0; x <= right; x += 2 {
		c.dot(p.Min, x, 0)
		c.dot(p.Min, x+bottom%2, bottom)
	}
	for y := 0; y < bottom; y += 2 {
		c.dot(p.Min, 0, y)
		c.dot(p.Min, right, y+right%2)
	}
}

// Glyphs are columns of dots: the first row of each, and how many it has.
var (
	tick  = [][2]int{{2, 3}, {3, 3}, {4, 3}, {3, 3}, {2, 3}, {1, 3}, {0, 3}}
	arrow = [][2]int{{2, 1}, {2, 2}, {2, 3}, {2, 4}, {2, 3}, {2, 2}, {2, 1}}
)

// glyph draws one of seven dots square in the middle of r.
func (c *canvas) glyph(r image.Rectangle, columns [][2]int) {
	p := c.pixels(r)
	corner := p.Min.Add(p.Size().Sub(image.Pt(7, 7).Mul(c.line)).Div(2))
	for x, column := range columns {
		for y := range column[1] {
			c.dot(corner, x, column[0]+y)
		}
	}
}

// picture stretches one over r.
func (c *canvas) picture(r image.Rectangle, from raycast.Frame) {
	to := c.part(c.pixels(r))
	for y := range to.Height {
		for x := range to.Width {
			to.Row(y)[x] = from.Row(y * from.Height / to.Height)[x*from.Width/to.Width]
		}
	}
}
