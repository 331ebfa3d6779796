package raycast

import (
	"math"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// A writer copies strips to the frame: transposed, or in mid-roll rotated.
type writer struct {
	kernels  *kernel.Set
	frame    *Frame
	layout   *layout
	sampling *sampling

	scanlines []scanline // for each row of the frame, in mid-roll
	coords    kernel.TexCoords
}

// A scanline is the part of a row of the frame that shows a strip.
type scanline struct {
	from, to int
	x, y     float64 // where in the strip the middle of its first pixel lies
}

func (w *writer) resize(stride int) { w.scanlines = make([]scanline, stride) }

// plan works out where a strip will go, and returns those of its rows that the frame samples.
func (w *writer) plan(s *strip) interval {
	l := w.layout
	if !l.roll.rotated {
		return interval{top: float64(l.firstRow), bottom: float64(l.firstRow + w.frame.Height)}
	}
	top, bottom := float64(s.stride), 0.0
	perColumn := 1 / l.roll.cos
	for y := range w.frame.Height {
		line := w.scanlineAt(s, y, perColumn)
		w.scanlines[y] = line
		if line.from < line.to {
			lastY := line.y - float64(line.to-line.from-1)*l.roll.sin
			top = geom.Smaller(top, geom.Smaller(line.y, lastY))
			bottom = geom.Larger(bottom, geom.Larger(line.y, lastY))
		}
	}
	return interval{top: math.Floor(top) - 1, bottom: math.Floor(bottom) + 2} // with the rows that the filter blends in
}

// scanlineAt returns the one in row y of the frame, which has perColumn pixels to a column of the strip.
// Neighbouring strips work out their common edge from the same numbers, so their scanlines tile the row.
func (w *writer) scanlineAt(s *strip, y int, perColumn float64) scanline {
	l := w.layout
	sin, cos := l.roll.sin, l.roll.cos
	// The row's first pixel: from the centre, and then in the upright picture.
	dx, dy := float64(l.bounds.Min.X+1)/2, float64(l.bounds.Min.Y+2*y+1)/2
	x0, y0 := dx*cos+dy*sin, dy*cos-dx*sin+l.horizon

	left := float64(l.leftEdge)/2 + float64(s.left)
	reaching := func(column int) int {
		return ceil(geom.Clamp((left+float64(column)-x0)*perColumn, 0, float64(w.frame.Width)))
	}
	from, to := reaching(1), reaching(len(s.columns)-1)
	if perColumn < 0 {
		from, to = to, from
	}
	return scanline{from: from, to: to, x: x0 + float64(from)*cos - left, y: y0 - float64(from)*sin}
}

// write copies the strip that was planned last.
func (w *writer) write(s *strip) {
	l, f := w.layout, w.frame
	if l.roll.rotated {
		w.writeRotated(s)
		return
	}
	at, stride := (l.leftEdge-l.bounds.Min.X)/2+s.left, f.Stride
	if l.roll.upsideDown {
		at += (f.Height - 1) * f.Stride
		stride = -stride
	}
	w.kernels.Transpose(f.Pix, s.pixels[l.firstRow:], at, stride, s.stride, s.width, f.Height, s.pitch)
}

func (w *writer) writeRotated(s *strip) {
	const rowsAhead = 4 // how early to ask the cache for the frame
	fixed := func(x float64) int32 { return int32(math.Floor(x*kernel.Texel + 0.5)) }
	samples := kernel.Line{DX: fixed(w.layout.roll.cos), DY: fixed(-w.layout.roll.sin)}
	pixels := s.pixels[int(s.rows.top):]
	smooth, centre := w.sampling.smooth, 0.0
	if smooth { // blend from the centre of the pixel before
		centre = 0.5
	}
	ahead := rowsAhead * w.frame.Stride
	for y, line := range w.scanlines[:w.frame.Height] {
		if line.from < line.to {
			samples.X, samples.Y = fixed(line.x-centre), fixed(line.y-centre-s.rows.top)
			w.kernels.Rotate(w.frame.Row(y)[line.from:line.to], pixels, s.stride, samples, smooth, ahead, &w.coords)
		}
	}
}
