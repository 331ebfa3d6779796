package tour

import (
	"math/bits"
	"math/rand/v2"

	"raymaze/agent"
	"raymaze/maze"
)

const (
	// A run is faces in one straight line, which the right hand brushes one after another.
	// A photo that the camera stops at hangs on one, so that any of them may be a panorama.
	shortestRun, longestRun = 2, 3

	// maxStops ends a round of the largest maze after some hours.
	maxStops = 2000
)

// sides is a set of the sides of a cell.
type sides uint8

func (s sides) has(side maze.Direction) bool { return s>>side&1 != 0 }

type face struct {
	cell maze.Cell
	side maze.Direction
}

// A site is the place of one panel: so many faces, from the first that the right hand brushes.
type site struct {
	face
	length int
	number int // of its photo
}

// along is the way that the camera passes a site, which is to the left of one who faces it.
func (s site) along() maze.Direction { return s.side.Left() }

// shift is how far the middle of a site is to the right of that of its face in a cell.
func (s site) shift(cell maze.Cell) float64 {
	return float64(apart(cell, s.cell)) - float64(s.length-1)/2
}

func (s site) faces(yield func(face) bool) {
	for i, f := 0, s.face; i < s.length && yield(f); i++ {
		f.cell = f.cell.Next(s.along())
	}
}

// hanging is where the panels of a layout are. Photos are numbered in the order in which the camera reaches them.
type hanging struct {
	panels []sides // for each cell
	count  int

	firstNumbers []int32 // for each cell, where photos are scattered

	runs  []run // where they are not
	runAt map[face]site
}

// A run is a site, and where the finish goes if it is the last.
type run struct {
	site
	finish agent.Explorer
}

func (l *layout) siteAt(cell maze.Cell, side maze.Direction) (site, bool) {
	i := l.maze.Index(cell)
	switch s := (site{face: face{cell, side}, length: 1}); {
	case !l.panels[i].has(side):
		return site{}, false
	case l.runs != nil:
		return l.runAt[s.face], true
	case l.firstNumbers != nil:
		s.number = int(l.firstNumbers[i]) + bits.OnesCount8(uint8(l.panels[i]&(1<<side-1)))
		return s, true
	default:
		return s, true
	}
}

// touched returns the walls that the right hand brushes in a cell, for one who enters it on that heading.
func touched(m *maze.Maze, cell maze.Cell, heading maze.Direction) []maze.Direction {
	order := handOrder[heading][:]
	for i, side := range order {
		if !m.Wall(cell, side) {
			return order[:i]
		}
	}
	return order
}

var handOrder = func() (order [4][3]maze.Direction) {
	for _, heading := range maze.Directions {
		order[heading] = [3]maze.Direction{heading.Right(), heading, heading.Left()}
	}
	return order
}()

// scatterPanels hangs them at random, and gives no cell a second until all have one.
func (l *layout) scatterPanels(cells []int32, p plan, random *rand.Rand) {
	for i := 0; l.count < p.counts.Panels; i = (i + 1) % len(cells) {
		panels, first := &l.panels[cells[i]], random.IntN(4)
		for turn := range 4 {
			if side := maze.Directions[(first+turn)%4]; !panels.has(side) && l.maze.Wall(l.maze.CellAt(int(cells[i])), side) {
				*panels |= 1 << side
				l.count++
				break
			}
		}
	}
	if !p.photos {
		return
	}
	l.firstNumbers = make([]int32, l.maze.Area())
	number := 0
	for e, fresh := range l.explore() {
		if i := l.maze.Index(e.Cell); fresh {
			l.firstNumbers[i] = int32(number)
			number += bits.OnesCount8(uint8(l.panels[i]))
		}
	}
}

// runFrom returns the run that begins in the cell which e has just entered, if there is one.
// None begins in a dead end, where the camera would pass the photo before it stopped.
func runFrom(m *maze.Maze, e agent.Explorer) (site, bool) {
	walls := touched(m, e.Cell, e.Heading)
	if len(walls) == 0 || len(walls) == 3 {
		return site{}, false
	}
	s := site{face: face{e.Cell, walls[len(walls)-1]}, length: 1}
	for cell := e.Cell; s.length < longestRun && !m.Wall(cell, s.along()) && m.Wall(cell.Next(s.along()), s.side); s.length++ {
		cell = cell.Next(s.along())
	}
	return s, s.length >= shortestRun
}

// firstStop is how many cells from the start the first photo may be. The Start sign is in the one before.
const firstStop = 2

// chooseStartNearRun makes sure, where the maze allows, that the first photo is not far off.
func chooseStartNearRun(m *maze.Maze, cells []int32, heading maze.Direction) agent.Explorer {
	for i := range min(len(cells), 100) {
		start := chooseStart(m, cells[i:], heading)
		ahead := start
		for range firstStop {
			ahead.Cross()
		}
		if _, ok := runFrom(m, ahead); ok {
			return start
		}
	}
	return chooseStart(m, cells, heading)
}

// hangRuns puts a photo on each run on the way to the finish. If that is too few for the plan, it hangs none.
func (l *layout) hangRuns(p plan) {
	var runs []run
	busy, whole := firstStop+1, 0 // the cells until a run may begin; the runs that have a finish
	for e, fresh := range l.explore() {
		if busy--; fresh {
			for ; whole < len(runs) && (whole < len(runs)-1 || busy <= 0); whole++ {
				runs[whole].finish = e
			}
		}
		if e.Cell == l.finish.Cell || whole >= maxStops {
			break
		}
		if s, ok := runFrom(l.maze, e); ok && busy <= 0 {
			s.number, busy = len(runs), s.length
			runs = append(runs, run{site: s})
		}
	}
	if whole == 0 || whole < p.stops {
		return
	}
	l.runs, l.count, l.runAt = runs[:whole], whole, map[face]site{}
	for _, r := range l.runs {
		for f := range r.faces {
			l.panels[l.maze.Index(f.cell)] |= 1 << f.side
			l.runAt[f] = r.site
		}
	}
	if p.stops != Auto {
		l.keepRuns(p.stops)
	} else if whole >= maxStops {
		l.keepRuns(maxStops - 1)
	}
}

// keepRuns takes down all but the first n, and brings the finish forward to follow them.
func (l *layout) keepRuns(n int) {
	if n >= len(l.runs) {
		return
	}
	for _, r := range l.runs[n:] {
		for f := range r.faces {
			l.panels[l.maze.Index(f.cell)] &^= 1 << f.side
		}
	}
	l.occupants[l.maze.Index(l.finish.Cell)] = nothing
	l.runs, l.count, l.finish = l.runs[:n], n, l.runs[n-1].finish
	l.occupants[l.maze.Index(l.finish.Cell)] = smiley
}
