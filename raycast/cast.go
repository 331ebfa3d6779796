package raycast

import (
	"math"

	"raymaze/maze"
)

// A hit is a wall that a ray meets.
type hit struct {
	depth float64
	scale float64 // pixels to a cell at that depth
	rows  span    // from the wall's top to its foot
	cell  maze.Cell
	side  maze.Direction
}

const (
	// minDepth keeps a wall that touches the eye to a finite size.
	minDepth = 1e-4
	// minGain is how many rows a low wall must show above the last to be worth drawing.
	minGain = 1.5
)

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
		scale := s.focal / depth
		s.hits = append(s.hits, hit{depth, scale, span{s.row(WallHeight, scale), s.row(0, scale)}, cell, side})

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
