package tour

import (
	"image"
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/agent"
	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/maze"
)

const (
	linger = 4 * time.Second
	tick   = 20 * time.Millisecond
)

// A tester is a *testing.T or a *rapid.T.
type tester interface {
	Cleanup(func())
	Fatalf(format string, args ...any)
}

// A viewing is a tour that is played and polled as on a screen, but not drawn.
type viewing struct {
	*Tour
	player   *show.Player
	renderer show.Renderer
	size     image.Point
	watched  time.Duration // the viewer's time
	t        tester
}

func newViewing(t tester, c Config, gallery *stagetest.Gallery, speed float64) *viewing {
	tour := direct(stage.NewWithGallery(c.Stage, gallery), c)
	v := &viewing{Tour: tour, size: frameSize, t: t}
	v.player = show.NewPlayer(tour, show.Config{Speed: speed})
	v.renderer = tour.NewRenderer(show.Viewport{})
	t.Cleanup(v.renderer.Close)
	return v
}

func viewPhotos(t tester, gallery *stagetest.Gallery, speed float64) *viewing {
	c := withArt(defaults, assets.Choice{})
	c.Stage.Linger = linger
	return newViewing(t, c, gallery, speed)
}

func (v *viewing) watch(d time.Duration) {
	v.watched += d
	v.player.Advance(d)
	v.renderer.Poll(v.size)
}

// watchUntil returns how long it was until done.
func (v *viewing) watchUntil(done func() bool) time.Duration {
	start := v.watched
	for !done() {
		if v.watched-start > time.Hour {
			v.t.Fatalf("it never happens; the camera is in phase %d, step %d", v.phase, v.visit.step)
		}
		v.watch(tick)
	}
	return v.watched - start
}

// watchStep returns how long it was until the camera's visit went on to another step, or ended.
func (v *viewing) watchStep() time.Duration {
	step := v.visit.step
	return v.watchUntil(func() bool { return !v.isAt(step)() })
}

func (v *viewing) isAt(step visitStep) func() bool {
	return func() bool { return v.phase == visiting && v.visit.step == step }
}

func isAbout(got, want time.Duration) bool { return (got - want).Abs() <= 2*tick }

func distance(a, b agent.Pose) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

// requireSmoothTick lets one tick of the show's time go by, and checks the camera's way.
func (v *viewing) requireSmoothTick() {
	const (
		fastest     = 2.4
		fastestTurn = 4.5
		leastGap    = 0.04
	)
	before, round := v.pose(), v.stage.Round()
	v.watch(time.Duration(float64(tick) / v.speed))
	pose := v.pose()
	if v.stage.Round() != round {
		return
	}
	allowed := fastest * tick.Seconds()
	if v.speed < 1 && v.visit.step != approaching { // a pan keeps to the viewer's time
		allowed /= v.speed
	}
	if distance(before, pose) > allowed || math.Abs(turn(before.Heading, pose.Heading)) > fastestTurn*tick.Seconds() {
		v.t.Fatalf("at %v the camera jumps from %v to %v", v.clock, before, pose)
	}
	cell := maze.Cell{X: int(pose.X), Y: int(pose.Y)}
	gaps := [...]float64{
		maze.East:  float64(cell.X+1) - pose.X,
		maze.South: float64(cell.Y+1) - pose.Y,
		maze.West:  pose.X - float64(cell.X),
		maze.North: pose.Y - float64(cell.Y),
	}
	for _, side := range maze.Directions {
		if gaps[side] < leastGap && v.maze().Wall(cell, side) {
			v.t.Fatalf("at %v the camera is at %v, on a wall", v.clock, pose)
		}
	}
}

func TestVisitsAreSmoothClearOfTheWallsAndOnTheRightHandRoute(t *testing.T) {
	// A visit passes up to three cells. Before it, the route may lag by the way into a dead end and out again.
	const mostCellsSkipped = 5
	rapid.Check(t, func(t *rapid.T) {
		gallery := &stagetest.Gallery{
			Photos: rapid.IntRange(1, 30).Draw(t, "photos"),
			Aspect: rapid.SampledFrom([]float64{0.3, 0.7, 1.4, 2, 4, 12}).Draw(t, "aspect"),
		}
		c := anyConfig(t)
		c.Stage.Linger = rapid.SampledFrom([]time.Duration{time.Millisecond, linger}).Draw(t, "linger")
		v := newViewing(t, c, gallery, 1)
		v.size = rapid.SampledFrom([]image.Point{image.Pt(16, 9), image.Pt(9, 16), image.Pt(48, 9)}).Draw(t, "screen")
		due := time.Duration(rapid.IntRange(0, 20).Draw(t, "due")) * time.Second
		gallery.IsLate = func(int) bool { return v.clock < due }

		layout := v.stage.Layout()
		route := layout.Start
		for v.phase != sinking {
			v.requireSmoothTick()
			for i := 0; route.Cell != v.walker.Cell(); i++ {
				if i == mostCellsSkipped {
					t.Fatalf("at %v the camera has left the route", v.clock)
				}
				route.Cross()
			}
		}
		noSolidIsInTheWay := c.Stage.Counts.Polyhedra <= 0
		if layout.Stops() > 0 && noSolidIsInTheWay && len(v.visited) != layout.Stops() {
			t.Fatalf("%d of %d photos were visited", len(v.visited), layout.Stops())
		}
	})
}

