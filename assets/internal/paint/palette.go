package main

import (
	"cmp"
	"image"
	"image/draw"
	"slices"
)

// quantize reduces an opaque picture to 256 colours, which decode several times
// faster. It splits the most varied group of pixels until there are enough
// groups. The textures' own grain hides the steps, so there is no dithering.
func quantize(img *image.NRGBA) *image.Paletted {
	var pixels []vec
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			pixels = append(pixels, fromColor(img.NRGBAAt(x, y)))
		}
	}
	groups := []colourGroup{groupOf(pixels)}
	for len(groups) < 256 {
		slices.SortStableFunc(groups, func(a, b colourGroup) int { return cmp.Compare(b.error, a.error) })
		low, high := groups[0].split()
		if len(low) == 0 || len(high) == 0 {
			break
		}
		groups = append(groups[1:], groupOf(low), groupOf(high))
	}
	out := image.NewPaletted(img.Rect, nil)
	for _, g := range groups {
		out.Palette = append(out.Palette, toColor(g.mean, 255))
	}
	draw.Draw(out, out.Rect, img, image.Point{}, draw.Src)
	return out
}

type colourGroup struct {
	pixels []vec
	mean   vec
	spread vec // squared distances from the mean, summed by channel
	error  float64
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
	g.error = g.spread.dot(white)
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
