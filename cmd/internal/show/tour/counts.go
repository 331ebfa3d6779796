package tour

import (
	"cmp"
	"fmt"
	"image"
)

// Auto stands for a count that follows the area of the maze.
const Auto = -1

// Counts say how many of each object stand in a maze.
type Counts struct{ Rats, Polyhedra, Logos, Panels int }

// AutoCounts leaves every count to the show.
var AutoCounts = Counts{Auto, Auto, Auto, Auto}

// gridOrDefault gives the zero grid its meaning.
func gridOrDefault(grid image.Point) image.Point { return cmp.Or(grid, image.Pt(12, 12)) }

// room is the number of cells besides the start and the finish, and of wall faces.
func room(grid image.Point) (cells, faces int) {
	return grid.X*grid.Y - 2, 2*grid.X*grid.Y + 2
}

// asked is the number of cells that the counts which are not automatic need.
func (c Counts) asked() int { return max(c.Rats, 0) + max(c.Polyhedra, 0) + max(c.Logos, 0) }

// resolved replaces each automatic count by one that follows the area, as far as there is room.
func (c Counts) resolved(grid image.Point) Counts {
	free, _ := room(grid)
	free -= c.asked()
	share := func(per144 int) int { return (per144*grid.X*grid.Y + 72) / 144 }
	resolve := func(count *int, auto int) {
		if *count == Auto {
			*count = min(auto, free)
			free -= *count
		}
	}
	resolve(&c.Rats, max(share(1), 1))
	resolve(&c.Polyhedra, share(6))
	resolve(&c.Logos, share(3))
	if c.Panels == Auto {
		c.Panels = max(share(10), 1)
	}
	return c
}

// plan works out the counts, and how photos are hung.
func (c Config) plan() plan {
	p := plan{grid: gridOrDefault(c.Grid), counts: c.Counts, photos: c.Album != nil && c.Counts.Panels != 0}
	if p.photos && p.counts.Polyhedra == Auto {
		p.counts.Polyhedra = 0
	}
	if p.photos && c.Linger > 0 {
		p.stops = c.Counts.Panels
	}
	p.counts = p.counts.resolved(p.grid)
	return p
}

// CheckCells reports more rats, polyhedra and logos than a maze of that size has cells for.
func (c Counts) CheckCells(grid image.Point) error {
	grid = gridOrDefault(grid)
	if cells, _ := room(grid); c.asked() > cells {
		return fmt.Errorf("a %dx%d maze has room for %d rats, polyhedra and logos in all, not %d", grid.X, grid.Y, cells, c.asked())
	}
	return nil
}

// CheckPanels reports more panels than a maze of that size has wall faces for.
func (c Counts) CheckPanels(grid image.Point) error {
	grid = gridOrDefault(grid)
	if _, faces := room(grid); c.Panels > faces {
		return fmt.Errorf("a %dx%d maze has room for %d panels, not %d", grid.X, grid.Y, faces, c.Panels)
	}
	return nil
}
