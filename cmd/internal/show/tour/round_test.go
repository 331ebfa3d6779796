package tour

import (
	"image"
	"math"
	"runtime"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/agent"
	"raymaze/assets"
	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage"
	"raymaze/cmd/internal/show/stage/stagetest"
)

func newTour(c stage.Config) *Tour { return New(withArt(c, assets.Choice{})) }

// anyConfig favours tiny mazes and full ones.
func anyConfig(t *rapid.T) Config {
	c := stage.Config{Seed: rapid.Uint64().Draw(t, "seed"), Counts: stage.AutoCounts}
	c.Grid.X = rapid.IntRange(1, 9).Draw(t, "width")
	c.Grid.Y = rapid.IntRange(max(3-c.Grid.X, 1), 9).Draw(t, "height")
	if rapid.Bool().Draw(t, "full") {
		area := c.Grid.X * c.Grid.Y
		free := area - 2
		c.Counts.Polyhedra = rapid.IntRange(0, free).Draw(t, "polyhedra")
		c.Counts.Logos = rapid.IntRange(0, free-c.Counts.Polyhedra).Draw(t, "logos")
		c.Counts.Rats = free - c.Counts.Polyhedra - c.Counts.Logos
		c.Counts.Panels = rapid.IntRange(0, 2*area+2).Draw(t, "panels")
	}
	config := withArt(c, assets.Choice{})
	config.Turns = rapid.SampledFrom([]agent.Turns{agent.Arc, agent.Pivot}).Draw(t, "turns")
	return config
}

// A snapshot is all that a frame would be drawn from.
type snapshot struct {
	round      int
	pose       agent.Pose
	roll, sunk float64
	occupants  string
	rats       agent.Pose // summed
}

func (t *Tour) snapshot() snapshot {
	var occupants []byte
	for i := range t.maze().Area() {
		occupants = append(occupants, '0'+byte(t.stage.Layout().OccupantOf(t.maze().CellAt(i))))
	}
	return snapshot{
		round: t.stage.Round(), pose: t.pose(), roll: t.roll(), sunk: t.sunk(),
		occupants: string(occupants), rats: t.moveRats(),
	}
}

// moveRats does to them what a frame would, and returns the sum of the poses of those in sight.
func (t *Tour) moveRats() (sum agent.Pose) {
	for _, rat := range t.stage.Rats() {
		sum = agent.Pose{X: sum.X + rat.X, Y: sum.Y + rat.Y, Heading: sum.Heading + rat.Heading}
	}
	return sum
}

func TestEveryRoundEndsAndTheStateDoesNotDependOnTheStepSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t)
		stepped, jumped := New(c), New(c)
		steps := rapid.SliceOfN(rapid.Int64Range(1e7, 5e9), 1, 9).Draw(t, "steps")
		var total time.Duration
		for i := 0; stepped.stage.Round() < 3; i++ {
			step := time.Duration(steps[i%len(steps)])
			stepped.Advance(step)
			stepped.moveRats()
			total += step
			if stepped.clock > time.Duration(6*stepped.maze().Area())*time.Second {
				t.Fatalf("round %d has lasted %v", stepped.stage.Round(), stepped.clock)
			}
		}
		jumped.Advance(total)
		if jumped.snapshot() != stepped.snapshot() {
			t.Fatalf("after %v:\n%+v in steps,\n%+v at once", total, stepped.snapshot(), jumped.snapshot())
		}
	})
}

func TestThePictureNeverJumpsEvenBetweenRounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tour := New(anyConfig(t))
		abandonAt := rapid.IntRange(0, 2000).Draw(t, "abandonAt")
		for i := 0; tour.stage.Round() < 2; i++ {
			if i == abandonAt {
				tour.Do(show.NewMaze)
			}
			was := snapshot{pose: tour.pose(), roll: tour.roll(), sunk: tour.sunk()}
			tour.Advance(10 * time.Millisecond)
			now := snapshot{pose: tour.pose(), roll: tour.roll(), sunk: tour.sunk()}
			// Floor and ceiling repeat from cell to cell, and are all that shows between rounds.
			moved := math.Hypot(math.Remainder(now.pose.X-was.pose.X, 1), math.Remainder(now.pose.Y-was.pose.Y, 1))
			turned := math.Abs(math.Remainder(now.pose.Heading-was.pose.Heading, 2*math.Pi))
			if moved > 0.015 || turned > 0.05 || math.Abs(now.roll-was.roll) > 0.04 || math.Abs(now.sunk-was.sunk) > 0.014 {
				t.Fatalf("in phase %d, from %+v to %+v", tour.phase, was, now)
			}
		}
	})
}

