package mipmap

import (
	"slices"

	"raymaze/raycast/internal/kernel"
)

// Fringe is the share of a level's height, from the top, that is not all opaque. Only the upper half counts.
func Fringe(l *kernel.Level) float64 {
	rows := 0
	for x := range l.Width {
		column := l.Column(1 + x)
		for y := l.Height / 2; y > rows; y-- {
			if !isOpaque(column[y]) {
				rows = y
			}
		}
	}
	return float64(rows) / float64(l.Height)
}

// An Area is a part of an image, in shares of its width and height.
type Area struct{ Left, Top, Right, Bottom float64 }

// OpaqueCore grows a rectangle from the middle, first down and then across, and keeps a texel short of what is not opaque.
func OpaqueCore(l *kernel.Level) Area {
	middle := l.Column(1 + l.Width/2)
	top, bottom := growFromMiddle(l.Height, func(y int) bool { return isOpaque(middle[1+y]) })
	translucent := func(texel uint32) bool { return !isOpaque(texel) }
	left, right := growFromMiddle(l.Width, func(x int) bool {
		return !slices.ContainsFunc(l.Column(1 + x)[1+top:1+bottom], translucent)
	})
	width, height := float64(l.Width), float64(l.Height)
	return Area{
		Left: float64(left+1) / width, Right: float64(right-1) / width,
		Top: float64(top+1) / height, Bottom: float64(bottom-1) / height,
	}
}

// growFromMiddle returns the range round the middle of 0 to n in which all are ok. It ends just before to.
func growFromMiddle(n int, ok func(int) bool) (from, to int) {
	from, to = n/2, n/2
	for from > 0 && ok(from-1) {
		from--
	}
	for to < n && ok(to) {
		to++
	}
	return from, to
}
