package main

import "math"

// A canvas is a picture that small things are stamped on. It wraps round at its edges.
type canvas struct {
	width, height int
	colours       []vec
	heights       []float64 // for a depth test
}

func newCanvas(width, height int) *canvas {
	return &canvas{width: width, height: height, colours: make([]vec, width*height), heights: make([]float64, width*height)}
}

// stamp visits the pixels of a turned rectangle, each with its place in it from -1 to 1.
func (c *canvas) stamp(centre vec, angle, halfLength, halfWidth float64, visit func(i int, along, across float64)) {
	sin, cos := math.Sincos(angle)
	reach := hypot(halfLength, halfWidth)
	for y := int(math.Floor(centre.y - reach)); float64(y) < centre.y+reach; y++ {
		for x := int(math.Floor(centre.x - reach)); float64(x) < centre.x+reach; x++ {
			dx, dy := float64(x)+0.5-centre.x, float64(y)+0.5-centre.y
			along, across := (dx*cos+dy*sin)/halfLength, (dy*cos-dx*sin)/halfWidth
			if math.Abs(along) < 1 && math.Abs(across) < 1 {
				visit(wrap(y, c.height)*c.width+wrap(x, c.width), along, across)
			}
		}
	}
}

// near reports whether pixel i was reached from p without wrapping.
func (c *canvas) near(i int, p vec) bool {
	return math.Abs(float64(i%c.width)-p.x) < float64(c.width)/2 && math.Abs(float64(i/c.width)-p.y) < float64(c.height)/2
}

// raise sets a pixel, unless something higher is there.
func (c *canvas) raise(i int, height float64, colour vec) {
	if height > c.heights[i] {
		c.heights[i] = height
		c.colours[i] = colour
	}
}

// exposure is ambient occlusion: 1 where nothing within reach stands higher than a pixel, and less in a hollow.
// What lies above it in the picture counts for more, as light comes from there.
func (c *canvas) exposure(x, y int, reach float64) float64 {
	const samples = 40
	own, hidden := c.heights[y*c.width+x], 0.0
	for n := range samples {
		distance := reach * (float64(n) + 1) / samples
		sin, cos := math.Sincos(float64(n) * 2 * math.Pi / (math.Phi * math.Phi))
		other := c.heights[wrap(y+int(distance*(sin-0.4)), c.height)*c.width+wrap(x+int(distance*cos), c.width)]
		hidden += ramp(0, 1.2, (other-own)/(distance+2))
	}
	return 1 - hidden/samples
}
