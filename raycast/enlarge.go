package raycast

import (
	"image"
	"math"
	"slices"

	"raymaze/raycast/internal/kernel"
)

// Enlarge copies part of small, which must come from NewFrame, into frame. Each
// pixel becomes a square of side scale, at most 16. It returns where they went.
func Enlarge(frame, small Frame, part image.Rectangle, scale int, k Kernel) image.Rectangle {
	const piece = 255 // pixels of small at a time, so that the rounding of the step never adds up to one
	to := image.Rectangle{Min: part.Min.Mul(scale), Max: part.Max.Mul(scale)}.Intersect(frame.Bounds())
	kernels := k.set()
	step := uint32((kernel.Texel + scale - 1) / scale)
	for y := to.Min.Y; y < to.Max.Y; y++ {
		row := frame.Row(y)[:to.Max.X]
		if y%scale != 0 {
			copy(row[to.Min.X:], frame.Row(y - 1)[to.Min.X:])
			continue
		}
		for x := to.Min.X; x < len(row); x += piece * scale {
			end := min(x+piece*scale, len(row))
			kernels.Stretch(row[x:end], small.Row(y / scale)[x/scale:], 0, step, 0)
		}
	}
	return to
}

// An Enlarger enlarges frames smoothly, by bilinear filtering.
type Enlarger struct {
	kernels *kernel.Set
	rows    [2][]uint32 // an even row of the small frame and an odd one, stretched
	held    [2]int      // which rows those are
}

// NewEnlarger returns one that uses that kernel.
func NewEnlarger(k Kernel) *Enlarger { return &Enlarger{kernels: k.set()} }

// Enlarge fills frame with small, which must come from NewFrame, at scale times its size.
func (e *Enlarger) Enlarge(frame, small Frame, scale int) { e.enlarge(frame, small, 0, 0, scale) }

// enlarge has the top left corner of frame show that point of small.
func (e *Enlarger) enlarge(frame, small Frame, left, top float64, scale int) {
	// A position is counted from the centre of small's first pixel.
	toCentre := 0.5/float64(scale) - 0.5
	e.held = [2]int{-1, -1}
	row := func(y int) []uint32 {
		y = min(y, small.Height-1)
		if slot := y % 2; e.held[slot] != y {
			e.held[slot] = y
			e.rows[slot] = slices.Grow(e.rows[slot][:0], frame.Width)[:frame.Width]
			e.stretch(e.rows[slot], small.Row(y), left+toCentre, scale)
		}
		return e.rows[y%2]
	}
	for y := range frame.Height {
		position := max(top+toCentre+float64(y)/float64(scale), 0)
		above := int(position)
		e.kernels.MixIntoFrame(frame.Row(y), row(above), row(above+1), kernel.MixWeight(position-float64(above)))
	}
}

// stretch fills dst from that position of src on. Beyond the centres of its ends, src goes on as it ends.
func (e *Enlarger) stretch(dst, src []uint32, position float64, scale int) {
	last := len(src) - 1
	reaching := func(x float64) int { return min(max(int(math.Ceil((x-position)*float64(scale))), 0), len(dst)) }
	from, to := reaching(0), reaching(float64(last))
	for x := range from {
		dst[x] = src[0]
	}
	if from < to {
		start := max(position+float64(from)/float64(scale), 0)
		e.kernels.StretchSmooth(dst[from:to], src, uint32(start*kernel.Texel), uint32(kernel.Texel/scale))
	}
	for x := to; x < len(dst); x++ {
		dst[x] = src[last]
	}
}
