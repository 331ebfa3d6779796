package picture

import (
	"image"
	"image/color"
	"image/draw"
)

// paint returns a new image with each pixel the colour that at gives it.
func paint(bounds image.Rectangle, at func(x, y int) color.RGBA) *image.RGBA {
	img := image.NewRGBA(bounds)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			img.SetRGBA(x, y, at(x, y))
		}
	}
	return img
}

// asRGBA returns src itself if it can, and otherwise a copy.
func asRGBA(src image.Image) *image.RGBA {
	img, ok := src.(*image.RGBA)
	if !ok {
		img = image.NewRGBA(src.Bounds())
		draw.Draw(img, img.Rect, src, img.Rect.Min, draw.Src)
	}
	return img
}

// toByte maps 0..1 to 0..255, and clamps what lies outside.
func toByte(level float64) uint8 {
	return uint8(255*min(max(level, 0), 1) + 0.5)
}
