package raycast

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
)

// A dda is a digital differential analyser: it follows a ray from cell to cell. It always
// leaves by a side, even exactly at a corner, so no ray slips between two walls.
type dda struct {
	cell maze.Cell
	x, y gridLines
}

// gridLines are those of one direction that a ray crosses.
type gridLines struct {
	next, delta float64 // the depth of the next line, and from one to the next
	side        maze.Direction
	step        int
}

// newDDA starts at that depth.
func newDDA(eye *geom.Frustum, r ray, depth float64) (d dda) {
	d.cell.X, d.x = newGridLines(eye.X, r.x, depth, maze.East)
	d.cell.Y, d.y = newGridLines(eye.Y, r.y, depth, maze.South)
	return d
}

func newGridLines(eye, rate, depth float64, positive maze.Direction) (cell int, lines gridLines) {
	const parallel = 1e-12
	line := math.Floor(eye + rate*depth)
	switch {
	case rate > parallel:
		return int(line), gridLines{next: (line + 1 - eye) / rate, delta: 1 / rate, side: positive, step: 1}
	case rate < -parallel:
		return int(line), gridLines{next: (line - eye) / rate, delta: -1 / rate, side: positive.Back(), step: -1}
	}
	return int(line), gridLines{next: math.Inf(1)}
}

// step moves into the next cell, and returns the side left by and its depth.
func (d *dda) step() (side maze.Direction, depth float64) {
	lines, coordinate := &d.x, &d.cell.X
	if d.y.next < d.x.next {
		lines, coordinate = &d.y, &d.cell.Y
	}
	depth = lines.next
	lines.next += lines.delta
	*coordinate += lines.step
	return lines.side, depth
}
