// Package overlay draws the overhead map and text over a frame. Lengths are in pixels unless said otherwise.
package overlay

import (
	"image"
	"strings"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"raymaze/raycast"
)

// A Place is where a label sits, in halves of the frame's width and height.
type Place image.Point

// The places.
var (
	TopRight = Place{2, 0}
	Centre   = Place{1, 1}
	Bottom   = Place{1, 2}
)

// A Label is text on an opaque card, so drawing it twice does no harm. The zero Label is blank.
type Label struct {
	text      string
	frameSize image.Point
	card      raycast.Frame
	bounds    image.Rectangle
}

// Set gives the label its text: lines, in which a tab starts a second column. If
// that changes it, Set returns the part of the frame that it has left or entered.
func (l *Label) Set(text string, place Place, frameSize image.Point) image.Rectangle {
	if text == l.text && frameSize == l.frameSize {
		return image.Rectangle{}
	}
	was := l.bounds
	*l = Label{text: text, frameSize: frameSize}
	if text != "" {
		em := max(min(frameSize.X, frameSize.Y)/40, 11)
		l.card = typeset(text, em)
		room := frameSize.Sub(l.card.Bounds().Size()).Sub(image.Pt(2*em, 2*em))
		l.bounds = l.card.Bounds().Add(image.Pt(em+room.X*place.X/2, em+room.Y*place.Y/2))
	}
	return was.Union(l.bounds).Intersect(image.Rectangle{Max: frameSize})
}

// Draw draws what lies of the label in that part of the frame.
func (l *Label) Draw(frame raycast.Frame, part image.Rectangle) {
	part = part.Intersect(l.bounds)
	for y := part.Min.Y; y < part.Max.Y; y++ {
		copy(frame.Row(y)[part.Min.X:part.Max.X], l.card.Row(y - l.bounds.Min.Y)[part.Min.X-l.bounds.Min.X:])
	}
}

var typeface = sync.OnceValue(func() *opentype.Font { return must(opentype.Parse(gomedium.TTF)) })

// must is for errors that only a damaged built-in font could cause.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func typeset(text string, em int) raycast.Frame {
	const paper, ink = 0x16161a, 0xf4f4f4
	face := must(opentype.NewFace(typeface(), &opentype.FaceOptions{Size: float64(em), DPI: 72}))
	lines, leading := strings.Split(text, "\n"), em*3/2
	var tab, width int
	for _, line := range lines {
		first, second, tabbed := strings.Cut(line, "\t")
		if tabbed {
			tab, first = max(tab, font.MeasureString(face, first).Ceil()+2*em), second
		}
		width = max(width, font.MeasureString(face, first).Ceil())
	}
	margin := image.Pt(em*2/3, em/4)
	if len(lines) > 1 {
		margin = image.Pt(em*3/2, em)
	}
	mask := image.NewAlpha(image.Rect(0, 0, tab+width+2*margin.X, leading*len(lines)+2*margin.Y))
	pen := font.Drawer{Dst: mask, Src: image.Opaque, Face: face}
	for y, line := range lines {
		for x, column := range strings.Split(line, "\t") {
			pen.Dot = fixed.P(margin.X+x*tab, margin.Y+y*leading+em*11/10)
			pen.DrawString(column)
		}
	}
	card := raycast.NewFrame(mask.Rect.Dx(), mask.Rect.Dy())
	for i, coverage := range mask.Pix {
		card.Pix[i] = raycast.Blend(paper, ink, float64(coverage)/255)
	}
	return card
}
