package stage

import (
	"fmt"
	"image"
)

// Auto stands for a count that follows the area of the maze.
const Auto = -1

const defaultSide = 12

// Counts say how many of each object stand in a maze.
type Counts struct{ Rats, Polyhedra, Logos, Panels int }

// AutoCounts leaves every count to the show.
var AutoCounts = Counts{Rats: Auto, Polyhedra: Auto, Logos: Auto, Panels: Auto}

// defaultCounts are what Auto means in a maze of the default size.
var defaultCounts = Counts{Rats: 1, Polyhedra: 6, Logos: 3, Panels: 10}

// gridOrDefault gives the zero grid its meaning.
func gridOrDefault(grid image.Point) image.Point {
	if grid == (image.Point{}) {
		return image.Pt(defaultSide, defaultSide)
	}
	return grid
}

// freeCells is the number of cells besides the start and the finish.
func freeCells(grid image.Point) int { return grid.X*grid.Y - 2 }

// wallFaces is the number of cells' sides that have a wall, in a maze without loops.
func wallFaces(grid image.Point) int { return 2*grid.X*grid.Y + 2 }

// cellsAskedFor is the number of cells that the counts which are not automatic need.
func (c Counts) cellsAskedFor() int { return max(c.Rats, 0) + max(c.Polyhedra, 0) + max(c.Logos, 0) }

// resolved replaces each automatic count by one that follows the area, as far as there is room.
func (c Counts) resolved(grid image.Point) Counts {
	const defaultArea = defaultSide * defaultSide
	byArea := func(count int) int { return (count*grid.X*grid.Y + defaultArea/2) / defaultArea }
	free := freeCells(grid) - c.cellsAskedFor()
	resolve := func(count *int, auto int) {
		if *count == Auto {
			*count = min(auto, free)
			free -= *count
		}
	}
	resolve(&c.Rats, max(byArea(defaultCounts.Rats), 1))
	resolve(&c.Polyhedra, byArea(defaultCounts.Polyhedra))
	resolve(&c.Logos, byArea(defaultCounts.Logos))
	if c.Panels == Auto {
		c.Panels = max(byArea(defaultCounts.Panels), 1)
	}
	return c
}

// CheckCells reports more rats, polyhedra and logos than a maze of that size has cells for.
func (c Counts) CheckCells(grid image.Point) error {
	grid = gridOrDefault(grid)
	if c.cellsAskedFor() > freeCells(grid) {
		return fmt.Errorf("a %dx%d maze has room for %d rats, polyhedra and logos in all, not %d",
			grid.X, grid.Y, freeCells(grid), c.cellsAskedFor())
	}
	return nil
}

// CheckPanels reports more panels than a maze of that size has wall faces for.
func (c Counts) CheckPanels(grid image.Point) error {
	grid = gridOrDefault(grid)
	if c.Panels > wallFaces(grid) {
		return fmt.Errorf("a %dx%d maze has room for %d panels, not %d", grid.X, grid.Y, wallFaces(grid), c.Panels)
	}
	return nil
}
