package light

import "raymaze/maze"

// A gridRay is a ray seen from above, in coordinates across the grid lines of one direction and along them.
type gridRay struct {
	across, along         float64 // where it starts
	acrossRate, alongRate float64
}

// leadsAway reports whether leaving a cell by that side goes no nearer to origin. A straight line from origin always does so.
func leadsAway(origin, cell maze.Cell, side maze.Direction) bool {
	step := maze.Cell{}.Next(side)
	return (cell.X-origin.X)*step.X+(cell.Y-origin.Y)*step.Y >= 0
}

// gapSquared is the square of the shortest distance between two cells.
func gapSquared(a, b maze.Cell) int {
	x := max(a.X-b.X-1, b.X-a.X-1, 0)
	y := max(a.Y-b.Y-1, b.Y-a.Y-1, 0)
	return x*x + y*y
}
