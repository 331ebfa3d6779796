package stage

import (
	"math/bits"
	"math/rand/v2"

	"raymaze/maze"
)

// A sideSet is some of the sides of a cell.
type sideSet uint8

func (s sideSet) has(side maze.Direction) bool { return s&(1<<side) != 0 }
func (s *sideSet) add(side maze.Direction)     { *s |= 1 << side }
func (s *sideSet) remove(side maze.Direction)  { *s &^= 1 << side }
func (s sideSet) count() int                   { return bits.OnesCount8(uint8(s)) }

// before returns those of the set that come earlier than side in maze.Directions.
func (s sideSet) before(side maze.Direction) sideSet { return s & (1<<side - 1) }

// hanging is where the panels of a layout are: either scattered, or at stops along the way.
// Photos are numbered in the order in which the right-hand walk reaches them.
type hanging struct {
	panels     []sideSet // for each cell
	panelCount int

	firstNumbers []int32 // for each cell, if photos are scattered

	stops  []stop // nil if the panels are scattered
	stopAt map[Face]Site
}

// Stops is how many photos hang along the way to the finish. It is 0 where the panels are scattered.
func (l *Layout) Stops() int { return len(l.stops) }

// SiteAt returns the site that a face is part of, if it has a panel.
func (l *Layout) SiteAt(cell maze.Cell, side maze.Direction) (Site, bool) {
	i := l.Maze.Index(cell)
	if !l.panels[i].has(side) {
		return Site{}, false
	}
	face := Face{Cell: cell, Side: side}
	if l.stops != nil {
		return l.stopAt[face], true
	}
	site := Site{Face: face, Length: 1}
	if l.firstNumbers != nil {
		site.Number = int(l.firstNumbers[i]) + l.panels[i].before(side).count()
	}
	return site, true
}

// scatterPanels hangs so many at random, and gives no cell a second until all have one.
func (l *Layout) scatterPanels(cells []int32, count int, random *rand.Rand) {
	for i := 0; l.panelCount < count; i = (i + 1) % len(cells) {
		cell := l.Maze.CellAt(int(cells[i]))
		first := maze.Directions[random.IntN(len(maze.Directions))]
		if side, ok := l.bareWall(cell, first); ok {
			l.panels[cells[i]].add(side)
			l.panelCount++
		}
	}
}

// bareWall returns the first wall of a cell that has no panel, going clockwise from that side.
func (l *Layout) bareWall(cell maze.Cell, side maze.Direction) (maze.Direction, bool) {
	for range maze.Directions {
		if l.Maze.Wall(cell, side) && !l.panels[l.Maze.Index(cell)].has(side) {
			return side, true
		}
		side = side.Right()
	}
	return 0, false
}

func (l *Layout) numberScatteredPanels() {
	l.firstNumbers = make([]int32, l.Maze.Area())
	number := 0
	for e, isNew := range l.explore() {
		if isNew {
			i := l.Maze.Index(e.Cell)
			l.firstNumbers[i] = int32(number)
			number += l.panels[i].count()
		}
	}
}
