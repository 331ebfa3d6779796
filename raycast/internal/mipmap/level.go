package mipmap

import (
	"encoding/binary"
	"image"
	"image/draw"
	"math/bits"

	"raymaze/raycast/internal/kernel"
)

// Wrap says which ways an image joins up with itself.
type Wrap struct{ Across, Down bool }

func isOpaque(texel uint32) bool { return texel&kernel.Opaque == kernel.Opaque }

// fromImage copies img into a level, but for the border, and reports whether all of that is opaque.
func fromImage(img image.Image, overBlack bool) (l *kernel.Level, opaque bool) {
	const band = 16 // rows at a time, so that each cache line of the level is written whole
	var backing uint32
	if overBlack {
		backing = kernel.Opaque
	}
	bounds := img.Bounds()
	l = kernel.NewLevel(bounds.Dx(), bounds.Dy(), 1)
	rows := image.NewRGBA(image.Rect(0, 0, l.Width, band))
	pix, stride := rows.Pix, rows.Stride
	common := ^uint32(0) // the bits that all texels have
	for top := 0; top < l.Height; top += band {
		draw.Draw(rows, rows.Rect, img, bounds.Min.Add(image.Pt(0, top)), draw.Src)
		for x := range l.Width {
			column := l.Column(1 + x)[1+top:][:min(band, l.Height-top)]
			for y := range column {
				rgba := binary.BigEndian.Uint32(pix[y*stride+4*x:][:4])
				column[y] = backing | bits.RotateLeft32(rgba, -8) // with the alpha first
				common &= column[y]
			}
		}
	}
	return l, isOpaque(common)
}

// fillBorder repeats the edges of l outwards: the opposite edges, where it wraps.
func fillBorder(l *kernel.Level, wrap Wrap) {
	top, bottom := 1, l.Height
	if wrap.Down {
		top, bottom = bottom, top
	}
	for x := 1; x <= l.Width; x++ {
		column := l.Column(x)
		column[0], column[l.Height+1] = column[top], column[bottom]
	}
	left, right := 1, l.Width
	if wrap.Across {
		left, right = right, left
	}
	copy(l.Column(0), l.Column(left))
	copy(l.Column(l.Width+1), l.Column(right))
}
