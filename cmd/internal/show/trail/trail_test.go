package trail

import (
	"image"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/cmd/internal/show"
	"raymaze/maze"
	"raymaze/raycast"
)

// A viewed trail has a renderer.
type viewed struct {
	*Trail
	renderer show.Renderer
}

func newViewed(c Config) viewed {
	trail := New(c)
	return viewed{Trail: trail, renderer: trail.NewRenderer(show.Viewport{})}
}

// Draw draws region and the damage.
func (v viewed) Draw(frame raycast.Frame, region image.Rectangle) image.Rectangle {
	return v.renderer.Draw(frame, region.Union(v.renderer.Damage(frame.Bounds().Size())))
}

var rainbow, orange = Colour{Rainbow: true}, Colour{RGB: 0xff8000}

// anyTrail returns a way to make one trail again and again, and a frame that fits it.
func anyTrail(t *rapid.T) (func() viewed, raycast.Frame) {
	c := Config{Seed: rapid.Uint64().Draw(t, "seed")}
	c.Colour = rapid.SampledFrom([]Colour{rainbow, orange}).Draw(t, "colour")
	c.Grid = image.Pt(rapid.IntRange(2, 8).Draw(t, "columns"), rapid.IntRange(1, 8).Draw(t, "rows"))
	cell := rapid.IntRange(minCell, 30).Draw(t, "cell")
	spare := image.Pt(rapid.IntRange(1, 9).Draw(t, "spareX"), rapid.IntRange(1, 9).Draw(t, "spareY"))
	c.Size = c.Grid.Mul(cell).Add(spare)
	if err := CheckGrid(c.Grid, c.Size); err != nil {
		t.Fatal(err)
	}
	return func() viewed { return newViewed(c) }, raycast.NewFrame(c.Size.X, c.Size.Y)
}

func TestTheWayBackHasTheChosenColourAndDeadEndsAreDim(t *testing.T) {
	trail := newViewed(Config{Seed: 1, Grid: image.Pt(9, 9), Colour: orange})
	frame := raycast.NewFrame(300, 300)
	trail.Advance(10 * time.Second)
	trail.Draw(frame, frame.Bounds())
	colours := map[mark]uint32{unseen: 0, live: 0xff8000, dead: 0x4c2600}
	m := trail.search.maze
	seen := map[mark]bool{}
	for i, n := range trail.search.notes {
		cell := m.CellAt(i)
		x, y := newGeometry(m, frame.Bounds().Size()).centre(cell)
		if image.Point(cell).In(trail.search.moving().Inset(-1)) {
			continue // it is in the head's glow
		}
		seen[n.mark] = true
		if got, want := frame.Row(int(y))[int(x)], colours[n.mark]; got != want {
			t.Errorf("%v is %06x, want %06x", cell, got, want)
		}
	}
	if len(seen) != 3 {
		t.Errorf("the only marks are %v", seen)
	}
}

// rightFirst lists the cells in the order of a recursive search that tries right, ahead, left and back.
func rightFirst(m *maze.Maze, cell maze.Cell, heading maze.Direction, order []maze.Cell) []maze.Cell {
	order = append(order, cell)
	for _, way := range []maze.Direction{heading.Right(), heading, heading.Left(), heading.Back()} {
		if !m.Wall(cell, way) && !slices.Contains(order, cell.Next(way)) {
			order = rightFirst(m, cell.Next(way), way, order)
		}
	}
	return order
}

func TestCellsAreMappedRightFirstAndWallsShowOnlyOnceSeen(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		newTrail, frame := anyTrail(t)
		trail := newTrail()
		m, visited := trail.search.maze, []maze.Cell{trail.search.from}
		want := rightFirst(m, trail.search.from, trail.search.explorer.Heading.Left(), nil)
		trail.Draw(frame, frame.Bounds())
		for {
			if !slices.Contains(visited, trail.search.from) {
				visited = append(visited, trail.search.from)
			}
			requireWalls(t, frame, m, visited)
			if trail.ended {
				break
			}
			trail.Advance(trail.stepTime)
			trail.Draw(frame, image.Rectangle{})
		}
		if !slices.Equal(visited, want) || len(visited) != m.Area() {
			t.Fatalf("visited %v, want %v", visited, want)
		}
	})
}

// requireWalls checks the middle of each side of each cell. There, only a wall is pale.
func requireWalls(t *rapid.T, frame raycast.Frame, m *maze.Maze, visited []maze.Cell) {
	p := newGeometry(m, frame.Bounds().Size())
	for i := range m.Area() {
		for _, side := range maze.Directions {
			cell := m.CellAt(i)
			wall := p.wallOn(cell, side)
			middle := wall.Min.Add(wall.Max).Div(2)
			if !wall.In(frame.Bounds()) {
				t.Fatalf("the %v wall of %v is outside the frame", side, cell)
			}
			pixel := frame.Row(middle.Y)[middle.X]
			drawn := min(uint8(pixel), uint8(pixel>>8), uint8(pixel>>16)) > 110
			isBesideVisited := slices.Contains(visited, cell) || slices.Contains(visited, cell.Next(side))
			if seen := m.Wall(cell, side) && isBesideVisited; drawn != seen {
				t.Fatalf("the %v side of %v: %06x, though seen is %v", side, cell, pixel, seen)
			}
		}
	}
}

