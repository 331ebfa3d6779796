package stage

import (
	"image"
	"maps"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/agent"
	"raymaze/maze"
)

func TestFarRatsAreNotLateInComingIntoSight(t *testing.T) {
	const step = 50 * time.Millisecond
	l := layOut(Config{Seed: 1, Grid: image.Pt(400, 1), Counts: Counts{Rats: 100}}, false)
	viewer := agent.NewWalker(l.Start, agent.Arc)
	lazy, eager := newPack(l.rats, l.Maze.Area()), newPack(l.rats, l.Maze.Area())
	for now := step; now < 50*time.Second; now += step {
		viewer.Advance(step)
		clear(eager.due)
		got, want := lazy.inSight(viewer.Cell(), now), eager.inSight(viewer.Cell(), now)
		if !maps.Equal(maps.Collect(got), maps.Collect(want)) {
			t.Fatalf("at %v, other rats are in sight", now)
		}
	}
}

func TestAJumpPutsEachRatWhereWalkingWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		width, height := rapid.IntRange(2, 30).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height")
		m := maze.New(width, height, rapid.Uint64().Draw(t, "seed"))
		var starts []agent.Explorer
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 4*m.Area()-1), 1, 9).Draw(t, "places") {
			starts = append(starts, agent.NewExplorer(m, m.CellAt(i/4), maze.Directions[i%4]))
		}
		walked, jumped := newPack(starts, 0).rats, newPack(starts, 0).rats
		until := time.Duration(rapid.Int64Range(int64(time.Minute), int64(time.Hour)).Draw(t, "until"))
		jump(jumped, until)
		for i := range walked {
			left := until - jumped[i].walked
			if left < 0 || left > checkpointGap+3*time.Second {
				t.Fatalf("rat %d has %v left to walk", i, left)
			}
			walked[i].advanceTo(until)
			jumped[i].advanceTo(until)
			if walked[i] != jumped[i] {
				t.Fatalf("rat %d is at %v, not %v", i, jumped[i].Pose(), walked[i].Pose())
			}
		}
	})
}