func TestAtAnySpeedAPanoramaIsFollowedClearOfTheWalls(t *testing.T) {
	for _, speed := range []float64{show.MinSpeed, 0.2, 5} {
		v := viewPhotos(t, &stagetest.Gallery{Photos: 5, Aspect: 5}, speed)
		for v.phase != sinking {
			v.requireSmoothTick()
		}
	}
}

func TestVisitsDoNotDependOnTheStepSizeAtAnySpeed(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t)
		c.Stage.Linger = time.Second
		speed := rapid.SampledFrom([]float64{1, 0.37, 3.3}).Draw(t, "speed")
		step := time.Duration(rapid.Int64Range(1e7, 5e9).Draw(t, "step"))
		stepped := newViewing(t, c, &stagetest.Gallery{Photos: 9, Aspect: 4}, speed)
		jumped := newViewing(t, c, &stagetest.Gallery{Photos: 9, Aspect: 4}, speed)
		for range 100 {
			stepped.watch(step)
		}
		jumped.watch(100 * step)
		if stepped.snapshot() != jumped.snapshot() {
			t.Fatalf("%+v in steps,\n%+v at once", stepped.snapshot(), jumped.snapshot())
		}
	})
}

func TestWithPhotosNothingRollsUnlessAskedAndNoLingerIsThePlainWalk(t *testing.T) {
	plain := defaults
	plain.Counts.Polyhedra = 0
	want := newTour(plain)
	got := newViewing(t, withArt(defaults, assets.Choice{}), &stagetest.Gallery{Photos: 5}, 1)
	for range 200 {
		want.Advance(time.Second)
		got.watch(time.Second)
		if got.pose() != want.pose() || got.roll() != 0 {
			t.Fatalf("after %v, the walks differ", got.watched)
		}
	}
}

func TestTheCameraLingersForTheViewersSecondsAtAnySpeed(t *testing.T) {
	for _, speed := range []float64{show.MinSpeed, 0.5, 1, 4, 20} {
		v := viewPhotos(t, &stagetest.Gallery{Photos: 5, Aspect: 1.5}, speed)
		v.watchUntil(v.isStanding)
		if stood := v.watchStep(); !isAbout(stood, linger) {
			t.Errorf("at speed %v, it stands for %v", speed, stood)
		}
	}
}

func TestAChangeOfSpeedBeforeAPhotoChangesNeitherTheTimeNorThePlace(t *testing.T) {
	for _, key := range []show.Command{show.Faster, show.Slower} {
		v := viewPhotos(t, &stagetest.Gallery{Photos: 5, Aspect: 5}, 1)
		v.watchUntil(v.isStanding)
		v.watch(time.Second)
		before := v.pose()
		for range 5 {
			v.player.Do(key)
		}
		if distance(before, v.pose()) > 1e-6 {
			t.Errorf("command %d moves the camera from %v to %v", key, before, v.pose())
		}
		if rest := v.watchStep(); !isAbout(rest, linger-time.Second) {
			t.Errorf("after command %d, it stands for another %v", key, rest)
		}
		v.watchUntil(v.isStanding)
		if stood := v.watchStep(); !isAbout(stood, linger) {
			t.Errorf("after command %d, it stands before the next for %v", key, stood)
		}
	}
}

func TestALatePhotoStillGetsItsWholeTime(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 5, Aspect: 1.4}
	v := viewPhotos(t, gallery, 1)
	const due = 9 * time.Second
	gallery.IsLate = func(int) bool { return v.watched < due }
	if took := v.watchUntil(v.isStanding); took < due || v.visit.subject.site.Number != 0 {
		t.Errorf("after %v, the camera stands before photo %d", took, v.visit.subject.site.Number)
	}
	if stood := v.watchStep(); !isAbout(stood, linger) {
		t.Errorf("it stands for %v", stood)
	}
}

func TestTheCameraStaysAtOnePhotoUntilTheNextIsThere(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 5, Aspect: 1.5, IsLate: func(number int) bool { return number > 0 }}
	v := viewPhotos(t, gallery, 1)
	v.watchUntil(v.isStanding)
	v.watchStep()
	before := v.pose()
	v.watch(patience / 2)
	if v.pose() != before {
		t.Fatalf("the camera has gone on from %v to %v", before, v.pose())
	}
	if next := gallery.Wants[1]; next.Number != 1 || !next.Sharp {
		t.Errorf("meanwhile it asks for %+v", next)
	}
	gallery.IsLate = nil
	if waited := v.watchStep(); waited > checkTime+tick {
		t.Errorf("when the next has come, it waits for another %v", waited)
	}
}