func TestDrawingStepByStepGivesTheSamePixelsAsJumping(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		newTrail, frame := anyTrail(t)
		stepped, total := newTrail(), time.Duration(0)
		stepped.Draw(frame, frame.Bounds())
		shortOrLong := rapid.OneOf(rapid.Int64Range(0, 1e8), rapid.Int64Range(1e8, 2e9))
		for _, step := range rapid.SliceOfN(shortOrLong, 20, 60).Draw(t, "steps") {
			before := slices.Clone(frame.Pix)
			stepped.Advance(time.Duration(step))
			changed := stepped.Draw(frame, image.Rectangle{})
			total += time.Duration(step)

			jumped, want := newTrail(), raycast.NewFrame(frame.Width, frame.Height)
			jumped.Advance(total)
			jumped.Draw(want, want.Bounds())
			for i, pixel := range frame.Pix {
				at := image.Pt(i%frame.Width, i/frame.Width)
				if pixel != want.Pix[i] {
					t.Fatalf("after %v, pixel %v is %06x, want %06x", total, at, pixel, want.Pix[i])
				}
				if pixel != before[i] && !at.In(changed) {
					t.Fatalf("after %v, pixel %v has changed outside %v", total, at, changed)
				}
			}
		}
	})
}

func TestAFrameCostsOnlyWhatChanged(t *testing.T) {
	trail := newViewed(Config{Seed: 1, Grid: image.Pt(400, 250)})
	frame := raycast.NewFrame(1920, 1080)
	trail.Draw(frame, frame.Bounds())
	for range 1000 {
		trail.Advance(time.Second / 60)
		changed := trail.Draw(frame, image.Rectangle{})
		if changed.Empty() || max(changed.Dx(), changed.Dy()) > 6*minCell {
			t.Fatalf("a frame changed %v", changed)
		}
	}
	for !trail.ended {
		trail.Advance(time.Second)
	}
	trail.Draw(frame, image.Rectangle{})
	trail.Advance(time.Second)
	if !trail.Draw(frame, image.Rectangle{}).Empty() {
		t.Error("the finished map was drawn again while it held")
	}
}

func TestSquareCellsFillAnyScreenForAMinuteOrTwo(t *testing.T) {
	for _, size := range []image.Point{{152, 112}, {1920, 1080}, {1080, 1920}, {5120, 1440}, {7680, 4320}} {
		trail := New(Config{Seed: 1, Size: size})
		p, lasted := newGeometry(trail.search.maze, size), time.Duration(0)
		for ; !trail.ended; lasted += time.Second {
			trail.Advance(time.Second)
		}
		if max(p.origin.X, p.origin.Y) > p.cell || lasted < 55*time.Second || lasted > 2*time.Minute {
			t.Errorf("at %v the geometry is %+v, and a maze takes %v", size, p, lasted)
		}
	}
}

func TestAResizeLosesNothing(t *testing.T) {
	trail := newViewed(Config{Seed: 1, Colour: rainbow, Size: image.Pt(640, 480)})
	before := raycast.NewFrame(640, 480)
	trail.Advance(30 * time.Second)
	trail.Draw(before, before.Bounds())
	var frame raycast.Frame
	for _, size := range []image.Point{image.Pt(1, 1), image.Pt(50, 900), image.Pt(640, 480)} {
		frame = raycast.NewFrame(size.X, size.Y)
		trail.Draw(frame, frame.Bounds())
	}
	if !slices.Equal(frame.Pix, before.Pix) {
		t.Error("the picture differs after resizing there and back")
	}
}

func TestAFinishedMapFadesAndNStartsAnotherAtOnce(t *testing.T) {
	trail := newViewed(Config{Grid: image.Pt(2, 1), Colour: orange})
	frame := raycast.NewFrame(60, 30)
	for _, step := range []struct {
		after     time.Duration
		brightest uint32
	}{
		{after: trail.stepTime + holdTime, brightest: 0xffffff},
		{after: fadeTime / 2, brightest: 0x808080},
	} {
		trail.Advance(step.after)
		trail.Draw(frame, image.Rectangle{})
		if got := slices.Max(frame.Pix); got != step.brightest {
			t.Errorf("the brightest pixel is %06x, want %06x", got, step.brightest)
		}
	}
	trail.Do(show.NewMaze)
	if trail.ended {
		t.Error("N did not start a maze")
	}
}

func TestTwoMonitorsShowTheHalvesOfOneMap(t *testing.T) {
	trail := newViewed(Config{Colour: rainbow, Size: image.Pt(400, 200)})
	want := raycast.NewFrame(400, 200)
	trail.Advance(time.Minute)
	trail.Draw(want, want.Bounds())
	layout := []image.Rectangle{image.Rect(0, 0, 250, 200), image.Rect(250, 50, 400, 200)}
	for i, monitor := range layout {
		got := raycast.NewFrame(monitor.Dx(), monitor.Dy())
		trail.NewRenderer(show.Viewport{Layout: layout, Index: i}).Draw(got, got.Bounds())
		for y := range got.Height {
			if !slices.Equal(got.Row(y), want.Row(monitor.Min.Y + y)[monitor.Min.X:monitor.Max.X]) {
				t.Fatalf("row %d of monitor %d differs", y, i)
			}
		}
	}
}

func TestAMapIsPresentableOnceThereIsSomeOfItAndUntilItFades(t *testing.T) {
	trail := New(Config{Seed: 1, Size: image.Pt(320, 180)})
	if trail.Presentable() {
		t.Error("it is so while it is blank")
	}
	for !trail.ended {
		trail.Advance(trail.remaining())
	}
	if !trail.Presentable() {
		t.Error("it is not so when it is finished")
	}
	trail.Advance(holdTime + fadeTime/2)
	if trail.Presentable() {
		t.Error("it is so while it fades")
	}
}
