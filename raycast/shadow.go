package raycast

import (
	"math"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
	"raymaze/raycast/internal/light"
)

// A shadow is a soft disc on the floor, under a sprite or a solid.
type shadow struct {
	right, depth, radius float64
	darkness             float64 // in its middle
}

// appendShadows adds those that may be in view, in a scene with Lighting.
func appendShadows(shadows []shadow, scene *Scene, p *projection) []shadow {
	const solidShadow = 1.5 // times its radius
	add := func(x, y, z, radius float64) {
		if radius <= 0 || !light.InReach(&p.frustum, x, y, radius) {
			return
		}
		right, depth := p.frustum.Relative(x, y)
		nearness := 1 - geom.Clamp(light.Farness(math.Hypot(right, depth)), 0, 1)
		darkness := scene.Lighting.Shadows * (1 - z) * p.rise * nearness * scene.Lighting.Clarity(depth)
		shadows = append(shadows, shadow{right: right, depth: depth, radius: radius, darkness: darkness})
	}
	for i := range scene.Sprites {
		s := &scene.Sprites[i]
		add(s.X, s.Y, s.Z, s.Shadow)
	}
	for i := range scene.Solids {
		s := &scene.Solids[i]
		add(s.X, s.Y, s.Z, solidShadow*s.Radius)
	}
	return shadows
}

// A shadowDrawer darkens the floor under objects.
type shadowDrawer struct {
	kernels    *kernel.Set
	projection *projection

	layer []uint32 // for each row
}

func (d *shadowDrawer) resize(stride int) { d.layer = make([]uint32, stride) }

func (d *shadowDrawer) draw(s *strip, shadows []shadow) {
	slopes := s.slopes()
	for i := range shadows {
		if disc := &shadows[i]; slopes.MayMeet(disc.right, disc.depth, disc.radius) {
			for x := range s.columns {
				d.drawChord(&s.columns[x], disc, s.rows)
			}
		}
	}
}

// drawChord darkens the chord in which a column's ray crosses the disc.
func (d *shadowDrawer) drawChord(c *column, disc *shadow, visible interval) {
	p := d.projection
	lengthSquared := 1 + c.ray.slope*c.ray.slope
	middle := (c.ray.slope*disc.right + disc.depth) / lengthSquared // a depth
	missSquared := disc.right*disc.right + disc.depth*disc.depth - lengthSquared*middle*middle
	halfChordSquared := disc.radius*disc.radius - missSquared
	behindWall := p.tallWalls() && len(c.hits) > 0 && c.hits[0].depth < middle-disc.radius
	if halfChordSquared <= 0 || behindWall {
		return
	}
	half := math.Sqrt(halfChordSquared / lengthSquared) // in depth
	row := func(depth float64) float64 { return p.row(0, p.focal/geom.Larger(depth, minDepth)) }
	rows := interval{top: row(middle + half), bottom: row(middle - half)}.clip(visible)
	if rows.empty() {
		return
	}
	from, to := nearest(rows.top), nearest(rows.bottom)
	perArea := 1 / (disc.radius * disc.radius)
	layer := d.layer[from:to]
	for i, depth := range p.depths[from:to] {
		offMiddle := float64(depth)/kernel.Texel - middle
		share := geom.Larger(halfChordSquared-lengthSquared*offMiddle*offMiddle, 0) * perArea
		layer[i] = uint32(255*disc.darkness*share*share+0.5) << 24
	}
	d.kernels.Over(c.pixels[from:to], layer, kernel.FactorOne, kernel.FactorOne)
}
