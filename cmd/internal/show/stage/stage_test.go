package stage

import (
	"image"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/raycast"
)

var (
	defaults  = Config{Seed: 1, Counts: AutoCounts}
	frameSize = image.Pt(160, 90)
)

// A viewedStage has a renderer.
type viewedStage struct {
	*Stage
	renderer *Renderer
	t        *testing.T
}

// withArt completes c with the chosen art.
func withArt(c Config, choice assets.Choice) Config {
	c.Art, c.Themes = stagetest.Art(choice)
	c.WallRepeat, c.FloorRepeat = 1, 1
	c.CeilingRepeat = 1
	return c
}

func view(t *testing.T, s *Stage) viewedStage {
	v := viewedStage{Stage: s, renderer: s.NewRenderer(show.Viewport{}), t: t}
	t.Cleanup(s.Close)
	t.Cleanup(v.renderer.Close)
	return v
}

func newViewed(t *testing.T, c Config, choice assets.Choice) viewedStage {
	return view(t, New(withArt(c, choice)))
}

// wait lets time go by, with the camera where it is.
func (v viewedStage) wait(d time.Duration) {
	m := v.moment
	m.Time += d
	v.Set(m)
}

func (v viewedStage) draw() raycast.Frame {
	frame := raycast.NewFrame(frameSize.X, frameSize.Y)
	v.renderer.Draw(frame, frame.Bounds())
	return frame
}

func (v viewedStage) poll(subjects ...Site) { v.renderer.Poll(frameSize, subjects) }

// pollUntil plays the part of a screen on which the show is paused.
func (v viewedStage) pollUntil(done func() bool, subjects ...Site) {
	deadline := time.Now().Add(time.Minute)
	for time.Now().Before(deadline) {
		v.poll(subjects...)
		if done() {
			return
		}
		time.Sleep(time.Millisecond)
	}
	v.t.Fatal("nothing comes")
}

func (v viewedStage) awaitAndDraw() raycast.Frame {
	v.t.Helper()
	if err := v.renderer.Await(v.t.Context(), frameSize, nil); err != nil {
		v.t.Fatal(err)
	}
	return v.draw()
}

func (v viewedStage) isDamaged() bool { return !v.renderer.Damage(frameSize).Empty() }

func samePicture(a, b raycast.Frame) bool { return slices.Equal(a.Image().Pix, b.Image().Pix) }

func TestEachFractalCycles(t *testing.T) {
	stagetest.SkipIfShort(t)
	choices := []assets.Choice{{Wall: "fractal1"}, {Floor: "fractal2"}, {Ceiling: "fractal3"}, {Wall: "fractal4"}, {}}
	for _, choice := range choices {
		s := newViewed(t, Config{Seed: 1}, choice)
		before := s.draw()
		s.wait(time.Second)
		hasFractal := choice.Wall+choice.Floor+choice.Ceiling != ""
		if changed := !samePicture(before, s.draw()); changed != hasFractal {
			t.Errorf("with %+v, that the picture changes is %v", choice, changed)
		}
	}
}

func TestTheSkyAndTheFlickerRunOnFromOneRoundIntoTheNext(t *testing.T) {
	s := newViewed(t, defaults, assets.Choice{})
	s.wait(time.Minute)
	before := *s.Scene()
	s.NextRound(time.Minute)
	after := s.Scene()
	if after.SkyTurn != before.SkyTurn || after.Flicker != before.Flicker {
		t.Errorf("the sky goes from %v to %v, and the flicker from %v to %v",
			before.SkyTurn, after.SkyTurn, before.Flicker, after.Flicker)
	}
	if after.Maze == before.Maze || after.Seed == before.Seed {
		t.Error("the next round has the same walls")
	}
}

func TestTheMapAndTheDepthCueStayAsSetInTheNextMaze(t *testing.T) {
	toggled := newViewed(t, defaults, assets.Choice{})
	for _, command := range []show.Command{show.ToggleLight, show.ToggleMap} {
		before := toggled.draw()
		toggled.Do(command)
		if !toggled.isDamaged() || samePicture(before, toggled.draw()) {
			t.Errorf("command %d changes nothing", command)
		}
	}
	preset := newViewed(t, Config{Seed: 1, Counts: AutoCounts, Map: true, DepthCue: true}, assets.Choice{})
	toggled.NextRound(time.Second)
	preset.NextRound(time.Second)
	if !samePicture(toggled.draw(), preset.draw()) {
		t.Error("the two stages differ")
	}
}

func TestTheMapMarksEverything(t *testing.T) {
	s := newViewed(t, Config{Seed: 1, Counts: AutoCounts, Map: true}, assets.Choice{})
	s.draw()
	got := map[uint32]int{}
	for _, marker := range s.markers {
		got[marker.Colour]++
	}
	for colour, want := range map[uint32]int{overlay.Red: 1, overlay.Green: 1, overlay.Orange: 1, overlay.White: 9} {
		if got[colour] != want {
			t.Errorf("there are %d markers of colour %06x, want %d", got[colour], colour, want)
		}
	}
}

func TestOnlyTheSolidAtTheCameraShrinksAndGoes(t *testing.T) {
	s := newViewed(t, Config{Seed: 1, Counts: Counts{Polyhedra: 2}}, assets.Choice{})
	cell := s.layout.Maze.CellAt(slices.IndexFunc(s.layout.occupants, Occupant.IsSolid))
	s.Set(Moment{Cell: cell, Shrunk: 0.5})
	if solids := s.Scene().Solids; solids[0].Radius != solidRadius/2 || solids[1].Radius != solidRadius {
		t.Errorf("the solids are %+v", solids)
	}
	s.RemoveOccupant(cell)
	if solids := s.Scene().Solids; len(solids) != 1 {
		t.Errorf("after one is removed, the solids are %+v", solids)
	}
}

func TestEachRendererHasItsOwnDamage(t *testing.T) {
	first := newViewed(t, defaults, assets.Choice{})
	second := view(t, first.Stage)
	want := first.draw()
	if first.isDamaged() || !second.isDamaged() || !samePicture(second.draw(), want) {
		t.Error("one renderer's frame has affected the other's")
	}
}

func TestTheSameMomentAgainIsNoDamage(t *testing.T) {
	s := withGallery(t, &stagetest.Gallery{Photos: 5, Aspect: 1.5})
	s.poll()
	s.draw()
	s.wait(0)
	s.poll()
	if s.isDamaged() {
		t.Error("a still picture is to be drawn again")
	}
	s.wait(1)
	if !s.isDamaged() {
		t.Error("a later moment is not to be drawn")
	}
}
