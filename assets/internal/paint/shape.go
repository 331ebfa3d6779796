package main

import "math"

// A shape is a signed distance: negative inside, and never more than the true
// distance to the surface.
type shape func(p vec) float64

func (s shape) normal(p vec) vec {
	const step = 1e-3
	var n vec
	for _, corner := range [...]vec{{1, -1, -1}, {-1, -1, 1}, {-1, 1, -1}, {1, 1, 1}} {
		n = n.along(corner, s(p.along(corner, step)))
	}
	return n.unit()
}

func hypot(x, y float64) float64 { return math.Sqrt(x*x + y*y) }

// meet intersects two shapes whose surfaces cross at right angles, and rounds
// the edge that they make.
func meet(a, b, round float64) float64 {
	a, b = a+round, b+round
	return hypot(max(a, 0), max(b, 0)) + min(max(a, b), 0) - round
}

// blend joins two shapes with a fillet about as wide as reach.
func blend(a, b, reach float64) float64 {
	h := max(reach-math.Abs(a-b), 0) / reach
	return min(a, b) - h*h*reach/4
}

func rectangle(x, y, halfWidth, halfHeight, round float64) float64 {
	return meet(math.Abs(x)-halfWidth, math.Abs(y)-halfHeight, round)
}

func box(p, half vec, round float64) float64 {
	return meet(rectangle(p.x, p.y, half.x, half.y, round), math.Abs(p.z)-half.z, round)
}

// cylinder stands upright.
func cylinder(p vec, radius, halfHeight, round float64) float64 {
	return rectangle(hypot(p.x, p.z), p.y, radius, halfHeight, round)
}

// toSegment returns the distance from p to the segment ab, and how far along
// it, from 0 to 1, the nearest point lies.
func toSegment(p, a, b vec) (distance, t float64) {
	ab, ap := b.sub(a), p.sub(a)
	t = clamp(ap.dot(ab) / (ab.dot(ab) + 1e-12))
	return ap.along(ab, -t).length(), t
}
