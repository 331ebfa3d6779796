package main

import (
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"slices"
)

// quantize reduces a picture to 256 colours, which decode several times faster. The
// textures' own grain hides the steps, so there is no dithering.
func quantize(img *image.NRGBA) *image.Paletted {
	var palette color.Palette
	pixels := opaquePixels(img)
	if !img.Opaque() { // a few are for soft edges and shadows
		palette = slices.Concat(paletteOf(pixels, 6, 64), paletteOf(pixels, 6, 128), paletteOf(pixels, 6, 191))
		for alpha := uint8(0); alpha < 200; alpha += 6 {
			palette = append(palette, color.NRGBA{A: alpha})
		}
	}
	out := image.NewPaletted(img.Rect, append(palette, paletteOf(pixels, 256-len(palette), 255)...))
	draw.Draw(out, out.Rect, img, image.Point{}, draw.Src)
	return out
}

func opaquePixels(img *image.NRGBA) (pixels []vec) {
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if c := img.NRGBAAt(x, y); c.A >= 128 {
				pixels = append(pixels, fromColor(c))
			}
		}
	}
	return pixels
}

// paletteOf splits the most varied group of pixels until there are n groups, and returns their means.
func paletteOf(pixels []vec, n int, alpha uint8) (palette color.Palette) {
	groups := []colourGroup{groupOf(pixels)}
	for len(groups) < n {
		slices.SortStableFunc(groups, func(a, b colourGroup) int { return cmp.Compare(b.variation, a.variation) })
		low, high := groups[0].split()
		if len(low) == 0 || len(high) == 0 {
			break
		}
		groups = append(groups[1:], groupOf(low), groupOf(high))
	}
	for _, g := range groups {
		palette = append(palette, toColor(g.mean, alpha))
	}
	return palette
}

type colourGroup struct {
	pixels    []vec
	mean      vec
	spread    vec     // squared distances from the mean, summed by channel
	variation float64 // their sum
}

func groupOf(pixels []vec) colourGroup {
	g := colourGroup{pixels: pixels}
	for _, p := range pixels {
		g.mean = g.mean.along(p, 1/float64(len(pixels)))
	}
	for _, p := range pixels {
		d := p.sub(g.mean)
		g.spread = g.spread.add(d.mul(d))
	}
	g.variation = g.spread.dot(white)
	return g
}

// split cuts the group through its mean, across the channels that vary most.
func (g colourGroup) split() (low, high []vec) {
	for _, p := range g.pixels {
		if p.sub(g.mean).dot(g.spread) < 0 {
			low = append(low, p)
		} else {
			high = append(high, p)
		}
	}
	return low, high
}
