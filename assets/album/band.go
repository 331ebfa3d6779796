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
	step, latest := 1+width/6, make([][4]sample, width+1) // for each distance out, and side
	for at := range ring(inner, width) {
		// A pixel belongs to the side that it is furthest out on.
		on, out, along := top, inner.Min.Y-at.Y, at.X
		if d := at.Y - inner.Max.Y + 1; d > out {
			on, out = bottom, d
		}
		if d := inner.Min.X - at.X; d > out {
			on, out, along = left, d, at.Y
		}
		if d := at.X - inner.Max.X + 1; d > out {
			on, out, along = right, d, at.Y
		}
		s, unit := &latest[out][on], float64(width)
		if along >= s.end {
			*s = sample{along + step, colour(bandPoint{sides[on], (float64(out) - 0.5) / unit, float64(along) / unit})}
		}
		dst.SetRGBA(at.X, at.Y, s.colour)
	}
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
