package raycast

import "raymaze/raycast/internal/geom"

// A caster finds the walls that each column shows.
type caster struct {
	projection *projection
	walls      *wallSet

	hits []hit // of all the columns of a strip
}

// reserve makes room for the hits of sinking walls, so that they allocate nothing.
func (c *caster) reserve() {
	const hitsToAColumn = 32
	c.hits = make([]hit, 0, hitsToAColumn*stripWidth)
}

// cast gives each column its place, its ray and its hits.
func (c *caster) cast(s *strip) {
	c.hits = c.hits[:0]
	firstStep := s.left / s.pitch
	for i := range s.columns {
		col := &s.columns[i]
		col.x, col.pitch = firstStep+i, float64(s.pitch)
		col.ray = c.projection.ray(s.left + i*s.pitch)
		col.pixels = s.pixels[i*s.stride:][:s.stride]
	}
	first, last := &s.columns[0], &s.columns[len(s.columns)-1]
	first.hits = c.castRay(first.ray)
	if last != first {
		last.hits = c.castRay(last.ray)
	}
	c.castBetween(s.columns)
}

// castBetween does so for the columns between the first and the last. If those two show nothing but the
// same face, so do all: every wall joins the outer one, so none can stand alone between two rays.
func (c *caster) castBetween(columns []column) {
	n := len(columns) - 1
	if n < 2 {
		return
	}
	first, last := columns[0].hits, columns[n].hits
	if !c.showOneFace(first, last) {
		columns[n/2].hits = c.castRay(columns[n/2].ray)
		c.castBetween(columns[:n/2+1])
		c.castBetween(columns[n/2:])
		return
	}
	step := (last[0].scale - first[0].scale) / float64(n) // along a plane, the scale changes evenly
	for x := 1; x < n; x++ {
		c.addHit(first[0].face, first[0].scale+float64(x)*step)
		columns[x].hits = c.hits[len(c.hits)-1:]
	}
}

// showOneFace reports whether two columns show the same face and nothing else, each at its true depth.
func (c *caster) showOneFace(a, b []hit) bool {
	if !c.projection.tallWalls() || len(a) != 1 || len(b) != 1 {
		return false
	}
	return a[0].face == b[0].face && geom.Smaller(a[0].depth, b[0].depth) >= 2*minDepth
}

func (c *caster) addHit(face geom.WallFace, scale float64) {
	p := c.projection
	rows := interval{top: p.row(WallHeight, scale), bottom: p.row(0, scale)}
	opaqueFrom := c.walls.opaqueFrom(rows)
	c.hits = append(c.hits, hit{face: face, depth: p.focal / scale, scale: scale, rows: rows, opaqueFrom: opaqueFrom})
}

// castRay returns the walls that r shows, from near to far. That is one wall,
// unless they are lower than the eye.
func (c *caster) castRay(r ray) []hit {
	const (
		minGain     = 1.5  // how many rows a low wall must show above the last to be worth drawing
		minRowsLeft = 0.75 // between a wall's top and the horizon, for any more to be looked for
		worthAJump  = 3    // cells that are quicker to jump than to step over
	)
	p, m := c.projection, c.walls.maze
	first := len(c.hits)
	clearance := (EyeHeight - WallHeight*p.rise) * p.focal // rows from the horizon down to a top at depth 1
	d := newDDA(&p.frustum, r, 0)
	skipUntil := 0.0
	for p.rise > 0 && m.Contains(d.cell) {
		cell := d.cell
		side, depth := d.step()
		if depth < skipUntil || !m.Wall(cell, side) {
			continue
		}
		depth = geom.Larger(depth, minDepth)
		c.addHit(geom.WallFace{Cell: cell, Side: side}, p.focal/depth)

		// Far walls crowd towards the horizon. Skipping those that add next to
		// nothing makes the cost follow the rows, not the size of the maze.
		rowsLeft := clearance / depth
		if rowsLeft < minRowsLeft {
			break
		}
		skipUntil = clearance / geom.Larger(rowsLeft-minGain, rowsLeft/2)
		if skipUntil > depth+worthAJump {
			d = newDDA(&p.frustum, r, skipUntil)
		}
	}
	return c.hits[first:]
}
