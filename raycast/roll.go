package raycast

import (
	"image"
	"math"

	"raymaze/raycast/internal/kernel"
)

// A roll about the line of sight is exactly a rotation of the picture. The
// strips are drawn upright, and the frame samples them with its filter.
type roll struct {
	rotated, upsideDown bool // neither, when upright
	sin, cos            float64
}

func newRoll(angle float64) roll {
	sin, cos := math.Sincos(angle)
	if math.Abs(sin) < 1e-9 {
		return roll{upsideDown: cos < 0}
	}
	return roll{rotated: true, sin: sin, cos: cos}
}

// margin is how many columns a strip draws on each side of its own, for the samples that fall between two.
func (r roll) margin() int {
	if r.rotated {
		return 1
	}
	return 0
}

// extent returns the edges of the columns that cover a frame, given its bounds round the picture's centre.
func (r roll) extent(frame image.Rectangle) (left, right int) {
	if !r.rotated {
		return frame.Min.X, frame.Max.X
	}
	x0, x1, y0, y1 := float64(frame.Min.X)*r.cos, float64(frame.Max.X)*r.cos, float64(frame.Min.Y)*r.sin, float64(frame.Max.Y)*r.sin
	return edgeBefore(min(x0, x1)+min(y0, y1), frame.Min.X), -edgeBefore(-max(x0, x1)-max(y0, y1), frame.Min.X)
}

// A run is the part of a row of the frame that shows a strip.
type run struct {
	from, to int
	x, y     float64 // where in the strip the middle of its first pixel lies
}

// run returns the run in row y of the frame. Neighbouring strips work out
// their common edge from the same numbers, so their runs tile the row.
func (s *strip) run(y int, perColumn float64) run {
	r := s.roll
	dx, dy := float64(s.bounds.Min.X+1)/2, float64(s.bounds.Min.Y+2*y+1)/2 // from the centre
	x0, y0 := dx*r.cos+dy*r.sin, dy*r.cos-dx*r.sin+s.horizon
	left := float64(s.leftEdge)/2 + float64(s.left)
	reaching := func(column int) int {
		return ceil(smaller(larger((left+float64(column)-x0)*perColumn, 0), float64(s.frame.Width)))
	}
	from, to := reaching(1), reaching(len(s.columns)-1)
	if perColumn < 0 {
		from, to = to, from
	}
	return run{from, to, x0 + float64(from)*r.cos - left, y0 - float64(from)*r.sin}
}

// visibleRows returns the rows of the strip that the frame samples.
func (s *strip) visibleRows() span {
	if !s.roll.rotated {
		return span{float64(s.firstRow), float64(s.firstRow + s.frame.Height)}
	}
	top, bottom, perColumn := float64(s.stride), 0.0, 1/s.roll.cos
	for y := range s.frame.Height {
		r := s.run(y, perColumn)
		s.runs[y] = r
		if r.from < r.to {
			last := r.y - float64(r.to-r.from-1)*s.roll.sin
			top, bottom = smaller(top, smaller(r.y, last)), larger(bottom, larger(r.y, last))
		}
	}
	return span{math.Floor(top) - 1, math.Floor(bottom) + 2}
}

func (s *strip) writeRotated() {
	const rowsAhead = 4 // how early to ask the cache for the frame
	fixed := func(x float64) int32 { return int32(math.Floor(x*kernel.Texel + 0.5)) }
	line, ahead := kernel.Line{DX: fixed(s.roll.cos), DY: fixed(-s.roll.sin)}, rowsAhead*s.frame.Stride
	pixels, centre := s.pixels[int(s.rows.top):], 0.0
	if s.smooth { // blend from the centre of the pixel before
		centre = 0.5
	}
	for y, r := range s.runs[:s.frame.Height] {
		if r.from < r.to {
			line.X, line.Y = fixed(r.x-centre), fixed(r.y-centre-s.rows.top)
			s.kernels.Rotate(s.frame.Row(y)[r.from:r.to], pixels, s.stride, line, s.smooth, ahead, s.spareCoords)
		}
	}
}
