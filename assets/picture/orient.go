package picture

import (
	"image"
	"image/color"
)

// storage says how each EXIF orientation stores a photo: with its axes
// exchanged, and then mirrored.
var storage = map[int]struct{ transposed, mirroredX, mirroredY bool }{
	2: {mirroredX: true},
	3: {mirroredX: true, mirroredY: true},
	4: {mirroredY: true},
	5: {transposed: true},
	6: {transposed: true, mirroredY: true},
	7: {transposed: true, mirroredX: true, mirroredY: true},
	8: {transposed: true, mirroredX: true},
}

// Flipped returns a copy of img with its top and bottom exchanged.
func Flipped(img *image.RGBA) *image.RGBA { return upright(img, 4) }

// upright returns src the way up that the photographer saw it.
func upright(src *image.RGBA, orientation int) *image.RGBA {
	stored, turned := storage[orientation]
	if !turned {
		return src
	}
	width, height := src.Rect.Dx(), src.Rect.Dy()
	bounds := src.Rect
	if stored.transposed {
		bounds = image.Rect(0, 0, height, width)
	}
	return paint(bounds, func(x, y int) color.RGBA {
		if stored.transposed {
			x, y = y, x
		}
		if stored.mirroredX {
			x = width - 1 - x
		}
		if stored.mirroredY {
			y = height - 1 - y
		}
		return src.RGBAAt(x, y)
	})
}
