package raycast

import (
	"image"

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
			kernels.Stretch(row[x:end], small.Row(y / scale)[x/scale:], 0, step)
		}
	}
	return to
}
