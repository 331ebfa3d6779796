package raycast

import "math"

// A shadow is a soft disc on the floor, under a sprite or a solid.
type shadow struct {
	right, depth, radius float64
	darkness             float64 // in its middle
}

func (v *view) findShadows() {
	v.shadows = v.shadows[:0]
	add := func(x, y, z, radius float64) {
		if right, depth := v.relative(x, y); radius > 0 && v.mayShow(x, y, radius) {
			near := 1 - smaller(larger(farness(math.Hypot(right, depth)), 0), 1)
			v.shadows = append(v.shadows, shadow{right, depth, radius, v.Lighting.Shadows * (1 - z) * v.rise * near * v.Lighting.Clarity(depth)})
		}
	}
	for i := range v.Sprites {
		add(v.Sprites[i].X, v.Sprites[i].Y, v.Sprites[i].Z, v.Sprites[i].Shadow)
	}
	for i := range v.Solids {
		add(v.Solids[i].X, v.Solids[i].Y, v.Solids[i].Z, 1.5*v.Solids[i].Radius)
	}
}

func (s *strip) drawShadows() {
	a, b := s.columns[0].ray.slope, s.columns[len(s.columns)-1].ray.slope
	for i := range s.shadows {
		if d := &s.shadows[i]; between(d.right, d.depth, d.radius, min(a, b), max(a, b)) {
			for x := range s.columns {
				s.drawShadow(&s.columns[x], d)
			}
		}
	}
}

// drawShadow darkens the chord in which a column's ray crosses the disc.
func (s *strip) drawShadow(c *column, d *shadow) {
	stretch := 1 + c.ray.slope*c.ray.slope
	middle := (c.ray.slope*d.right + d.depth) / stretch
	inside := d.radius*d.radius - (d.right*d.right + d.depth*d.depth - stretch*middle*middle)
	if inside <= 0 || (s.tallWalls() && len(c.hits) > 0 && c.hits[0].depth < middle-d.radius) {
		return
	}
	half := math.Sqrt(inside / stretch)
	row := func(depth float64) float64 { return s.row(0, s.focal/larger(depth, minDepth)) }
	rows := span{row(middle + half), row(middle - half)}.clip(s.rows)
	if rows.empty() {
		return
	}
	from, to, perArea := nearest(rows.top), nearest(rows.bottom), 1/(d.radius*d.radius)
	for y := from; y < to; y++ {
		off := float64(s.depths[y])/texel - middle
		share := larger(inside-stretch*off*off, 0) * perArea
		s.layer[y] = uint32(255*d.darkness*share*share+0.5) << 24
	}
	s.kernels.Over(c.pixels[from:to], s.layer[from:], 256, 256)
}
