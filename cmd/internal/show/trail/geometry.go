package trail

import (
	"image"

	"raymaze/maze"
)

// minCell is the fewest pixels that hold a wall, a path and the gaps between them.
const minCell = 4

// leastCell does without the gaps, for a window that has shrunk since the maze began.
const leastCell = 2

// A geometry places a maze in a frame. Everything is a whole number of pixels, so
// that all lines of a kind have one weight and sharp edges.
type geometry struct {
	origin           image.Point // the outer corner of the first cell's walls
	cell, wall, path int         // from one cell to the next, and the widths of lines
}

// newGeometry takes the largest cells that fit, and centres the maze.
func newGeometry(m *maze.Maze, size image.Point) geometry {
	columns, rows := m.Size()
	spare := func(cell int) image.Point {
		return size.Sub(image.Pt(columns*cell+wallWidth(cell), rows*cell+wallWidth(cell)))
	}
	fits := func(cell int) bool { return spare(cell).X >= 0 && spare(cell).Y >= 0 }

	cell := max(min(size.X/columns, size.Y/rows), leastCell)
	for cell > leastCell && !fits(cell) {
		cell--
	}
	inside := cell - wallWidth(cell)
	gap := inside / 3
	return geometry{origin: spare(cell).Div(2), cell: cell, wall: wallWidth(cell), path: inside - 2*gap}
}

// wallWidth is a sixteenth of a cell, to the nearest pixel.
func wallWidth(cell int) int { return max((cell+8)/16, 1) }

// pixels returns the area of some cells, with their walls.
func (g geometry) pixels(cells image.Rectangle) image.Rectangle {
	area := image.Rectangle{Min: cells.Min.Mul(g.cell), Max: cells.Max.Mul(g.cell)}
	area.Max = area.Max.Add(image.Pt(g.wall, g.wall))
	return area.Add(g.origin)
}

// box returns the area of one cell, with its walls.
func (g geometry) box(c maze.Cell) image.Rectangle {
	return g.pixels(image.Rect(c.X, c.Y, c.X+1, c.Y+1))
}

// cellsNear returns the cells whose walls or paths may reach into r.
func (g geometry) cellsNear(r image.Rectangle) image.Rectangle {
	r = r.Sub(g.origin)
	return image.Rectangle{Min: r.Min.Div(g.cell), Max: r.Max.Div(g.cell)}.Inset(-2)
}

// centre returns the middle of a cell.
func (g geometry) centre(c maze.Cell) (x, y float64) {
	box := g.box(c)
	return float64(box.Min.X+box.Max.X) / 2, float64(box.Min.Y+box.Max.Y) / 2
}

// wallOn returns the wall on one side of a cell, with the posts at both its ends.
func (g geometry) wallOn(c maze.Cell, side maze.Direction) image.Rectangle {
	return g.box(c).Intersect(g.box(c.Next(side)))
}
