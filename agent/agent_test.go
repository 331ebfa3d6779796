package agent_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/agent"
	"raymaze/maze"
)

func anyExplorer(t *rapid.T) (*maze.Maze, agent.Explorer) {
	width := rapid.IntRange(2, 12).Draw(t, "width")
	height := rapid.IntRange(1, 12).Draw(t, "height")
	m := maze.New(width, height, rapid.Uint64().Draw(t, "seed"))
	cell := m.CellAt(rapid.IntRange(0, m.Area()-1).Draw(t, "cell"))
	return m, agent.NewExplorer(m, cell, rapid.SampledFrom(maze.Directions[:]).Draw(t, "heading"))
}

var anyTurns = rapid.SampledFrom([]agent.Turns{agent.Arc, agent.Pivot})

func TestTheExplorerUsesEachPassageOnceEachWay(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, e := anyExplorer(t)
		start := e.Cell
		used := map[[2]maze.Cell]bool{}
		visited := map[maze.Cell]bool{}
		for range 2 * (m.Area() - 1) {
			from := e.Cell
			e.Cross()
			if m.Wall(from, e.Heading) || from.Next(e.Heading) != e.Cell || used[[2]maze.Cell{from, e.Cell}] {
				t.Fatalf("went from %v to %v through a wall, or twice", from, e.Cell)
			}
			used[[2]maze.Cell{from, e.Cell}], visited[e.Cell] = true, true
		}
		if len(visited) != m.Area() || e.Cell != start {
			t.Fatalf("visited %d of %d cells and ended at %v, not %v", len(visited), m.Area(), e.Cell, start)
		}
	})
}

func TestADeadEndIsTwoRightTurns(t *testing.T) {
	e := agent.NewExplorer(maze.New(2, 1, 0), maze.Cell{}, maze.East)
	got := []agent.Move{e.Step(), e.Step(), e.Step(), e.Step()}
	if want := []agent.Move{agent.Forward, agent.TurnRight, agent.TurnRight, agent.Forward}; !slices.Equal(got, want) {
		t.Fatalf("moves are %v, want %v", got, want)
	}
}

func TestThePoseDoesNotDependOnTheStepSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, e := anyExplorer(t)
		stepped := agent.NewWalker(e, anyTurns.Draw(t, "turns"))
		jumped, total := stepped, time.Duration(0)
		for _, step := range rapid.SliceOf(rapid.Int64Range(0, 3e9)).Draw(t, "steps") {
			stepped.Advance(time.Duration(step))
			total += time.Duration(step)
		}
		jumped.Advance(total)
		if jumped.Pose() != stepped.Pose() {
			t.Fatalf("after %v: %v in steps, %v at once", total, stepped.Pose(), jumped.Pose())
		}
	})
}

func TestArcsAndPivotsTakeTheExplorersRoute(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, e := anyExplorer(t)
		w := agent.NewWalker(e, anyTurns.Draw(t, "turns"))
		for range 100 {
			w.Cross()
			e.Cross()
			if w.Cell() != e.Cell {
				t.Fatalf("the walker entered %v, the explorer %v", w.Cell(), e.Cell)
			}
		}
	})
}

func TestCrossStopsAtTheInstantOfEnteringAnotherCell(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, e := anyExplorer(t)
		w := agent.NewWalker(e, anyTurns.Draw(t, "turns"))
		w.Advance(time.Duration(rapid.Int64Range(0, 5e9).Draw(t, "start")))
		crossed, from := w, w.Cell()
		w.Advance(crossed.Cross() - time.Nanosecond)
		if w.Cell() != from {
			t.Fatalf("it had left %v already", from)
		}
		w.Advance(time.Nanosecond)
		if w.Cell() == from || w.Pose() != crossed.Pose() {
			t.Fatalf("after as long it is at %v, not %v", w.Pose(), crossed.Pose())
		}
	})
}

func TestAWalkerNeverJumpsOrCrossesAWallHoweverItIsSteered(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m, e := anyExplorer(t)
		w := agent.NewWalker(e, anyTurns.Draw(t, "turns"))
		for range 20 {
			for range rapid.IntRange(0, 300).Draw(t, "ticks") {
				was, cell := w.Pose(), w.Cell()
				w.Advance(10 * time.Millisecond)
				now := w.Pose()
				moved := math.Hypot(now.X-was.X, now.Y-was.Y)
				turned := math.Abs(math.Remainder(now.Heading-was.Heading, 2*math.Pi))
				if moved > 0.0141 || turned > 0.045 {
					t.Fatalf("jumped from %v to %v", was, now)
				}
				for _, side := range maze.Directions {
					if w.Cell() == cell.Next(side) && m.Wall(cell, side) {
						t.Fatalf("crossed the %v wall of %v", side, cell)
					}
				}
			}
			resume := func(agent.Move) { w.Resume() }
			act := rapid.SampledFrom([]func(agent.Move){w.Press, w.Release, resume}).Draw(t, "act")
			act(agent.Move(rapid.IntRange(0, 3).Draw(t, "move")))
		}
	})
}

func TestASteeredWalkerWaitsAndThenExploresAgain(t *testing.T) {
	w := agent.NewWalker(agent.NewExplorer(maze.New(9, 1, 0), maze.Cell{X: 4}, maze.East), agent.Arc)
	w.Press(agent.Backward)
	w.Release(agent.Backward)
	w.Advance(4 * time.Second)
	if want := (agent.Pose{X: 4.5, Y: 0.5}); w.Pose() != want {
		t.Fatalf("waiting at %v, want %v", w.Pose(), want)
	}
	w.Resume()
	w.Advance(3 * time.Second)
	if w.Pose().X < 5 {
		t.Fatalf("still at %v", w.Pose())
	}
}

func TestEveryTapCountsAndAHeldMoveRepeatsUntilReleased(t *testing.T) {
	w := agent.NewWalker(agent.NewExplorer(maze.New(30, 1, 0), maze.Cell{X: 20}, maze.East), agent.Arc)
	for range 2 {
		w.Press(agent.TurnLeft)
		w.Release(agent.TurnLeft)
	}
	w.Press(agent.Forward)
	w.Advance(10 * time.Second)
	w.Release(agent.Forward)
	released := w.Pose()
	w.Advance(10 * time.Second)
	if released.X > 13 || released.X-w.Pose().X > 1 || w.Pose().Heading != math.Pi {
		t.Fatalf("released at %v, and stopped at %v", released, w.Pose())
	}
}

func Example() {
	corridor := maze.New(3, 1, 0)
	walker := agent.NewWalker(agent.NewExplorer(corridor, maze.Cell{}, maze.East), agent.Arc)
	for range 4 {
		walker.Advance(time.Second)
		pose := walker.Pose()
		fmt.Printf("x %.2f, facing %.0f degrees\n", pose.X, pose.Heading*180/math.Pi)
	}
	// Output:
	// x 1.65, facing 0 degrees
	// x 2.50, facing 20 degrees
	// x 2.47, facing 180 degrees
	// x 1.19, facing 180 degrees
}
