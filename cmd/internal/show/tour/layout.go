package tour

import (
	"image"
	"iter"
	"math/rand/v2"

	"raymaze/agent"
	"raymaze/maze"
)

// An occupant is what floats in the middle of a cell.
type occupant uint8

const (
	nothing occupant = iota
	smiley
	logo
	firstSolid // and one more for each further shape
)

// A plan is what all the rounds' layouts have in common.
type plan struct {
	grid   image.Point
	counts Counts
	photos bool // the panels are numbered
	stops  int  // how many photos to hang for the camera to stop at, or Auto; with 0 the panels are scattered
}

// A layout is one round's maze, and what stands where in it.
type layout struct {
	maze      *maze.Maze
	start     agent.Explorer
	finish    agent.Explorer // as it arrives
	occupants []occupant     // for each cell
	rats      []agent.Explorer
	hanging
}

// newLayout lays out a maze. If it can, it starts the camera on the given
// heading, so that one round runs into the next without a turn.
func newLayout(p plan, random *rand.Rand, heading maze.Direction) *layout {
	m := maze.New(p.grid.X, p.grid.Y, random.Uint64())
	l := &layout{maze: m, occupants: make([]occupant, m.Area()), hanging: hanging{panels: make([]sides, m.Area())}}
	cells := make([]int32, m.Area())
	for i := range cells {
		cells[i] = int32(i)
	}
	shuffle := func() { random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] }) }
	placeFinish := func() { l.finish = l.deadEndAfter(int(float64(m.Area()) * (0.35 + 0.3*random.Float64()))) }

	shuffle()
	if p.stops != 0 {
		l.start = chooseStartNearRun(m, cells, heading)
		placeFinish()
		l.hangRuns(p)
	}
	if l.runs == nil {
		l.start = chooseStart(m, cells, heading)
		l.scatterPanels(cells, p, random)
		placeFinish()
	}
	l.occupants[m.Index(l.finish.Cell)] = smiley
	shuffle()
	if p.stops != 0 { // so that nothing floats before a photo
		bare := 0
		for i, cell := range cells {
			if l.panels[cell] == 0 {
				cells[bare], cells[i] = cell, cells[bare]
				bare++
			}
		}
	}
	l.placeObjects(cells, p.counts, random)
	return l
}

func chooseStart(m *maze.Maze, cells []int32, heading maze.Direction) agent.Explorer {
	for ; ; heading = heading.Right() {
		for _, i := range cells {
			if cell := m.CellAt(int(i)); !m.Wall(cell, heading) {
				return agent.NewExplorer(m, cell, heading)
			}
		}
	}
}

// explore yields the camera as it enters each cell, the first included, and whether it is new there.
// It ends when it has been everywhere.
func (l *layout) explore() iter.Seq2[agent.Explorer, bool] {
	return func(yield func(agent.Explorer, bool) bool) {
		seen := make([]bool, l.maze.Area())
		for e, left := l.start, len(seen); left > 0; e.Cross() {
			fresh := !seen[l.maze.Index(e.Cell)]
			if fresh {
				seen[l.maze.Index(e.Cell)] = true
				left--
			}
			if !yield(e, fresh) {
				return
			}
		}
	}
}

// deadEndAfter returns the camera in the first dead end that it finds after so many cells, or else in the last cell.
func (l *layout) deadEndAfter(cells int) (last agent.Explorer) {
	found := 0
	for e, fresh := range l.explore() {
		if !fresh {
			continue
		}
		last, found = e, found+1
		if found > max(cells, 2) && len(touched(l.maze, e.Cell, e.Heading)) == 3 {
			break
		}
	}
	return last
}

// placeObjects gives every rat, solid and logo a cell of its own. The one behind the Start sign is used last.
func (l *layout) placeObjects(cells []int32, counts Counts, random *rand.Rand) {
	ahead := l.start.Cell.Next(l.start.Heading)
	take := func() maze.Cell {
		for len(cells) > 0 {
			cell := l.maze.CellAt(int(cells[0]))
			cells = cells[1:]
			if cell != l.start.Cell && cell != l.finish.Cell && cell != ahead {
				return cell
			}
		}
		return ahead
	}
	first := random.IntN(len(shapes))
	for i := range counts.Polyhedra {
		l.occupants[l.maze.Index(take())] = firstSolid + occupant((first+i)%len(shapes))
	}
	for range counts.Logos {
		l.occupants[l.maze.Index(take())] = logo
	}
	for range counts.Rats {
		l.rats = append(l.rats, agent.NewExplorer(l.maze, take(), maze.Directions[random.IntN(4)]))
	}
}
