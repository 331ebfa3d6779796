package raycast

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// Along a wall, level lines slope. Where columns are far apart they would turn into
// steps, unless each column blurs them over as many rows as they move before the next.

// slantBlur is how many times the slant a texture is blurred over. It makes up for the bias towards sharp levels.
const slantBlur = 1.1

// slant is by how many rows the steepest line of a wall that is in sight moves from one column to the next.
func slant(p *projection, c *column, h *hit) float64 {
	facing, turn := c.ray.y, p.frustum.Cos
	if h.face.Side == maze.East || h.face.Side == maze.West {
		facing, turn = c.ray.x, p.frustum.Sin
	}
	offHorizon := geom.Smaller(EyeHeight*h.scale, p.reach)
	return offHorizon * math.Abs(turn/facing*p.slopeStep) * c.pitch
}

// softenEdges blurs the top and the foot of each column's wall.
func softenEdges(p *projection, s *strip) {
	const most = 16 // rows; a wall that is steeper is seen edge-on
	for x := range s.columns {
		c := &s.columns[x]
		if len(c.hits) == 0 {
			continue
		}
		wall := &c.hits[0]
		if spread := geom.Smaller(slant(p, c, wall), most); spread > 1 {
			softenEdge(c.pixels, wall.rows.top, spread, s.rows)
			softenEdge(c.pixels, wall.rows.bottom, spread, s.rows)
		}
	}
}

// softenEdge blends from the last row before a ramp to the first after it.
func softenEdge(pixels []uint32, edge, spread float64, visible interval) {
	ramp := interval{top: edge - spread/2, bottom: edge + spread/2}
	if ramp.top-1 < visible.top || ramp.bottom+1 > visible.bottom {
		return
	}
	from, to := int(ramp.top), ceil(ramp.bottom)
	above, below := pixels[from-1], pixels[to]
	for y := from; y < to; y++ {
		share := (float64(y) + 0.5 - ramp.top) / spread
		pixels[y] = kernel.Lerp(above, below, kernel.MixWeight(share))
	}
}
