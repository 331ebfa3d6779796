package raycast

import (
	"math"

	"raymaze/maze"
)

// A hit is a wall that a ray meets.
type hit struct {
	face
	depth float64
	scale float64 // pixels to a cell at that depth
	rows  span    // from the wall's top to its foot
}

// A face is one side of a wall.
type face struct {
	cell maze.Cell
	side maze.Direction
}

const (
	// minDepth keeps a wall that touches the eye to a finite size.
	minDepth = 1e-4
	// minGain is how many rows a low wall must show above the last to be worth drawing.
	minGain = 1.5
)

// castColumns finds the walls of every column.
func (s *strip) castColumns() {
	s.hits = s.hits[:0]
	for x := range s.columns {
		c := &s.columns[x]
		c.x, c.ray, c.pixels = s.left+x, s.ray(s.left+x), s.pixels[x*s.stride:][:s.stride]
	}
	first, last := &s.columns[0], &s.columns[len(s.columns)-1]
	if first.hits = s.cast(first.ray); last != first {
		last.hits = s.cast(last.ray)
	}
	s.castBetween(s.columns)
}

// castBetween does so for the columns between the first and the last. If those two show nothing but the
// same face, so do all: every wall joins the outer one, so none can stand alone between two rays.
func (s *strip) castBetween(columns []column) {
	n := len(columns) - 1
	if n < 2 {
		return
	}
	a, b := columns[0].hits, columns[n].hits
	if !s.tallWalls() || len(a) != 1 || len(b) != 1 || a[0].face != b[0].face || min(a[0].depth, b[0].depth) < 2*minDepth {
		columns[n/2].hits = s.cast(columns[n/2].ray)
		s.castBetween(columns[:n/2+1])
		s.castBetween(columns[n/2:])
		return
	}
	scale, step := a[0].scale, (b[0].scale-a[0].scale)/float64(n) // along a plane, it changes evenly
	for x := 1; x < n; x++ {
		s.addHit(a[0].face, scale+float64(x)*step)
		columns[x].hits = s.hits[len(s.hits)-1:]
	}
}

// tallWalls reports whether a wall hides all that is behind it.
func (v *view) tallWalls() bool { return WallHeight*v.rise >= EyeHeight }

func (s *strip) addHit(f face, scale float64) {
	s.hits = append(s.hits, hit{f, s.focal / scale, scale, span{s.row(WallHeight, scale), s.row(0, scale)}})
}

// cast returns the walls that r shows, from near to far. That is one wall,
// unless they are lower than the eye.
func (s *strip) cast(r ray) []hit {
	first := len(s.hits)
	clearance := (EyeHeight - WallHeight*s.rise) * s.focal // rows from the horizon down to a top at depth 1
	d, from := newDDA(s.camera, r, 0), 0.0
	for s.rise > 0 && s.Maze.Contains(d.cell) {
		cell := d.cell
		side, depth := d.step()
		if depth < from || !s.Maze.Wall(cell, side) {
			continue
		}
		if depth < minDepth {
			depth = minDepth
		}
		s.addHit(face{cell, side}, s.focal/depth)

		// Far walls crowd towards the horizon. Skipping those that add next to
		// nothing makes the cost follow the rows, not the size of the maze.
		left := clearance / depth
		if left < 0.75 {
			break
		}
		from = clearance / larger(left-minGain, left/2)
		if from > depth+3 {
			d = newDDA(s.camera, r, from)
		}
	}
	return s.hits[first:]
}

// A dda is a digital differential analyser: it follows a ray from cell to cell. It always
// leaves by a side, even exactly at a corner, so no ray slips between two walls.
type dda struct {
	cell maze.Cell
	x, y axis
}

// An axis tracks the grid lines of one direction that a ray crosses.
type axis struct {
	next, delta float64 // the depth of the next line, and from one to the next
	side        maze.Direction
	step        int
}

func newDDA(c Camera, r ray, depth float64) (d dda) {
	d.cell.X, d.x = newAxis(c.X, r.x, depth, maze.East)
	d.cell.Y, d.y = newAxis(c.Y, r.y, depth, maze.South)
	return d
}

func newAxis(eye, rate, depth float64, positive maze.Direction) (cell int, a axis) {
	line := math.Floor(eye + rate*depth)
	switch {
	case rate > 1e-12:
		return int(line), axis{(line + 1 - eye) / rate, 1 / rate, positive, 1}
	case rate < -1e-12:
		return int(line), axis{(line - eye) / rate, -1 / rate, positive.Back(), -1}
	}
	return int(line), axis{next: math.Inf(1)}
}

// step moves into the next cell, and returns the side left by and its depth.
func (d *dda) step() (side maze.Direction, depth float64) {
	a, coordinate := &d.x, &d.cell.X
	if d.y.next < d.x.next {
		a, coordinate = &d.y, &d.cell.Y
	}
	depth = a.next
	a.next += a.delta
	*coordinate += a.step
	return a.side, depth
}
