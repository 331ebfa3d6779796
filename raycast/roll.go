package raycast

import (
	"image"
	"math"
)

// A roll about the line of sight is exactly a rotation of the picture. Each
// pixel of the frame takes the nearest pixel of an upright picture, unblended,
// so nothing softens or shifts as a roll begins.
type roll struct {
	rotated, upsideDown bool  // neither, when upright
	sin, cos            int64 // in 32.32 fixed point
}

func newRoll(angle float64) roll {
	sin, cos := math.Sincos(angle)
	if math.Abs(sin) < 1e-9 {
		return roll{upsideDown: cos < 0}
	}
	return roll{rotated: true, sin: int64(sin * (1 << 32)), cos: int64(cos * (1 << 32))}
}

// extent returns the edges of the columns that cover a frame, given its bounds round the picture's centre.
func (r roll) extent(frame image.Rectangle) (left, right int) {
	if !r.rotated {
		return frame.Min.X, frame.Max.X
	}
	sin, cos := float64(r.sin)/(1<<32), float64(r.cos)/(1<<32)
	x0, x1, y0, y1 := float64(frame.Min.X)*cos, float64(frame.Max.X)*cos, float64(frame.Min.Y)*sin, float64(frame.Max.Y)*sin
	return edgeBefore(min(x0, x1)+min(y0, y1), frame.Min.X), -edgeBefore(-max(x0, x1)-max(y0, y1), frame.Min.X)
}

// A run is the part of a row of the frame that shows a strip.
type run struct {
	from, to int
	x, y     int64 // where in the strip its first pixel lies, in 32.32 fixed point
}

// run returns the run in row y of the frame. The arithmetic is exact, so the
// runs of all the strips tile the row.
func (s *strip) run(y int) run {
	r := s.roll
	dx, dy := int64(s.bounds.Min.X+1), int64(s.bounds.Min.Y+2*y+1) // from the centre, in half pixels
	x0 := (dx*r.cos + dy*r.sin - int64(s.leftEdge+2*s.left)<<32) >> 1
	y0 := (dy*r.cos - dx*r.sin + int64(2*s.horizon)<<32) >> 1
	from, to := within(x0, r.cos, int64(len(s.columns))<<32, int64(s.frame.Width))
	return run{int(from), int(to), x0 + from*r.cos, y0 - from*r.sin}
}

// within returns the range of i, out of 0 to n, for which 0 <= start+i*step < limit.
func within(start, step, limit, n int64) (from, to int64) {
	if step < 0 {
		start, step = limit-1-start, -step
	}
	reaching := func(goal int64) int64 {
		switch gap := goal - start; {
		case gap <= 0:
			return 0
		case gap > n*step:
			return n
		default:
			return (gap + step - 1) / step
		}
	}
	return reaching(0), reaching(limit)
}

// visibleRows returns the rows of the strip that fall inside the frame.
func (s *strip) visibleRows() span {
	if !s.roll.rotated {
		return span{float64(s.firstRow), float64(s.firstRow + s.frame.Height)}
	}
	top, bottom := int64(math.MaxInt64), int64(0)
	for y := range s.frame.Height {
		r := s.run(y)
		s.runs[y] = r
		if r.from < r.to {
			last := r.y - int64(r.to-r.from-1)*s.roll.sin
			top, bottom = min(top, r.y, last), max(bottom, r.y, last)
		}
	}
	return span{float64(top >> 32), float64(bottom>>32 + 1)}
}

func (s *strip) writeRotated() {
	for row, r := range s.runs[:s.frame.Height] {
		copyRotated(s.frame.Row(row)[r.from:r.to], s.pixels, int64(s.stride), r.x, r.y, s.roll.cos, -s.roll.sin)
	}
}

// copyRotated waits on memory more than it computes, so a vector twin is no quicker.
//
//go:noinline
func copyRotated(dst, pixels []uint32, stride, x, y, dx, dy int64) {
	next := func() uint32 {
		pixel := pixels[x>>32*stride+y>>32]
		x, y = x+dx, y+dy
		return pixel
	}
	i := 0
	for ; i <= len(dst)-4; i += 4 {
		d := dst[i : i+4 : i+4]
		d[0], d[1] = next(), next()
		d[2], d[3] = next(), next()
	}
	for ; i < len(dst); i++ {
		dst[i] = next()
	}
}
