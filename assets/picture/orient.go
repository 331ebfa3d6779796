package picture

import "image"

// corrections says how to undo each EXIF orientation: mirror the stored image,
// then exchange its axes.
var corrections = map[int]struct{ mirrorX, mirrorY, transpose bool }{
	2: {mirrorX: true},
	3: {mirrorX: true, mirrorY: true},
	4: {mirrorY: true},
	5: {transpose: true},
	6: {mirrorY: true, transpose: true},
	7: {mirrorX: true, mirrorY: true, transpose: true},
	8: {mirrorX: true, transpose: true},
}

// upright returns src the way up that the photographer saw it.
func upright(src *image.RGBA, orientation int) *image.RGBA {
	correction, needed := corrections[orientation]
	if !needed {
		return src
	}
	width, height := src.Rect.Dx(), src.Rect.Dy()
	bounds := src.Rect
	if correction.transpose {
		bounds = image.Rect(0, 0, height, width)
	}
	dst := image.NewRGBA(bounds)
	for y := range height {
		for x := range width {
			to := image.Pt(x, y)
			if correction.mirrorX {
				to.X = width - 1 - x
			}
			if correction.mirrorY {
				to.Y = height - 1 - y
			}
			if correction.transpose {
				to.X, to.Y = to.Y, to.X
			}
			dst.SetRGBA(to.X, to.Y, src.RGBAAt(x, y))
		}
	}
	return dst
}
