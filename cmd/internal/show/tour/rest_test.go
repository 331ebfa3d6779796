package tour

import (
	"image"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/raycast"
)

// A sitting is a viewing that is drawn whenever there is damage.
type sitting struct {
	*viewing
	frame raycast.Frame
}

func newSitting(t *testing.T, c stage.Config, choice assets.Choice, aspect float64) sitting {
	c.Linger = time.Minute
	v := newViewing(t, withArt(c, choice), &stagetest.Gallery{Photos: 9, Aspect: aspect}, 1)
	v.size = tinyFrame
	return sitting{viewing: v, frame: raycast.NewFrame(v.size.X, v.size.Y)}
}

// step lets a tick go by, and reports whether that called for a frame.
func (s sitting) step() (drew bool) {
	s.watch(tick)
	if s.renderer.Damage(s.size).Empty() {
		return false
	}
	s.renderer.Draw(s.frame, s.frame.Bounds())
	return true
}

func TestBeforeAPhotoThePictureComesToRestInEveryTheme(t *testing.T) {
	for _, theme := range assets.Themes {
		for aspect, moveTime := range map[float64]time.Duration{1.5: longestDrift, 5: longestPan} {
			s := newSitting(t, defaults, assets.Choice{Theme: theme}, aspect)
			s.watchUntil(s.isStanding)
			s.watch(moveTime)
			var ticks, busy int
			for ; s.isStanding(); ticks++ {
				if s.step() {
					busy++
				}
			}
			if busy > ticks/20 {
				t.Errorf("in %s, a photo of shape %v is drawn in %d of %d ticks", theme, aspect, busy, ticks)
			}
		}
	}
}

func TestNothingThatCanBeSeenIsMissedWhileThePictureRests(t *testing.T) {
	crowd := stage.Counts{Rats: 3, Polyhedra: 12, Logos: 3, Panels: stage.Auto}
	pair := show.Viewport{Layout: []image.Rectangle{image.Rect(0, 0, 64, 36), image.Rect(64, 0, 128, 36)}, Index: 1}
	for name, c := range map[string]struct {
		choice   assets.Choice
		withMap  bool
		viewport show.Viewport
	}{
		"rats and solids": {},
		"torches":         {choice: assets.Choice{Theme: "dungeon"}},
		"sky":             {choice: assets.Choice{Theme: "garden"}},
		"fractal":         {choice: assets.Choice{Wall: "fractal1"}},
		"map":             {withMap: true},
		"span":            {viewport: pair},
	} {
		s := newSitting(t, stage.Config{Seed: 2, Grid: image.Pt(7, 7), Counts: crowd, Map: c.withMap}, c.choice, 0.6)
		s.size = image.Pt(120, 60) // the least that has a map
		s.frame = raycast.NewFrame(s.size.X, s.size.Y)
		s.renderer = s.NewRenderer(c.viewport)
		t.Cleanup(s.renderer.Close)
		witness := s.NewRenderer(c.viewport)
		t.Cleanup(witness.Close)
		for range 5 {
			s.watchUntil(s.isStanding)
			s.watch(time.Minute - 6*time.Second)
			s.requireNothingMissed(name, witness)
		}
	}
}

// requireNothingMissed holds the rest of a stand against a renderer that draws every frame.
func (s sitting) requireNothingMissed(name string, witness show.Renderer) {
	want := raycast.NewFrame(s.size.X, s.size.Y)
	var quietUntil time.Duration
	for s.isStanding() {
		drew := s.step()
		if drew && s.watched <= quietUntil {
			s.t.Fatalf("%s: at %v there is damage, though it was to be quiet until %v", name, s.watched, quietUntil)
		}
		if drew {
			continue
		}
		quietUntil = max(quietUntil, s.watched+s.renderer.Quiet())
		witness.Draw(want, want.Bounds())
		if !slices.Equal(s.frame.Pix, want.Pix) {
			s.t.Fatalf("%s: at %v the picture has changed with no damage", name, s.watched)
		}
	}
}

func TestATourSaysThatItIsQuietOnlyOnceTheCameraRests(t *testing.T) {
	noRats := stage.Config{Seed: 1, Counts: stage.Counts{Panels: stage.Auto}}
	for _, theme := range assets.Themes {
		s := newSitting(t, noRats, assets.Choice{Theme: theme}, 1.5)
		s.watchUntil(s.isStanding)
		for s.isStanding() {
			isSettled := s.elapsed > longestDrift+2*tick
			if quiet := s.renderer.Quiet(); (isSettled && quiet == 0) || (s.elapsed < longestDrift && quiet > 0) {
				t.Fatalf("in %s, after %v it is quiet for %v", theme, s.elapsed, quiet)
			}
			s.step()
		}
	}
}

func TestADriftAndAPanBrakeSmoothlyToRest(t *testing.T) {
	const instant = 0.001
	for _, stance := range []stage.Stance{{Drift: 1}, {Pan: 1}} {
		m := moveFor(stance, time.Minute)
		before, speedBefore := m.at(0)
		for seconds := instant; seconds < m.length+1; seconds += instant {
			share, speed := m.at(seconds)
			slip := (share-before)/instant - speed
			if max(slip, -slip) > instant || speed > speedBefore || speedBefore-speed > instant {
				t.Fatalf("%+v: at %v s it goes from %v at %v to %v at %v", stance, seconds, before, speedBefore, share, speed)
			}
			before, speedBefore = share, speed
		}
	}
}

func TestTheFlickerAndTheSkyNeverJumpRoundAStand(t *testing.T) {
	v := viewPhotos(t, &stagetest.Gallery{Photos: 9, Aspect: 1.5}, 1)
	for v.phase != sinking {
		calm, lag := v.calm(), v.skyLag
		v.watch(tick)
		if change := v.calm() - calm; max(change, -change) > 0.05 || v.skyLag-lag > tick {
			t.Fatalf("at %v the calm changes by %v, and the sky's lag by %v", v.watched, change, v.skyLag-lag)
		}
	}
}

func TestAParkedTourSoonStopsWithItsWallsUpAndBeforeAPhotoIfItHasAny(t *testing.T) {
	for start := time.Duration(0); start < time.Minute; start += 1700 * time.Millisecond {
		for _, photos := range []int{0, 9} {
			v := viewPhotos(t, &stagetest.Gallery{Photos: photos, Aspect: 1.5}, 1)
			v.watch(start)
			v.player.Park(true)
			took := v.watchUntil(v.Presentable)
			before := v.snapshot()
			v.watch(time.Minute)
			if took > 20*time.Second || v.sunk() != 0 || v.snapshot() != before {
				t.Errorf("from %v it takes %v to reach %+v, and goes on to %+v", start, took, before, v.snapshot())
			}
			if start == 0 && v.isStanding() != (photos > 0) {
				t.Errorf("with %d photos it stops in phase %d", photos, v.phase)
			}
		}
	}
}