func TestTheCameraGivesAPhotoThatNeverComesTheSameTimeAtAnySpeed(t *testing.T) {
	for _, speed := range []float64{0.5, 1, 10} {
		v := viewPhotos(t, &stagetest.Gallery{Photos: 5, Aspect: 1.5, IsLate: func(number int) bool { return number > 0 }}, speed)
		for _, step := range []visitStep{awaitingNext, awaitingPhoto} {
			v.watchUntil(v.isAt(step))
			if waited := v.watchStep(); !isAbout(waited, patience) {
				t.Errorf("at speed %v, step %d lasts %v", speed, step, waited)
			}
		}
	}
}

func TestTheCameraDoesNotStopWhileTheAlbumIsEmpty(t *testing.T) {
	gallery := &stagetest.Gallery{Aspect: 1.5}
	v := viewPhotos(t, gallery, 1)
	v.watchUntil(func() bool { return v.phase == visiting || v.stage.Round() > 0 })
	if v.phase == visiting {
		t.Fatal("it stops at a wall")
	}
	gallery.Photos = 3
	v.watchUntil(v.isStanding)
	if v.stage.Round() != 1 {
		t.Errorf("when the photos are back, it does not stop until round %d", v.stage.Round())
	}
}

func TestAnAlbumThatIsCountedAsTheWallsRiseStillShortensTheRound(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 2, Uncounted: true}
	v := viewPhotos(t, gallery, 1)
	v.watch(riseTime / 2)
	gallery.Uncounted = false
	v.watch(tick)
	if stops := v.stage.Layout().Stops(); stops != 2 {
		t.Errorf("there are %d stops", stops)
	}
}

func TestAnAlbumThatShrinksDuringTheWalkLeavesTheFinishAhead(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 5, Aspect: 1.5}
	v := viewPhotos(t, gallery, 1)
	finish := v.stage.Layout().Finish.Cell
	v.watchUntil(func() bool { return len(v.visited) == 4 })
	gallery.Photos = 1
	v.watchUntil(func() bool { return v.phase == sinking })
	if v.walker.Cell() != finish {
		t.Errorf("the round ends at %v, not %v", v.walker.Cell(), finish)
	}
}

func TestTheCameraWalksOnWhenTheLastPhotoIsRemoved(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 1, Aspect: 0.6}
	v := viewPhotos(t, gallery, 1)
	v.watchUntil(v.isStanding)
	gallery.Photos = 0
	start := v.watched
	for v.phase == visiting {
		v.requireSmoothTick()
	}
	if took := v.watched - start; took >= linger {
		t.Errorf("it stays for %v", took)
	}
}

func TestTheCameraGlidesToThePhotoThatReplacesARemovedOne(t *testing.T) {
	for _, gap := range []time.Duration{0, 2 * time.Second} {
		gallery := &stagetest.Gallery{Photos: 5, Aspect: 0.6}
		v := viewPhotos(t, gallery, 1)
		v.watchUntil(v.isStanding)
		v.watch(linger / 2)
		due := v.watched + gap
		gallery.Aspect = 5
		gallery.IsLate = func(int) bool { return v.watched < due }
		v.requireSmoothTick()
		for !v.isStanding() {
			v.requireSmoothTick()
		}
		if subject := v.visit.subject; subject.site.Number != 0 || subject.aspect != gallery.Aspect {
			t.Errorf("after a gap of %v, the camera is placed for %+v", gap, subject)
		}
		if stood := v.watchStep(); !isAbout(stood, linger) {
			t.Errorf("after a gap of %v, the new photo gets %v", gap, stood)
		}
	}
}

func TestTheKeysWorkDuringAVisit(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 6, Aspect: 1.5}
	v := viewPhotos(t, gallery, 1)
	v.watchUntil(v.isStanding)
	before := facing(v.pose())
	v.tap(show.TurnLeft)
	v.watch(1200 * time.Millisecond)
	if facing(v.pose()) != before.Left() {
		t.Errorf("from %v, left leads to %v", before, facing(v.pose()))
	}
	v.tap(show.TurnRight)
	v.watch(time.Second)
	if faced := gallery.Wants[0]; faced.Number != 0 || !faced.Sharp {
		t.Errorf("when the viewer turns back to the photo, the first want is %+v", faced)
	}

	v.Do(show.Resume)
	v.watchUntil(v.isStanding)
	round := v.stage.Round()
	v.Do(show.NewMaze)
	v.watch(2 * time.Second)
	if v.stage.Round() != round+1 {
		t.Error("there is no new maze")
	}
}
