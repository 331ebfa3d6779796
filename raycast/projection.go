package raycast

import (
	"math"
	"slices"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// minDepth keeps what touches the eye to a finite size.
const minDepth = 1e-4

// A projection takes the maze to the columns and rows of the upright picture, and back.
type projection struct {
	frustum geom.Frustum // between rays just outside the picture
	heading float64
	focal   float64
	rise    float64 // the factor on every height

	leftEdge  int // as in a layout, like the next four
	axis      float64
	middle    int
	horizon   float64
	reach     float64
	slopeStep float64 // from one column's ray to the next

	depths    []uint32 // for each row, that of the floor or ceiling, in 16.16 fixed point
	depthsFor rowsKey
}

// A rowsKey is all that the depth of each row depends on. A table for each row is out of date when that changes.
type rowsKey struct{ horizon, focal float64 }

func (p *projection) update(l *layout, camera Camera, focal, sunk float64) {
	p.heading, p.focal = camera.Heading, focal
	p.rise = 1 - sunk
	p.leftEdge, p.axis = l.leftEdge, l.axis
	p.middle, p.horizon = l.middle, l.horizon
	p.reach = l.reach()
	p.slopeStep = 1 / focal
	if l.roll.upsideDown {
		p.slopeStep = -p.slopeStep
	}
	sin, cos := math.Sincos(camera.Heading)
	p.frustum = geom.Frustum{
		X: camera.X, Y: camera.Y, Sin: sin, Cos: cos,
		Slopes: geom.SlopesBetween(p.slope(-2), p.slope(l.width+maxPitch)),
	}

	if key := (rowsKey{horizon: l.horizon, focal: focal}); key != p.depthsFor {
		p.depthsFor = key
		p.depths = slices.Grow(p.depths[:0], l.rows())
		for y := range l.rows() {
			p.depths = append(p.depths, p.fixedDepth(y))
		}
	}
}

// planeDepth is that of the floor or the ceiling in row y.
func (p *projection) planeDepth(y int) float64 {
	const leastDrop = 0.25 // keeps a row that is centred on the horizon at a finite depth
	return EyeHeight * p.focal / max(math.Abs(float64(y)+0.5-p.horizon), leastDrop)
}

// fixedDepth is planeDepth in 16.16 fixed point.
func (p *projection) fixedDepth(y int) uint32 { return uint32(p.planeDepth(y)*kernel.Texel + 0.5) }

// A ray is the way that a column looks, seen from above, per unit of depth.
type ray struct {
	x, y  float64
	slope float64 // how far to the right of the line of sight
}

// length is the distance that it goes for each unit of depth.
func (r ray) length() float64 { return math.Sqrt(1 + r.slope*r.slope) }

func (p *projection) slope(x int) float64 {
	return (float64(p.leftEdge+2*x+1) - p.axis) / 2 * p.slopeStep
}

// ray returns the ray through the middle of column x.
func (p *projection) ray(x int) ray {
	slope := p.slope(x)
	return ray{x: p.frustum.Cos - slope*p.frustum.Sin, y: p.frustum.Sin + slope*p.frustum.Cos, slope: slope}
}

// row is where height z falls, at a depth where a cell measures scale pixels.
func (p *projection) row(z, scale float64) float64 { return p.horizon + (EyeHeight-z*p.rise)*scale }

// tallWalls reports whether a wall hides all that is behind it.
func (p *projection) tallWalls() bool { return geom.WallsReachEye(p.rise) }
