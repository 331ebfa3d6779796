package main

import (
	"image"
	"image/color"
	"sync"
)

// A shader returns the colour and opacity at a point of a picture.
type shader func(x, y float64) (vec, float64)

// render averages an n by n grid of samples in each pixel.
func render(width, height, n int, shade shader) *image.NRGBA {
	img := image.NewNRGBA(image.Rect(0, 0, width, height))
	inParallel(height, func(y int) {
		for x := range width {
			var sum vec
			var cover float64
			for i := range n * n {
				dx, dy := (float64(i%n)+0.5)/float64(n), (float64(i/n)+0.5)/float64(n)
				c, alpha := shade(float64(x)+dx, float64(y)+dy)
				// Clipping before averaging keeps the edges of highlights smooth.
				sum = sum.along(vec{clamp(c.x), clamp(c.y), clamp(c.z)}, alpha)
				cover += alpha
			}
			if alpha := toByte(cover / float64(n*n)); alpha > 0 {
				img.SetNRGBA(x, y, toColor(sum.scale(1/cover), alpha))
			}
		}
	})
	return img
}

func inParallel(n int, do func(i int)) {
	var wg sync.WaitGroup
	for i := range n {
		wg.Go(func() { do(i) })
	}
	wg.Wait()
}

func toByte(t float64) uint8 { return uint8(clamp(t)*255 + 0.5) }

func toColor(c vec, alpha uint8) color.NRGBA {
	return color.NRGBA{R: toByte(c.x), G: toByte(c.y), B: toByte(c.z), A: alpha}
}

func fromColor(c color.NRGBA) vec { return rgb(int(c.R)<<16 | int(c.G)<<8 | int(c.B)) }

// texel samples a tiling picture that fills the unit square.
func texel(img *image.NRGBA, u, v float64) vec {
	return fromColor(img.NRGBAAt(int(fract(u)*float64(img.Rect.Dx())), int(fract(v)*float64(img.Rect.Dy()))))
}
