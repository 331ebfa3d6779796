package raycast

import (
	"image"
	"math"

	"raymaze/raycast/internal/kernel"
)

// A layout places the upright picture on the frame. The two are the same unless the camera has rolled.
//
// Rows are numbered as in a strip, where the horizon has a fixed place with room
// above and below for the picture at any roll.
type layout struct {
	roll roll

	// These are in half pixels from the picture's centre, so that the middle of a frame is a whole number.
	bounds   image.Rectangle // of the frame
	leftEdge int             // of the first column
	axis     float64         // the line of sight

	width    int // the number of columns that are both in the frame and in the viewport
	firstRow int // the frame's top, or upside down its bottom
	middle   int // the first row that is not ceiling; a multiple of kernel.PatchHeight
	horizon  float64
}

func newLayout(frame Frame, viewport Viewport, r roll) layout {
	const spareRows = 4 // for the filters that read past an edge
	centre := image.Pt(int(math.Round(2*viewport.CentreX)), int(math.Round(2*viewport.CentreY)))
	bounds := image.Rect(0, 0, 2*frame.Width, 2*frame.Height).Sub(centre)
	toFarthestCorner := math.Hypot(float64(max(-bounds.Min.X, bounds.Max.X)), float64(max(-bounds.Min.Y, bounds.Max.Y)))

	l := layout{roll: r, bounds: bounds, axis: 2 * viewport.Axis}
	l.middle = roundUp(int(toFarthestCorner)/2+spareRows, kernel.PatchHeight)
	l.horizon = float64(l.middle) + float64(bounds.Min.Y&1)/2

	top := bounds.Min.Y
	from, to := viewport.From, viewport.To
	if r.upsideDown { // the columns then run from right to left, which leaves only the rows to be flipped
		top = -bounds.Max.Y
		from, to = -to, -from
		l.axis = -l.axis
	}
	left, right := l.coveringEdges()
	l.leftEdge = max(left, edgeBefore(2*from, left))
	l.width = (min(right, edgeBefore(2*to, left)) - l.leftEdge) / 2
	l.firstRow = (int(2*l.horizon) + top) / 2
	return l
}

// rows is how many a strip has.
func (l *layout) rows() int { return 2 * l.middle }

// reach is how many rows from the horizon the frame goes at most, while it is not in mid-roll.
func (l *layout) reach() float64 { return float64(max(-l.bounds.Min.Y, l.bounds.Max.Y)) / 2 }

// coveringEdges returns the outer edges of the columns that cover the frame.
func (l *layout) coveringEdges() (left, right int) {
	b := l.bounds
	if !l.roll.rotated {
		return b.Min.X, b.Max.X
	}
	x0, x1 := float64(b.Min.X)*l.roll.cos, float64(b.Max.X)*l.roll.cos
	y0, y1 := float64(b.Min.Y)*l.roll.sin, float64(b.Max.Y)*l.roll.sin
	left = edgeBefore(min(x0, x1)+min(y0, y1), b.Min.X)
	right = -edgeBefore(-max(x0, x1)-max(y0, y1), b.Min.X)
	return left, right
}

// edgeBefore returns the last edge of a column that is not right of x. Such edges are two
// half pixels apart, and one of them is at like.
func edgeBefore(x float64, like int) int {
	const far = 1 << 28 // stands for infinity
	x = min(max(x, -far), far)
	return like + 2*int(math.Floor((x-float64(like))/2))
}
