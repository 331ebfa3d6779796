// Package maze makes perfect mazes: grids in which exactly one route joins any
// two cells.
//
// Seen from above, X runs east and Y runs south. Lengths are in cells, so cell
// {X, Y} covers the square from (X, Y) to (X+1, Y+1).
package maze

import "math/rand/v2"

// A Maze is a grid of cells with four walls each. It never changes, so any
// number of goroutines may read it.
type Maze struct {
	width, height int
	open          []uint8 // per cell, one bit for each side that has no wall
}

// New carves a maze by random depth-first search. One seed gives one maze on
// every platform. New panics unless width and height are at least 1.
func New(width, height int, seed uint64) *Maze {
	if width < 1 || height < 1 {
		panic("maze: width and height must be at least 1")
	}
	m := &Maze{width: width, height: height, open: make([]uint8, width*height)}
	random := rand.New(rand.NewPCG(seed, 0))
	cell := m.CellAt(random.IntN(m.Area()))
	var wayBack []Direction
	for {
		sides, n := m.unvisited(cell)
		switch {
		case n > 0:
			side := sides[random.IntN(n)]
			m.open[m.Index(cell)] |= 1 << side
			cell = cell.Next(side)
			m.open[m.Index(cell)] |= 1 << side.Back()
			wayBack = append(wayBack, side.Back())
		case len(wayBack) > 0:
			last := len(wayBack) - 1
			cell = cell.Next(wayBack[last])
			wayBack = wayBack[:last]
		default:
			return m
		}
	}
}

// unvisited lists the sides of c beyond which lies a cell still walled all round.
func (m *Maze) unvisited(c Cell) (sides [4]Direction, n int) {
	for _, side := range Directions {
		if next := c.Next(side); m.Contains(next) && m.open[m.Index(next)] == 0 {
			sides[n] = side
			n++
		}
	}
	return sides, n
}

// Size is the number of cells across and down.
func (m *Maze) Size() (width, height int) { return m.width, m.height }

// Area is the number of cells.
func (m *Maze) Area() int { return len(m.open) }

// Contains reports whether c is in the maze.
func (m *Maze) Contains(c Cell) bool {
	return uint(c.X) < uint(m.width) && uint(c.Y) < uint(m.height)
}

// Index numbers the cells from 0 to Area-1, row by row.
func (m *Maze) Index(c Cell) int { return c.Y*m.width + c.X }

// CellAt is the inverse of Index.
func (m *Maze) CellAt(index int) Cell { return Cell{X: index % m.width, Y: index / m.width} }

// Wall reports whether c, which must be in the maze, has a wall on that side.
func (m *Maze) Wall(c Cell, side Direction) bool {
	return m.open[m.Index(c)]&(1<<side) == 0
}
