package stage

import (
	"image"
	"iter"
	"math/rand/v2"

	"raymaze/agent"
	"raymaze/maze"
)

// An Occupant is what floats in the middle of a cell.
type Occupant uint8

// The occupants.
const (
	Nothing Occupant = iota
	Smiley
	Logo
	firstSolid // and one more for each further shape
)

// IsSolid reports whether o is one of the polyhedra.
func (o Occupant) IsSolid() bool { return o >= firstSolid }

// A plan is what all the rounds' layouts have in common.
type plan struct {
	grid   image.Point
	counts Counts
	photos bool // the panels are numbered
	stops  int  // how many photos to hang for the camera to stop at, or Auto; with 0 the panels are scattered
}

func newPlan(c Config, hasGallery bool) plan {
	p := plan{grid: gridOrDefault(c.Grid), counts: c.Counts, photos: hasGallery && c.Counts.Panels != 0}
	if p.photos && p.counts.Polyhedra == Auto {
		p.counts.Polyhedra = 0 // so that no photo is seen upside down
	}
	if p.photos && c.Linger > 0 {
		p.stops = c.Counts.Panels
	}
	p.counts = p.counts.resolved(p.grid)
	return p
}

// A Layout is one round's maze, and what stands where in it. Only its stage changes it.
type Layout struct {
	Maze   *maze.Maze
	Start  agent.Explorer
	Finish agent.Explorer // as it arrives by the right-hand rule

	occupants []Occupant // for each cell
	rats      []agent.Explorer
	hanging
}

// OccupantOf returns what floats in a cell.
func (l *Layout) OccupantOf(cell maze.Cell) Occupant { return l.occupants[l.Maze.Index(cell)] }

func (l *Layout) setOccupant(cell maze.Cell, o Occupant) { l.occupants[l.Maze.Index(cell)] = o }

// RemoveOccupant empties a cell for the rest of the round.
func (s *Stage) RemoveOccupant(cell maze.Cell) {
	s.layout.setOccupant(cell, Nothing)
	s.version++
}

// newLayout lays out a maze. If it can, it starts the camera on the given
// heading, so that one round runs into the next without a turn.
func newLayout(p plan, random *rand.Rand, heading maze.Direction) *Layout {
	m := maze.New(p.grid.X, p.grid.Y, random.Uint64())
	l := &Layout{Maze: m, occupants: make([]Occupant, m.Area()), hanging: hanging{panels: make([]sideSet, m.Area())}}
	cells := make([]int32, m.Area())
	for i := range cells {
		cells[i] = int32(i)
	}

	shuffle(cells, random)
	if p.stops != 0 {
		l.Start = chooseStartNearStop(m, cells, heading)
		l.Finish = l.chooseFinish(random)
		l.hangStops(p.stops)
	}
	if l.stops == nil {
		l.Start = chooseStart(m, cells, heading)
		l.scatterPanels(cells, p.counts.Panels, random)
		if p.photos {
			l.numberScatteredPanels()
		}
		l.Finish = l.chooseFinish(random)
	}
	l.setOccupant(l.Finish.Cell, Smiley)

	shuffle(cells, random)
	if p.stops != 0 {
		l.putBareCellsFirst(cells) // so that nothing floats before a photo
	}
	l.placeObjects(cells, p.counts, random)
	return l
}

func shuffle(cells []int32, random *rand.Rand) {
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
}

// chooseStart takes the first of the cells that is open on that heading, or failing that on another.
func chooseStart(m *maze.Maze, cells []int32, heading maze.Direction) agent.Explorer {
	for {
		for _, i := range cells {
			if cell := m.CellAt(int(i)); !m.Wall(cell, heading) {
				return agent.NewExplorer(m, cell, heading)
			}
		}
		heading = heading.Right()
	}
}

// chooseFinish takes the first dead end that the walk finds once it has seen about half of the maze, or else its last cell.
func (l *Layout) chooseFinish(random *rand.Rand) agent.Explorer {
	const leastShare, shareRange = 0.35, 0.3
	share := leastShare + shareRange*random.Float64()
	cellsToSee := max(int(float64(l.Maze.Area())*share), 2)

	var finish agent.Explorer
	seen := 0
	for e, isNew := range l.explore() {
		if !isNew {
			continue
		}
		finish = e
		seen++
		if seen > cellsToSee && isDeadEnd(l.Maze, e) {
			break
		}
	}
	return finish
}

// explore yields the right-hand walk as it enters each cell, the first included, and whether it is new there.
// It ends when it has been everywhere.
func (l *Layout) explore() iter.Seq2[agent.Explorer, bool] {
	return func(yield func(agent.Explorer, bool) bool) {
		seen := make([]bool, l.Maze.Area())
		unseen := len(seen)
		for e := l.Start; unseen > 0; e.Cross() {
			i := l.Maze.Index(e.Cell)
			isNew := !seen[i]
			if isNew {
				seen[i] = true
				unseen--
			}
			if !yield(e, isNew) {
				return
			}
		}
	}
}

func (l *Layout) putBareCellsFirst(cells []int32) {
	bare := 0
	for i, cell := range cells {
		if l.panels[cell] == 0 {
			cells[bare], cells[i] = cell, cells[bare]
			bare++
		}
	}
}

// placeObjects gives every rat, solid and logo a cell of its own. The one behind the Start sign is used last.
func (l *Layout) placeObjects(cells []int32, counts Counts, random *rand.Rand) {
	behindSign := l.Start.Cell.Next(l.Start.Heading)
	takeCell := func() maze.Cell {
		for len(cells) > 0 {
			cell := l.Maze.CellAt(int(cells[0]))
			cells = cells[1:]
			if cell != l.Start.Cell && cell != l.Finish.Cell && cell != behindSign {
				return cell
			}
		}
		return behindSign
	}
	firstShape := random.IntN(len(shapes))
	for i := range counts.Polyhedra {
		l.setOccupant(takeCell(), firstSolid+Occupant((firstShape+i)%len(shapes)))
	}
	for range counts.Logos {
		l.setOccupant(takeCell(), Logo)
	}
	for range counts.Rats {
		heading := maze.Directions[random.IntN(len(maze.Directions))]
		l.rats = append(l.rats, agent.NewExplorer(l.Maze, takeCell(), heading))
	}
}
