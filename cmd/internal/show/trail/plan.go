package trail

import (
	"image"

	"raymaze/maze"
)

// minCell is the fewest pixels that hold a wall, a path and the gaps between them.
const minCell = 4

// leastCell does without the gaps, for a window that has shrunk since the maze began.
const leastCell = 2

// A plan places a maze in a frame. Everything is a whole number of pixels, so
// that all lines of a kind have one weight and sharp edges.
type plan struct {
	origin           image.Point // the outer corner of the first cell's walls
	cell, wall, path int         // from one cell to the next, and the widths of lines
}

func newPlan(m *maze.Maze, size image.Point) plan {
	columns, rows := m.Size()
	wallOf := func(cell int) int { return max((cell+8)/16, 1) }
	cell := min(size.X/columns, size.Y/rows)
	for columns*cell+wallOf(cell) > size.X || rows*cell+wallOf(cell) > size.Y {
		cell--
		if cell < leastCell {
			break
		}
	}
	p := plan{cell: max(cell, leastCell)}
	p.wall = wallOf(p.cell)
	inside := p.cell - p.wall
	p.path = inside - inside/3*2
	p.origin = size.Sub(image.Pt(columns*p.cell+p.wall, rows*p.cell+p.wall)).Div(2)
	return p
}

// pixels returns the area of some cells, with their walls.
func (p plan) pixels(cells image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: cells.Min.Mul(p.cell), Max: cells.Max.Mul(p.cell).Add(image.Pt(p.wall, p.wall))}.Add(p.origin)
}

// box returns the area of one cell, with its walls.
func (p plan) box(c maze.Cell) image.Rectangle { return p.pixels(image.Rect(c.X, c.Y, c.X+1, c.Y+1)) }

// cellsNear returns the cells whose walls or paths may reach into r.
func (p plan) cellsNear(r image.Rectangle) image.Rectangle {
	r = r.Sub(p.origin)
	return image.Rectangle{Min: r.Min.Div(p.cell), Max: r.Max.Div(p.cell)}.Inset(-2)
}

// centre returns the middle of a cell.
func (p plan) centre(c maze.Cell) (x, y float64) {
	box := p.box(c)
	return float64(box.Min.X+box.Max.X) / 2, float64(box.Min.Y+box.Max.Y) / 2
}

// wallOn returns the wall on one side of a cell, with the posts at both its ends.
func (p plan) wallOn(c maze.Cell, side maze.Direction) image.Rectangle {
	return p.box(c).Intersect(p.box(c.Next(side)))
}
