package stage

import (
	"math"

	"raymaze/agent"
	"raymaze/maze"
)

// A Face is a wall as seen from one of its two cells.
type Face struct {
	Cell maze.Cell
	Side maze.Direction
}

// A Site is the place of one panel: so many faces in a line, from the first that the right hand brushes.
type Site struct {
	Face
	Length int
	Number int // of its photo
}

// Faces yields those of the site, in order.
func (s Site) Faces(yield func(Face) bool) {
	face := s.Face
	for range s.Length {
		if !yield(face) {
			return
		}
		face.Cell = face.Cell.Next(s.along())
	}
}

// Front faces the middle of the site, from the middle of its corridor.
func (s Site) Front() agent.Pose {
	x, y := s.Cell.Centre()
	sin, cos := math.Sincos(s.along().Angle())
	toMiddle := float64(s.Length-1) / 2
	return agent.Pose{X: x + toMiddle*cos, Y: y + toMiddle*sin, Heading: s.Side.Angle()}
}

// along is the way that the right hand passes the site, which is to the left of one who faces it.
func (s Site) along() maze.Direction { return s.Side.Left() }

// shift is how far the middle of the site is to the right of that of its face in a cell.
func (s Site) shift(cell maze.Cell) float64 {
	return float64(cellsApart(cell, s.Cell)) - float64(s.Length-1)/2
}

// cellsApart is the distance between two cells along the axis on which it is greater.
func cellsApart(a, b maze.Cell) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }

// brushingOrder is, for each heading, the order in which the right hand meets the sides of a cell.
var brushingOrder = [4][3]maze.Direction{
	maze.East:  {maze.South, maze.East, maze.North},
	maze.South: {maze.West, maze.South, maze.East},
	maze.West:  {maze.North, maze.West, maze.South},
	maze.North: {maze.East, maze.North, maze.West},
}

// BrushedWalls returns the walls that the right hand brushes in a cell, for one who enters it on that heading.
// The caller must not change them.
func BrushedWalls(m *maze.Maze, cell maze.Cell, heading maze.Direction) []maze.Direction {
	order := brushingOrder[heading][:]
	for i, side := range order {
		if !m.Wall(cell, side) {
			return order[:i]
		}
	}
	return order
}

// isDeadEnd reports whether the only way out of the cell that e has just entered is back.
func isDeadEnd(m *maze.Maze, e agent.Explorer) bool {
	return len(BrushedWalls(m, e.Cell, e.Heading)) == 3
}
