package overlay

import (
	"math"

	"raymaze/raycast"
)

type point struct{ x, y float64 }

func (a point) minus(b point) point   { return point{x: a.x - b.x, y: a.y - b.y} }
func (a point) plus(b point) point    { return point{x: a.x + b.x, y: a.y + b.y} }
func (a point) times(k float64) point { return point{x: k * a.x, y: k * a.y} }
func (a point) dot(b point) float64   { return a.x*b.x + a.y*b.y }
func (a point) length() float64       { return math.Sqrt(a.dot(a)) }
func (a point) transposed() point     { return point{x: a.y, y: a.x} }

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

// dim takes a pixel to a quarter, which sets white lines off from any texture.
func dim(pixel uint32) uint32 { return pixel >> 2 & 0x3f3f3f }

func (d disc) darken() {
	first, last := int(d.centre.y-d.radius), int(d.centre.y+d.radius) // the disc is as far from the top as from the left

	// The renderer has streamed the frame past the cache. Touching each line first
	// has them fetched many at a time, which makes the whole twice as quick.
	const pixelsInCacheLine = 16
	for y := first; y <= last; y++ {
		row := d.frame.Row(y)
		for x := first; x < last; x += pixelsInCacheLine {
			row[x] &= 0xffffff
		}
	}
	for y := first; y <= last; y++ {
		d.darkenRow(y)
	}
}

func (d disc) darkenRow(y int) {
	row := d.frame.Row(y)
	dy := float64(y) + 0.5 - d.centre.y
	halfChord := func(radius float64) int { return int(math.Sqrt(max(radius*radius-dy*dy, 0)) + 0.5) }
	inner, outer := halfChord(d.radius-0.5), halfChord(d.radius+0.5)
	middle := int(d.centre.x)
	inside := row[middle-inner : middle+inner]
	for x, pixel := range inside {
		inside[x] = dim(pixel)
	}
	for dx := inner; dx < outer; dx++ { // the rim
		share := coverage(d.radius - point{x: float64(dx) + 0.5, y: dy}.length())
		for _, x := range [2]int{middle + dx, middle - 1 - dx} {
			row[x] = raycast.Blend(row[x], dim(row[x]), share)
		}
	}
}

// line draws as much of a white line as lies in the disc.
func (d disc) line(a, b point) {
	length := b.minus(a).length()
	way := b.minus(a).times(1 / length)
	nearest := d.centre.minus(a).dot(way) // how far along the line it comes nearest to the centre
	offset := a.plus(way.times(nearest)).minus(d.centre)
	radius := d.radius - 1.5*d.lineWidth
	halfChord := math.Sqrt(max(radius*radius-offset.dot(offset), 0))
	from := max(-d.lineWidth/2, nearest-halfChord)
	to := min(length+d.lineWidth/2, nearest+halfChord)
	if from >= to {
		return
	}
	a, b = a.plus(way.times(from)), a.plus(way.times(to))
	if isSteep := math.Abs(way.y) > math.Abs(way.x); isSteep {
		d.shallowLine(a.transposed(), b.transposed(), way.transposed(), d.frame.Stride, 1)
	} else {
		d.shallowLine(a, b, way, 1, d.frame.Stride)
	}
}

// shallowLine steps along x, and at each step fills a short run of y. A step along each is so many pixels in memory.
func (d disc) shallowLine(a, b, way point, xStride, yStride int) {
	if a.x > b.x {
		a, b = b, a
	}
	slope, thickness := way.y/way.x, d.lineWidth/math.Abs(way.x)
	pix := d.frame.Pix
	for x := int(a.x + 0.5); x < int(b.x+0.5); x++ {
		top := a.y + (float64(x)+0.5-a.x)*slope - thickness/2
		at := x*xStride + int(top)*yStride
		remaining := thickness
		for share := float64(int(top)+1) - top; share < remaining; share = 1 {
			pix[at] = raycast.Blend(pix[at], White, share)
			at += yStride
			remaining -= share
		}
		pix[at] = raycast.Blend(pix[at], White, remaining)
	}
}

// triangle draws a marker that points angle clockwise from up. It fades out at the rim.
func (d disc) triangle(at point, angle, size float64, colour uint32) {
	opacity := min((d.radius-at.minus(d.centre).length())/size-1, 1)
	if opacity <= 0 {
		return
	}
	sin, cos := math.Sincos(angle)
	forwards, sideways := point{x: sin, y: -cos}, point{x: cos, y: sin}
	const base = 0.7                        // it lies that share of size behind, and the tip all of it ahead
	const sideOut, sideAhead = 0.934, 0.357 // the normal of a side
	for y := int(at.y - size); y <= int(at.y+size); y++ {
		row := d.frame.Row(y)
		for x := int(at.x - size); x <= int(at.x+size); x++ {
			p := point{x: float64(x) + 0.5, y: float64(y) + 0.5}.minus(at)
			ahead, aside := p.dot(forwards), math.Abs(p.dot(sideways))
			pastBase := ahead + base*size
			pastSide := (size-ahead)*sideAhead - aside*sideOut
			if share := coverage(pastBase) * coverage(pastSide); share > 0 {
				row[x] = raycast.Blend(row[x], colour, share*opacity)
			}
		}
	}
}
