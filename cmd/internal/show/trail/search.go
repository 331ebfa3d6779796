package trail

import (
	"image"

	"raymaze/agent"
	"raymaze/maze"
)

// A mark is what the explorer knows of a cell.
type mark uint8

const (
	unseen mark = iota
	live        // on the way back to the start
	dead        // backed out of
)

type note struct {
	mark  mark
	back  maze.Direction // towards the start
	depth int32          // steps from the start
}

// A search is the explorer's notes on a maze. In a maze without loops, keeping a
// hand on the wall is a depth-first search: a cell seen before is the way back.
type search struct {
	maze      *maze.Maze
	notes     []note
	cellsLeft int            // that are unseen
	moves     int            // made so far
	from      maze.Cell      // the cell last arrived in
	explorer  agent.Explorer // in the cell being moved to
}

func newSearch(m *maze.Maze, start maze.Cell) *search {
	s := &search{
		maze:      m,
		notes:     make([]note, m.Area()),
		cellsLeft: m.Area() - 1,
		from:      start,
		explorer:  agent.NewExplorer(m, start, maze.East),
	}
	s.note(start).mark = live
	s.explorer.Cross()
	return s
}

func (s *search) note(c maze.Cell) *note { return &s.notes[s.maze.Index(c)] }

// arrive completes the move, and sets off on the next unless every cell has been seen.
func (s *search) arrive() {
	to := s.explorer.Cell
	s.moves++
	if s.note(to).mark == unseen {
		*s.note(to) = note{mark: live, back: s.explorer.Heading.Back(), depth: s.note(s.from).depth + 1}
		s.cellsLeft--
	}
	s.from = to
	if s.cellsLeft > 0 {
		s.explorer.Cross()
		if s.note(s.explorer.Cell).mark != unseen {
			s.note(s.from).mark = dead
		}
	}
}

// moving returns the two cells that the head is between.
func (s *search) moving() image.Rectangle {
	r := image.Rect(s.from.X, s.from.Y, s.explorer.Cell.X, s.explorer.Cell.Y)
	r.Max = r.Max.Add(image.Pt(1, 1))
	return r
}

// tip returns the last live cell, and which way and how far beyond it the head is when the move is that far through.
func (s *search) tip(progress float64) (maze.Cell, maze.Direction, float64) {
	if s.note(s.from).mark == dead {
		return s.explorer.Cell, s.explorer.Heading.Back(), 1 - progress
	}
	return s.from, s.explorer.Heading, progress
}
