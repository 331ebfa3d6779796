package overlay

import (
	"math"

	"raymaze/raycast"
)

type point struct{ x, y float64 }

func (a point) minus(b point) point           { return point{a.x - b.x, a.y - b.y} }
func (a point) dot(b point) float64           { return a.x*b.x + a.y*b.y }
func (a point) plus(b point, k float64) point { return point{a.x + k*b.x, a.y + k*b.y} }
func (a point) length() float64               { return math.Sqrt(a.dot(a)) }

// A disc is the round part of a frame that the map is drawn in. It lies a few
// pixels inside the frame, so what keeps to the disc needs no other clipping.
type disc struct {
	frame     raycast.Frame
	centre    point
	radius    float64
	lineWidth float64
}

// coverage is the share of a pixel that a shape covers, if it reaches that far past the pixel's centre.
func coverage(reach float64) float64 {
	switch {
	case reach <= -0.5:
		return 0
	case reach >= 0.5:
		return 1
	}
	return reach + 0.5
}

// darken dims the disc to a quarter, which sets white lines off from any texture.
func (d disc) darken() {
	dim := func(pixel uint32) uint32 { return pixel >> 2 & 0x3f3f3f }
	first, last := int(d.centre.y-d.radius), int(d.centre.y+d.radius) // the disc is as far from the top as from the left

	// The renderer has streamed the frame past the cache. Touching each line first
	// has them fetched many at a time, which makes the whole twice as quick.
	const line = 16
	for y := first; y <= last; y++ {
		for row, x := d.frame.Row(y), first; x < last; x += line {
			row[x] &= 0xffffff
		}
	}

	for y := first; y <= last; y++ {
		row, dy := d.frame.Row(y), float64(y)+0.5-d.centre.y
		chord := func(radius float64) int { return int(math.Sqrt(max(radius*radius-dy*dy, 0)) + 0.5) }
		middle, inner := int(d.centre.x), chord(d.radius-0.5)
		inside := row[middle-inner : middle+inner]
		for x, pixel := range inside {
			inside[x] = dim(pixel)
		}
		for dx := inner; dx < chord(d.radius+0.5); dx++ {
			share := coverage(d.radius - point{float64(dx) + 0.5, dy}.length())
			for _, x := range [2]int{middle + dx, middle - 1 - dx} {
				row[x] = raycast.Blend(row[x], dim(row[x]), share)
			}
		}
	}
}

// line draws as much of a white line as lies in the disc.
func (d disc) line(a, b point) {
	length := b.minus(a).length()
	way := point{}.plus(b.minus(a), 1/length)
	nearest := d.centre.minus(a).dot(way)
	off, radius := a.plus(way, nearest).minus(d.centre), d.radius-1.5*d.lineWidth
	half := math.Sqrt(max(radius*radius-off.dot(off), 0))
	from, to := max(-d.lineWidth/2, nearest-half), min(length+d.lineWidth/2, nearest+half)
	if from >= to {
		return
	}
	a, b = a.plus(way, from), a.plus(way, to)

	// Step along whichever axis the line follows more, and fill a short run across it.
	along, across := 1, d.frame.Stride
	if math.Abs(way.y) > math.Abs(way.x) {
		a, b, way, along, across = point{a.y, a.x}, point{b.y, b.x}, point{way.y, way.x}, across, along
	}
	if a.x > b.x {
		a, b = b, a
	}
	slope, thickness := way.y/way.x, d.lineWidth/math.Abs(way.x)
	for i := int(a.x + 0.5); i < int(b.x+0.5); i++ {
		top := a.y + (float64(i)+0.5-a.x)*slope - thickness/2
		at, left, share := i*along+int(top)*across, thickness, float64(int(top)+1)-top
		for ; share < left; at, left, share = at+across, left-share, 1 {
			d.frame.Pix[at] = raycast.Blend(d.frame.Pix[at], White, share)
		}
		d.frame.Pix[at] = raycast.Blend(d.frame.Pix[at], White, left)
	}
}

// triangle draws a marker that points angle clockwise from up. It fades out at the rim.
func (d disc) triangle(at point, angle, size float64, colour uint32) {
	opacity := min((d.radius-at.minus(d.centre).length())/size-1, 1)
	if opacity <= 0 {
		return
	}
	sin, cos := math.Sincos(angle)
	// The tip is size ahead and the base 0.7 of it behind; the sides have this normal.
	const base, sideOut, sideAhead = 0.7, 0.934, 0.357
	for y := int(at.y - size); y <= int(at.y+size); y++ {
		row := d.frame.Row(y)
		for x := int(at.x - size); x <= int(at.x+size); x++ {
			p := point{float64(x) + 0.5, float64(y) + 0.5}.minus(at)
			ahead, aside := p.dot(point{sin, -cos}), math.Abs(p.dot(point{cos, sin}))
			if share := coverage(ahead+base*size) * coverage((size-ahead)*sideAhead-aside*sideOut); share > 0 {
				row[x] = raycast.Blend(row[x], colour, share*opacity)
			}
		}
	}
}
