package raycast

import (
	"math"

	"raymaze/raycast/internal/geom"
)

// Variable-rate shading by motion. A monitor holds each frame still while the eye moves on, so what travels
// n pixels a frame is seen smeared over n pixels. There, one sample serves for up to half as many.
//
// A pitch is how many pixels there are from one sample to the next: 1, 2 or 4.

const (
	maxPitch = 4
	// smearToPitch is how many times wider than the pitch the smear must be, at a tolerance of 1.
	smearToPitch = 2
	// stickiness is the share of that speed down to which a pitch is kept, so that uneven frames do not make it flicker.
	stickiness = 0.8
)

// A Shot is what one camera contributes to a frame.
type Shot struct {
	Camera   Camera
	Before   Camera // as it was in the frame before
	Viewport Viewport
}

// pitchFor returns the pitch for what moves at that speed, in pixels a frame times the
// tolerance. It is at most one step coarser than the last, which hides the change.
func pitchFor(speed float64, last int) int {
	pitch := 1
	for pitch < maxPitch && pitch <= last {
		needed := float64(2 * pitch * smearToPitch)
		if 2*pitch <= last {
			needed *= stickiness
		}
		if speed < needed {
			break
		}
		pitch *= 2
	}
	return pitch
}

// A flow says how the picture has moved since the frame before.
type flow struct {
	now, before geom.Frustum
	focal       float64 // times the tolerance
}

func newFlow(p *projection, before Camera, tolerance float64) flow {
	sin, cos := math.Sincos(before.Heading)
	return flow{now: p.frustum, before: geom.Frustum{X: before.X, Y: before.Y, Sin: sin, Cos: cos}, focal: p.focal * tolerance}
}

// earlier returns where the point at that depth along a ray was, relative to the eye.
func (f *flow) earlier(r ray, depth float64) (right, earlierDepth float64) {
	right, earlierDepth = f.before.Relative(f.now.X+r.x*depth, f.now.Y+r.y*depth)
	return right, geom.Larger(earlierDepth, minDepth)
}

// sideways is how many pixels that point has moved to the right.
func (f *flow) sideways(r ray, depth float64) float64 {
	right, earlierDepth := f.earlier(r, depth)
	return (r.slope - right/earlierDepth) * f.focal
}

// downwards is how many pixels the floor has moved down, at that depth along a ray.
func (f *flow) downwards(r ray, depth float64) float64 {
	_, earlierDepth := f.earlier(r, depth)
	return EyeHeight * (1/depth - 1/earlierDepth) * f.focal
}

// slowest returns the least speed of all that lies between two things which move so. Where they differ in sign, it is 0.
func slowest(a, b float64) float64 {
	switch {
	case a > 0 && b > 0:
		return geom.Smaller(a, b)
	case a < 0 && b < 0:
		return geom.Larger(a, b)
	}
	return 0
}
