package options

import (
	"fmt"
	"image"
)

// Counts say how many of each thing stand in a 3D maze.
type Counts struct{ Rats, Polyhedra, Logos, Panels int }

// Grid is the size of the 3D maze.
func (o *Options) Grid() image.Point {
	if o.Maze == (image.Point{}) {
		return image.Pt(12, 12)
	}
	return o.Maze
}

// room is the number of cells besides the start and the finish, and of wall faces.
func room(grid image.Point) (cells, faces int) {
	return grid.X*grid.Y - 2, 2*grid.X*grid.Y + 2
}

// asked is the number of cells that the counts which are not automatic need.
func (c Counts) asked() int { return max(c.Rats, 0) + max(c.Polyhedra, 0) + max(c.Logos, 0) }

// Settle replaces each automatic count by one that follows the area, as far as there is room.
func (c Counts) Settle(grid image.Point) Counts {
	free, _ := room(grid)
	free -= c.asked()
	share := func(per144 int) int { return (per144*grid.X*grid.Y + 72) / 144 }
	settle := func(count *int, auto int) {
		if *count == Auto {
			*count = min(auto, free)
			free -= *count
		}
	}
	settle(&c.Rats, max(share(1), 1))
	settle(&c.Polyhedra, share(6))
	settle(&c.Logos, share(3))
	if c.Panels == Auto {
		c.Panels = max(share(10), 1)
	}
	return c
}

// checkCounts puts counts that cannot fit back to automatic.
func (o *Options) checkCounts() (problems []error) {
	const mend = "ask for fewer, or for a larger --maze"
	grid, c := o.Grid(), &o.Counts
	cells, faces := room(grid)
	if c.asked() > cells {
		err := fmt.Errorf("a %dx%d maze has room for %d rats, polyhedra and logos in all, not %d; %s", grid.X, grid.Y, cells, c.asked(), mend)
		problems = append(problems, o.Blame(err, "rats", "polyhedra", "logos"))
		for _, count := range []*int{&c.Rats, &c.Logos, &c.Polyhedra} {
			if *count > 0 {
				*count = Auto
			}
		}
	}
	if c.Panels > faces {
		err := fmt.Errorf("a %dx%d maze has room for %d panels, not %d; %s", grid.X, grid.Y, faces, c.Panels, mend)
		problems = append(problems, o.Blame(err, "panels"))
		c.Panels = Auto
	}
	return problems
}
