// Package trail is the 2D show, after David Bau's "Maze" for the NeXT: a path
// snakes through a maze that nobody has seen, and maps it on the way.
package trail

import (
	"context"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"time"

	"raymaze/cmd/internal/show"
	"raymaze/maze"
)

const (
	// A maze that fills the screen has about this many cells, and takes about this long.
	autoCells = 600
	autoTime  = 100 * time.Second
	// longestStep keeps the head moving in a small frame, which has few cells.
	longestStep = time.Second / 2

	holdTime = 3 * time.Second
	fadeTime = 1500 * time.Millisecond
)

// A Config says what a trail is like.
type Config struct {
	Seed   uint64
	Grid   image.Point // cells across and down; zero to fill the frame
	Colour Colour
	Size   image.Point // of the frame that the first maze is made for
}

// A Colour is that of the path.
type Colour struct {
	Rainbow bool
	RGB     uint32
}

// A Trail is a show.Show.
type Trail struct {
	config Config
	random *rand.Rand
	size   image.Point // of the latest frame

	search   *search
	stepTime time.Duration
	elapsed  time.Duration // of the step, or since the search ended
	ended    bool
}

// New returns a trail at the start of its first maze.
func New(c Config) *Trail {
	t := &Trail{config: c, random: rand.New(rand.NewPCG(c.Seed, 0)), size: c.Size}
	t.begin()
	return t
}

// CheckGrid reports a grid that is too fine to draw in a frame of that size.
func CheckGrid(grid, size image.Point) error {
	most := size.Sub(image.Pt(1, 1)).Div(minCell)
	if grid.X <= most.X && grid.Y <= most.Y {
		return nil
	}
	remedy := fmt.Sprintf("use at most --maze %dx%d", most.X, most.Y)
	if most.X*most.Y < 2 {
		remedy = "use a larger --size"
	}
	return fmt.Errorf("a %dx%d maze is too fine for %dx%d pixels in 2d; %s", grid.X, grid.Y, size.X, size.Y, remedy)
}

func (t *Trail) begin() {
	grid := t.config.Grid
	t.stepTime = stepTimeFor(autoCells)
	if grid == (image.Point{}) {
		grid = gridToFill(t.size)
		t.stepTime = min(stepTimeFor(grid.X*grid.Y), longestStep)
	}
	m := maze.New(grid.X, grid.Y, t.random.Uint64())
	t.search = newSearch(m, m.CellAt(t.random.IntN(m.Area())))
	t.elapsed, t.ended = 0, false
}

// stepTimeFor is the pace at which so many cells take about autoTime. A search enters most cells twice.
func stepTimeFor(cells int) time.Duration { return autoTime / time.Duration(2*cells) }

// gridToFill returns about autoCells square cells for a frame of that size, with a margin round them.
func gridToFill(size image.Point) image.Point {
	cell := max(int(math.Sqrt(float64(size.X*size.Y)/autoCells)), 2*minCell)
	margins := image.Pt(cell/2, cell/2)
	grid := size.Sub(margins).Div(cell)
	return image.Pt(max(grid.X, 2), max(grid.Y, 1))
}

// Advance implements show.Show.
func (t *Trail) Advance(d time.Duration) {
	for d >= t.remaining() {
		d -= t.remaining()
		if t.ended {
			t.begin()
		} else {
			t.search.arrive()
			t.elapsed = 0
			t.ended = t.search.cellsLeft == 0
		}
	}
	t.elapsed += d
}

// remaining is the time until the head arrives in a cell or, once the search has ended, until the next maze.
func (t *Trail) remaining() time.Duration {
	if t.ended {
		return holdTime + fadeTime - t.elapsed
	}
	return t.stepTime - t.elapsed
}

// AwaitStart implements show.Show. A trail needs no files.
func (*Trail) AwaitStart(context.Context) error { return nil }

// SetSpeed implements show.Show. All of a trail follows the speed.
func (*Trail) SetSpeed(float64) {}

// Presentable implements show.Show. A map is so from when a third of it is drawn until it fades.
func (t *Trail) Presentable() bool {
	if t.ended {
		return t.elapsed <= holdTime
	}
	return 3*t.search.cellsLeft <= 2*t.search.maze.Area()
}

// Keys implements show.Show.
func (*Trail) Keys() string { return "" }

// Do implements show.Show.
func (t *Trail) Do(c show.Command) {
	if c == show.NewMaze {
		t.begin()
	}
}

// Close implements show.Show.
func (*Trail) Close() {}
