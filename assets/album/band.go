package album

import (
	"image"
	"image/color"
	"iter"
)

// A side is one of the four lengths of a band, which meet in mitres.
type side struct {
	towardsLight float64 // how squarely its outer edge faces the light, -1 to 1
}

// The light comes from above and a little to the left.
var sides = [...]side{top: {0.9}, bottom: {-0.9}, left: {0.4}, right: {-0.4}}

const (
	top = iota
	bottom
	left
	right
)

// A bandPoint is a place on a band.
type bandPoint struct {
	side   side
	across float64 // 0 at the inner edge, 1 at the outer
	along  float64 // in widths of the band
}

// paintBand paints the band of the given width round inner. Its colour changes
// slowly along it, so one is worked out for each few pixels that way.
func paintBand(dst *image.RGBA, inner image.Rectangle, width int, colour func(bandPoint) color.RGBA) {
	type sample struct {
		end    int // along the band
		colour color.RGBA
	}
	step, unit := 1+width/6, float64(width)
	latest := make([][len(sides)]sample, width+1) // for each distance out, and side
	for at := range ring(inner, width) {
		on, out := sideOf(at, inner)
		along := at.X
		if on == left || on == right {
			along = at.Y
		}
		s := &latest[out][on]
		if along >= s.end {
			s.end = along + step
			s.colour = colour(bandPoint{side: sides[on], across: (float64(out) - 0.5) / unit, along: float64(along) / unit})
		}
		dst.SetRGBA(at.X, at.Y, s.colour)
	}
}

// sideOf returns the side of inner that a pixel is furthest out on, and how far.
func sideOf(at image.Point, inner image.Rectangle) (on, out int) {
	distances := [...]int{
		top: inner.Min.Y - at.Y, bottom: at.Y - inner.Max.Y + 1,
		left: inner.Min.X - at.X, right: at.X - inner.Max.X + 1,
	}
	for side, distance := range distances {
		if distance > out {
			on, out = side, distance
		}
	}
	return on, out
}

// ring yields the pixels that are outside inner, but by no more than width.
func ring(inner image.Rectangle, width int) iter.Seq[image.Point] {
	return func(yield func(image.Point) bool) {
		outer := inner.Inset(-width)
		for y := outer.Min.Y; y < outer.Max.Y; y++ {
			for x := outer.Min.X; x < outer.Max.X; x++ {
				if at := image.Pt(x, y); !at.In(inner) && !yield(at) {
					return
				}
			}
		}
	}
}
