package tour

import (
	"image"
	"math/rand/v2"

	"raymaze/agent"
	"raymaze/assets/album"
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

// A layout is one round's maze, and what stands where in it.
type layout struct {
	maze      *maze.Maze
	start     agent.Explorer
	finish    agent.Explorer // as it arrives
	occupants []occupant     // for each cell
	panels    [][4]uint8     // for each side of each cell: 0, or 1 more than the number of its photo
	rats      []agent.Explorer
}

// newLayout lays out a maze. If it can, it starts the camera on the given
// heading, so that one round runs into the next without a turn.
func newLayout(grid image.Point, counts Counts, random *rand.Rand, heading maze.Direction) *layout {
	m := maze.New(grid.X, grid.Y, random.Uint64())
	l := &layout{maze: m, occupants: make([]occupant, m.Area()), panels: make([][4]uint8, m.Area())}
	cells := make([]int32, m.Area())
	for i := range cells {
		cells[i] = int32(i)
	}
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })

	l.start = chooseStart(m, cells, heading)
	l.hangPanels(cells, counts.Panels, random)
	l.explore(int(float64(m.Area()) * (0.35 + 0.3*random.Float64())))
	l.occupants[m.Index(l.finish.Cell)] = smiley
	random.Shuffle(len(cells), func(i, j int) { cells[i], cells[j] = cells[j], cells[i] })
	l.placeObjects(cells, counts, random)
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

// hangPanels gives no cell a second panel until all have one.
func (l *layout) hangPanels(cells []int32, n int, random *rand.Rand) {
	for i := 0; n > 0; i = (i + 1) % len(cells) {
		panels, first := &l.panels[cells[i]], random.IntN(4)
		for turn := range 4 {
			if side := maze.Directions[(first+turn)%4]; panels[side] == 0 && l.maze.Wall(l.maze.CellAt(int(cells[i])), side) {
				panels[side] = 1
				n--
				break
			}
		}
	}
}

// explore goes where the camera will. It puts the finish in the first dead end
// that is found after so many cells, and numbers the panels in the order in which
// they are passed, which is the order in which their photos are decoded.
func (l *layout) explore(finishAfter int) {
	seen, photo, placed := make([]bool, l.maze.Area()), 0, false
	for e, found := l.start, 0; found < len(seen); e.Cross() {
		i := l.maze.Index(e.Cell)
		if seen[i] {
			continue
		}
		seen[i] = true
		found++
		walls := 0
		for _, side := range maze.Directions {
			if l.maze.Wall(e.Cell, side) {
				walls++
			}
			if l.panels[i][side] != 0 {
				l.panels[i][side] = uint8(1 + photo%album.MaxPhotos)
				photo++
			}
		}
		if !placed && (found == len(seen) || (walls == 3 && found > max(finishAfter, 2))) {
			l.finish, placed = e, true
		}
	}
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
