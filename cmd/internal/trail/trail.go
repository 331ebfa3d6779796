// Package trail is the 2D show, after David Bau's "Maze" for the NeXT: a path
// snakes through a maze that nobody has seen, and maps it on the way.
package trail

import (
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"time"

	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/maze"
	"raymaze/raycast"
)

const (
	// A maze that fills the screen has about this many cells, and takes about this long.
	autoCells = 600
	autoTime  = 100 * time.Second

	holdTime = 3 * time.Second
	fadeTime = 1500 * time.Millisecond
)

// A Trail is a show.Show.
type Trail struct {
	grid   image.Point // zero to fill the screen
	colour options.Color
	random *rand.Rand
	size   image.Point // of the latest frame

	search   *search
	stepTime time.Duration
	elapsed  time.Duration // of the step, or since the search ended
	ended    bool

	dirty      image.Rectangle // the cells that have changed since the last frame
	drawnLevel float64         // the brightness of the last frame; 0 if it showed another maze
}

// New returns a trail for a frame of that size.
func New(o *options.Options, seed uint64, size image.Point) *Trail {
	t := &Trail{grid: o.Maze, colour: o.Color, random: rand.New(rand.NewPCG(seed, 0)), size: size}
	t.begin()
	return t
}

// CheckGrid reports a grid that is too fine to draw in a frame of that size.
func CheckGrid(grid, size image.Point) error {
	most := size.Sub(image.Pt(1, 1)).Div(minCell)
	if grid.X <= most.X && grid.Y <= most.Y {
		return nil
	}
	mend := fmt.Sprintf("use at most --maze %dx%d", most.X, most.Y)
	if most.X*most.Y < 2 {
		mend = "use a larger --size"
	}
	return fmt.Errorf("a %dx%d maze is too fine for %dx%d pixels in 2d; %s", grid.X, grid.Y, size.X, size.Y, mend)
}

func (t *Trail) begin() {
	grid := t.grid
	t.stepTime = autoTime / (2 * autoCells)
	if grid == (image.Point{}) {
		cell := max(int(math.Sqrt(float64(t.size.X*t.size.Y)/autoCells)), 2*minCell)
		grid = t.size.Sub(image.Pt(cell, cell).Div(2)).Div(cell)
		grid = image.Pt(max(grid.X, 2), max(grid.Y, 1))
		t.stepTime = min(autoTime/time.Duration(2*grid.X*grid.Y), time.Second/2)
	}
	m := maze.New(grid.X, grid.Y, t.random.Uint64())
	t.search = newSearch(m, m.CellAt(t.random.IntN(m.Area())))
	t.elapsed, t.ended, t.drawnLevel = 0, false, 0
}

// Advance implements show.Show.
func (t *Trail) Advance(d time.Duration) {
	for d > 0 {
		length := holdTime + fadeTime
		if !t.ended {
			length, t.dirty = t.stepTime, t.dirty.Union(t.search.moving())
		}
		step := min(d, length-t.elapsed)
		d, t.elapsed = d-step, t.elapsed+step
		if t.elapsed < length {
			return
		}
		if t.ended {
			t.begin()
			continue
		}
		t.search.arrive()
		t.elapsed, t.ended = 0, t.search.unseen == 0
	}
}

// Draw implements show.Show.
func (t *Trail) Draw(frame raycast.Frame, stale image.Rectangle) image.Rectangle {
	t.size = frame.Bounds().Size()
	p := painter{frame: frame, search: t.search, plan: newPlan(t.search.maze, t.size), colour: t.colour, level: 1}
	if t.ended {
		p.level = 1 - float64(max(t.elapsed-holdTime, 0))/float64(fadeTime)
	} else {
		p.progress = float64(t.elapsed) / float64(t.stepTime)
	}
	p.clip = stale
	if p.level != t.drawnLevel {
		p.clip = frame.Bounds()
	} else if !t.dirty.Empty() {
		p.clip = stale.Union(p.pixels(t.dirty.Inset(-1))).Intersect(frame.Bounds())
	}
	t.dirty, t.drawnLevel = image.Rectangle{}, p.level
	if !p.clip.Empty() {
		p.paint()
	}
	return p.clip
}

// Do implements show.Show.
func (t *Trail) Do(c show.Command) {
	if c == show.NewMaze {
		t.begin()
	}
}

// Close implements show.Show.
func (t *Trail) Close() {}
