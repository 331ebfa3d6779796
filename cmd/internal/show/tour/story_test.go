package tour

import (
	"image"
	"math"
	"runtime"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/agent"
	"raymaze/cmd/internal/bench"
	"raymaze/maze"
)

var defaults = Config{Seed: 1, Counts: AutoCounts}

// anyConfig favours tiny mazes and full ones.
func anyConfig(t *rapid.T) Config {
	o := defaults
	o.Seed = rapid.Uint64().Draw(t, "seed")
	o.Grid = rapid.Custom(func(t *rapid.T) image.Point {
		return image.Pt(rapid.IntRange(1, 9).Draw(t, "width"), rapid.IntRange(1, 9).Draw(t, "height"))
	}).Filter(func(p image.Point) bool { return p.X*p.Y > 1 }).Draw(t, "maze")
	o.Turns = rapid.SampledFrom([]agent.Turns{agent.Arc, agent.Pivot}).Draw(t, "turns")
	if area := o.Grid.X * o.Grid.Y; rapid.Bool().Draw(t, "full") {
		c := &o.Counts
		c.Polyhedra = rapid.IntRange(0, area-2).Draw(t, "polyhedra")
		c.Logos = rapid.IntRange(0, area-2-c.Polyhedra).Draw(t, "logos")
		c.Rats, c.Panels = area-2-c.Polyhedra-c.Logos, rapid.IntRange(0, 2*area+2).Draw(t, "panels")
	}
	return o
}

// A moment is all that a frame would be drawn from.
type moment struct {
	round      int
	pose       agent.Pose
	roll, sunk float64
	occupants  string
	rats       agent.Pose // summed
}

func (s *story) moment() moment {
	m := moment{round: s.round, pose: s.pose(), roll: s.roll(), sunk: s.sunk()}
	for _, o := range s.occupants {
		m.occupants += string('0' + rune(o))
	}
	m.rats = s.runRats()
	return m
}

// runRats returns the sum of the poses of the rats in sight.
func (s *story) runRats() (sum agent.Pose) {
	for _, p := range s.pack.inSight(s.walker.Cell(), s.clock) {
		sum = agent.Pose{X: sum.X + p.X, Y: sum.Y + p.Y, Heading: sum.Heading + p.Heading}
	}
	return sum
}

func TestFarRatsAreNotLateInComingIntoSight(t *testing.T) {
	o := defaults
	o.Grid, o.Counts.Rats, o.Counts.Polyhedra = image.Pt(400, 1), 100, 0
	stepped := newStory(o, nil)
	for range 1000 {
		jumped := newStory(o, nil)
		stepped.advance(50 * time.Millisecond)
		jumped.advance(stepped.clock)
		if stepped.round == 0 && jumped.runRats() != stepped.runRats() {
			t.Fatalf("at %v, other rats are in sight", stepped.clock)
		}
	}
}

func TestAJumpPutsEachRatWhereWalkingWould(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := maze.New(rapid.IntRange(2, 30).Draw(t, "width"), rapid.IntRange(1, 30).Draw(t, "height"), rapid.Uint64().Draw(t, "seed"))
		var starts []agent.Explorer
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, 4*m.Area()-1), 1, 9).Draw(t, "places") {
			starts = append(starts, agent.NewExplorer(m, m.CellAt(i/4), maze.Directions[i%4]))
		}
		walked, jumped := newPack(starts, 0).rats, newPack(starts, 0).rats
		until := time.Duration(rapid.Int64Range(int64(time.Minute), int64(time.Hour)).Draw(t, "until"))
		jump(jumped, until)
		for i := range walked {
			left := until - jumped[i].walked
			walked[i].advanceTo(until)
			jumped[i].advanceTo(until)
			if left < 0 || left > checkpointGap+3*time.Second || walked[i] != jumped[i] {
				t.Fatalf("rat %d had %v left, and is at %v, not %v", i, left, jumped[i].Pose(), walked[i].Pose())
			}
		}
	})
}

func TestEveryRoundEndsAndTheStateDoesNotDependOnTheStepSize(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := anyConfig(t)
		stepped, jumped, total := newStory(o, nil), newStory(o, nil), time.Duration(0)
		steps := rapid.SliceOfN(rapid.Int64Range(1e7, 5e9), 1, 9).Draw(t, "steps")
		for i := 0; stepped.round < 3; i++ {
			step := time.Duration(steps[i%len(steps)])
			stepped.advance(step)
			stepped.runRats()
			total += step
			if stepped.clock > time.Duration(6*stepped.maze.Area())*time.Second {
				t.Fatalf("round %d has lasted %v", stepped.round, stepped.clock)
			}
		}
		jumped.advance(total)
		if jumped.moment() != stepped.moment() {
			t.Fatalf("after %v:\n%+v in steps,\n%+v at once", total, stepped.moment(), jumped.moment())
		}
	})
}

func TestThePictureNeverJumpsEvenBetweenRounds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := anyConfig(t)
		s, abandonAt := newStory(o, nil), rapid.IntRange(0, 2000).Draw(t, "abandonAt")
		for i := 0; s.round < 2; i++ {
			s.abandoned = s.abandoned || i == abandonAt
			was, roll, sunk := s.pose(), s.roll(), s.sunk()
			s.advance(10 * time.Millisecond)
			now := s.pose()
			// Floor and ceiling repeat from cell to cell, and are all that shows between rounds.
			moved := math.Hypot(math.Remainder(now.X-was.X, 1), math.Remainder(now.Y-was.Y, 1))
			turned := math.Abs(math.Remainder(now.Heading-was.Heading, 2*math.Pi))
			if moved > 0.015 || turned > 0.05 || math.Abs(s.roll()-roll) > 0.04 || math.Abs(s.sunk()-sunk) > 0.014 {
				t.Fatalf("in phase %d, from %v, %v, %v to %v, %v, %v", s.phase, was, roll, sunk, now, s.roll(), s.sunk())
			}
		}
	})
}

func TestEverythingAskedForHasAPlaceOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		o := anyConfig(t)
		s := newStory(o, nil)
		var got Counts
		taken := map[maze.Cell]bool{s.start.Cell: true}
		take := func(c maze.Cell, count *int) {
			*count++
			if taken[c] {
				t.Fatalf("%v is used twice", c)
			}
			taken[c] = true
		}
		smileys := 0
		for i, occupant := range s.occupants {
			if occupant != nothing {
				take(s.maze.CellAt(i), []*int{smiley: &smileys, logo: &got.Logos, firstSolid: &got.Polyhedra}[min(occupant, firstSolid)])
			}
			for _, side := range maze.Directions {
				if s.panels[i].has(side) && s.maze.Wall(s.maze.CellAt(i), side) {
					got.Panels++
				}
			}
		}
		for _, rat := range s.rats {
			take(rat.Cell, &got.Rats)
		}
		if got != s.plan.counts || smileys != 1 || s.maze.Wall(s.start.Cell, s.start.Heading) {
			t.Fatalf("placed %+v and %d smileys, want %+v; the start is %+v", got, smileys, s.plan.counts, s.start)
		}
	})
}

func TestEachSolidRollsTheViewOverOnceAndIsGone(t *testing.T) {
	for _, polyhedra := range []int{0, 30} {
		o := defaults
		o.Counts.Polyhedra = polyhedra
		s, rolls := newStory(o, nil), 0
		for s.phase != sinking {
			was := s.phase
			s.advance(50 * time.Millisecond)
			if was == rolling && s.phase != rolling {
				rolls++
			}
			if want := float64(rolls%2) * math.Pi; s.phase == walking && s.roll() != want {
				t.Fatalf("after %d solids the roll is %v", rolls, s.roll())
			}
		}
		left := 0
		for _, occupant := range s.occupants {
			if occupant >= firstSolid {
				left++
			}
		}
		if left+rolls != polyhedra || (rolls == 0) != (polyhedra == 0) {
			t.Errorf("of %d solids, %d are left after %d rolls", polyhedra, left, rolls)
		}
	}
}

func TestADefaultRoundIsWorthWatching(t *testing.T) {
	s := newStory(Config{Seed: 7, Counts: AutoCounts}, nil)
	for s.round < 200 {
		round, length := s.round, s.clock
		s.advance(time.Second)
		if s.round > round && (length < 30*time.Second || length > 4*time.Minute) {
			t.Errorf("round %d lasts %v", round, length)
		}
	}
}

// representative reports whether the benchmark's stretch of that seed is one round, with two rolls and a meeting with the rat.
func representative(seed uint64) bool {
	s, rolls, met := newStory(Config{Seed: seed, Counts: AutoCounts}, nil), 0, false
	for range bench.Length / (50 * time.Millisecond) {
		was := s.phase
		s.advance(50 * time.Millisecond)
		if s.phase == rolling && was != rolling {
			rolls++
		}
		s.runRats()
		met = met || s.pack.rats[0].Cell() == s.walker.Cell()
	}
	return s.round == 1 && s.clock < time.Second/4 && rolls == 2 && met
}

func TestTheBenchmarkCoversOneWholeRound(t *testing.T) {
	if !representative(bench.Seed) {
		seed := uint64(0)
		for !representative(seed) {
			seed++
		}
		t.Errorf("the benchmark's seed no longer gives a whole round; %d does", seed)
	}
}

func TestAWeekGoesByWithoutDriftOrGrowth(t *testing.T) {
	if testing.Short() {
		t.Skip("slow under the race detector")
	}
	const week, step = 7 * 24 * time.Hour, 700*time.Millisecond + 1
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	stepped, jumped, before := newStory(defaults, nil), newStory(defaults, nil), heap()
	for range week / step {
		stepped.advance(step)
		stepped.runRats()
		if x, y := stepped.walker.Cell().Centre(); max(math.Abs(stepped.pose().X-x), math.Abs(stepped.pose().Y-y)) > 0.5 {
			t.Fatalf("in round %d the camera has drifted to %v", stepped.round, stepped.pose())
		}
	}
	grown := heap() - before
	jumped.advance(week / step * step)
	if jumped.moment() != stepped.moment() || stepped.round < 3000 || grown > 100_000 {
		t.Errorf("the heap grew by %d bytes;\n%+v in steps,\n%+v at once", grown, stepped.moment(), jumped.moment())
	}
}

func TestDefaultCountsFollowTheArea(t *testing.T) {
	for grid, want := range map[image.Point]Counts{{12, 12}: {Rats: 1, Polyhedra: 6, Logos: 3, Panels: 10}, {24, 24}: {Rats: 4, Polyhedra: 24, Logos: 12, Panels: 40}, {2, 2}: {Rats: 1, Panels: 1}, {2, 1}: {Panels: 1}} {
		if got := AutoCounts.Resolved(grid); got != want {
			t.Errorf("%v has %+v, want %+v", grid, got, want)
		}
	}
}
