package show

import (
	"image"

	"raymaze/raycast"
)

// shrink returns the pixels of a picture at 1/scale that cover r.
func shrink(r image.Rectangle, scale int) image.Rectangle {
	return image.Rectangle{Min: r.Min.Div(scale), Max: r.Max.Add(image.Pt(scale-1, scale-1)).Div(scale)}
}

// enlarge copies part of small into frame, each pixel as a square, and returns where it went.
func enlarge(frame, small raycast.Frame, part image.Rectangle, scale int) image.Rectangle {
	to := image.Rectangle{Min: part.Min.Mul(scale), Max: part.Max.Mul(scale)}.Intersect(frame.Bounds())
	for y := to.Min.Y; y < to.Max.Y; y++ {
		dst := frame.Row(y)[to.Min.X:to.Max.X]
		if y%scale != 0 {
			copy(dst, frame.Row(y - 1)[to.Min.X:])
			continue
		}
		src := small.Row(y / scale)[part.Min.X:]
		for offset := range scale {
			for i, x := 0, offset; x < len(dst); i, x = i+1, x+scale {
				dst[x] = src[i]
			}
		}
	}
	return to
}
