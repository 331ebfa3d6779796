// Package overlay draws the overhead map and text over a frame. Lengths are in pixels unless said otherwise.
package overlay

import (
	"image"
	"strings"

	"raymaze/cmd/internal/ui/text"
	"raymaze/raycast"
)

// A Place is where a label sits, in halves of the frame's width and height.
type Place image.Point

// The places.
var (
	TopRight = Place{X: 2, Y: 0}
	Centre   = Place{X: 1, Y: 1}
	Bottom   = Place{X: 1, Y: 2}
)

// A Label is text on an opaque card, so drawing it twice does no harm. The zero Label is blank.
type Label struct {
	lines     string
	frameSize image.Point
	card      raycast.Frame
	bounds    image.Rectangle
}

// Set gives the label its lines, in which a tab starts a second column. If
// that changes it, Set returns the part of the frame that it has left or entered.
func (l *Label) Set(lines string, place Place, frameSize image.Point) image.Rectangle {
	const emsInFrame, smallestEm = 40, 11
	if lines == l.lines && frameSize == l.frameSize {
		return image.Rectangle{}
	}
	was := l.bounds
	*l = Label{lines: lines, frameSize: frameSize}
	if lines != "" {
		em := max(min(frameSize.X, frameSize.Y)/emsInFrame, smallestEm)
		l.card = typeset(strings.Split(lines, "\n"), em)
		margin := image.Pt(em, em)
		room := frameSize.Sub(l.card.Bounds().Size()).Sub(margin.Mul(2))
		l.bounds = l.card.Bounds().Add(margin).Add(image.Pt(room.X*place.X/2, room.Y*place.Y/2))
	}
	return was.Union(l.bounds).Intersect(image.Rectangle{Max: frameSize})
}

// Draw draws what lies of the label in that part of the frame.
func (l *Label) Draw(frame raycast.Frame, part image.Rectangle) {
	part = part.Intersect(l.bounds)
	onCard := part.Sub(l.bounds.Min)
	for y := range part.Dy() {
		copy(frame.Row(part.Min.Y + y)[part.Min.X:part.Max.X], l.card.Row(onCard.Min.Y + y)[onCard.Min.X:])
	}
}

func typeset(lines []string, em int) raycast.Frame {
	const paper, ink = 0x16161a, 0xf4f4f4
	face := text.NewFace(text.Caption, float64(em))
	leading, ascent := em*3/2, em*11/10
	margin := image.Pt(em*2/3, em/4)
	if len(lines) > 1 {
		margin = image.Pt(em*3/2, em)
	}
	tab, width := measure(face, lines, 2*em)
	card := raycast.NewFrame(width+2*margin.X, leading*len(lines)+2*margin.Y)
	for i := range card.Pix {
		card.Pix[i] = paper
	}
	for row, line := range lines {
		for column, cell := range strings.Split(line, "\t") {
			pen := margin.Add(image.Pt(column*tab, row*leading+ascent))
			face.Draw(card, card.Bounds(), pen, cell, ink)
		}
	}
	return card
}

// measure returns where the second column starts, which is gap after the first, and the width of both.
func measure(face *text.Face, lines []string, gap int) (tab, width int) {
	var widestLast int
	for _, line := range lines {
		last := line
		if first, second, tabbed := strings.Cut(line, "\t"); tabbed {
			tab = max(tab, face.Width(first)+gap)
			last = second
		}
		widestLast = max(widestLast, face.Width(last))
	}
	return tab, tab + widestLast
}