func TestTheSkyNeverTurnsBackBetweenRounds(t *testing.T) {
	tour := newTour(stage.Config{Seed: 1, Grid: image.Pt(2, 2)})
	for tour.stage.Round() < 2 {
		before := tour.stage.Scene().SkyTurn
		tour.Advance(time.Second)
		if after := tour.stage.Scene().SkyTurn; after <= before {
			t.Fatalf("in round %d it goes from %v to %v", tour.stage.Round(), before, after)
		}
	}
}

func TestEachSolidRollsTheViewOverOnceAndIsGone(t *testing.T) {
	for _, polyhedra := range []int{0, 30} {
		c := defaults
		c.Counts.Polyhedra = polyhedra
		tour := newTour(c)
		rolls := 0
		for tour.phase != sinking {
			was := tour.phase
			tour.Advance(50 * time.Millisecond)
			if was == rolling && tour.phase != rolling {
				rolls++
			}
			if want := float64(rolls%2) * math.Pi; tour.phase == walking && tour.roll() != want {
				t.Fatalf("after %d solids the roll is %v", rolls, tour.roll())
			}
		}
		left := len(tour.stage.Scene().Solids)
		if left+rolls != polyhedra || (polyhedra > 0 && rolls == 0) {
			t.Errorf("of %d solids, %d are left after %d rolls", polyhedra, left, rolls)
		}
	}
}

func TestADefaultRoundIsWorthWatching(t *testing.T) {
	tour := newTour(stage.Config{Seed: 7, Counts: stage.AutoCounts})
	for round := range 200 {
		var length time.Duration
		for tour.stage.Round() == round {
			length = tour.clock
			tour.Advance(time.Second)
		}
		if length < 30*time.Second || length > 4*time.Minute {
			t.Errorf("round %d lasts %v", round, length)
		}
	}
}

// isRepresentative reports whether the benchmark's stretch of that seed is one round, with two rolls and a meeting with the rat.
func isRepresentative(seed uint64) bool {
	const step = 50 * time.Millisecond
	tour := newTour(stage.Config{Seed: seed, Counts: stage.AutoCounts})
	rolls, metRat := 0, false
	for range bench.Length / step {
		was := tour.phase
		tour.Advance(step)
		if tour.phase == rolling && was != rolling {
			rolls++
		}
		rat := tour.moveRats() // there is only one
		if image.Pt(int(rat.X), int(rat.Y)) == image.Point(tour.walker.Cell()) {
			metRat = true
		}
	}
	hasJustEnded := tour.stage.Round() == 1 && tour.clock < time.Second/4
	return hasJustEnded && rolls == 2 && metRat
}

func TestTheBenchmarkCoversOneWholeRound(t *testing.T) {
	if isRepresentative(bench.Seed) {
		return
	}
	for seed := range uint64(5000) {
		if isRepresentative(seed) {
			t.Fatalf("the benchmark's seed no longer gives a whole round; %d does", seed)
		}
	}
	t.Error("the benchmark's seed no longer gives a whole round, and no other was found that does")
}

func heapInUse() int {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestAWeekGoesByWithoutDriftOrGrowth(t *testing.T) {
	stagetest.SkipIfShort(t)
	const week, step = 7 * 24 * time.Hour, 700*time.Millisecond + 1
	stepped, jumped := newTour(defaults), newTour(defaults)
	before := heapInUse()
	for range week / step {
		stepped.Advance(step)
		stepped.moveRats()
		pose := stepped.pose()
		x, y := stepped.walker.Cell().Centre()
		if math.Abs(pose.X-x) > 0.5 || math.Abs(pose.Y-y) > 0.5 {
			t.Fatalf("in round %d the camera has drifted to %v", stepped.stage.Round(), pose)
		}
	}
	if grown := heapInUse() - before; grown > 100_000 {
		t.Errorf("the heap grew by %d bytes", grown)
	}
	jumped.Advance(week / step * step)
	if jumped.snapshot() != stepped.snapshot() || stepped.stage.Round() < 3000 {
		t.Errorf("%+v in steps,\n%+v at once", stepped.snapshot(), jumped.snapshot())
	}
}
