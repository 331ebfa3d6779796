package show_test

import (
	"image"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/showtest"
	"raymaze/cmd/internal/show/trail"
	"raymaze/raycast"
)

func TestViewsOfOneShowStayRightThroughAnyNumberOfBuffers(t *testing.T) {
	size := image.Pt(161, 121)
	commands := []show.Command{show.Resume, show.Resume, show.Resume, show.Faster, show.ToggleHelp, show.Pause}
	rapid.Check(t, func(t *rapid.T) {
		scale := rapid.IntRange(1, 3).Draw(t, "scale")
		buffers := make([]raycast.Frame, rapid.IntRange(1, 6).Draw(t, "buffers"))
		for i := range buffers {
			buffers[i] = raycast.NewFrame(size.X, size.Y)
		}
		s := trail.New(trail.Config{Grid: image.Pt(9, 6), Colour: trail.Colour{Rainbow: true}})
		p := show.NewPlayer(s, show.Config{Speed: 1})
		view, reference := p.NewView(show.Viewport{}, time.Now), p.NewView(show.Viewport{}, time.Now)
		want := raycast.NewFrame(size.X, size.Y)
		onScreen := slices.Clone(want.Pix)
		presented := 0
		for range 30 {
			p.Do(rapid.SampledFrom(commands).Draw(t, "command"))
			p.Advance(time.Duration(rapid.IntRange(0, 600).Draw(t, "ms")) * time.Millisecond)
			reference.Draw(want, 0, scale)

			buffer, age := buffers[presented%len(buffers)], len(buffers)
			if presented < len(buffers) {
				age = 0 // it has never been used
			}
			damage := view.Draw(buffer, age, scale)
			if !damage.Empty() {
				presented++
				if !slices.Equal(buffer.Pix, want.Pix) {
					t.Fatalf("buffer %d is wrong", presented)
				}
			}
			requireChangesWithin(t, damage, onScreen, want)
			copy(onScreen, want.Pix)
		}
	})
}

func requireChangesWithin(t *rapid.T, damage image.Rectangle, before []uint32, after raycast.Frame) {
	for i, pixel := range after.Pix {
		if pixel == before[i] {
			continue
		}
		if at := image.Pt(i%after.Width, i/after.Width); !at.In(damage) {
			t.Fatalf("pixel %v changed outside the damage, %v", at, damage)
		}
	}
}

func TestAStillPictureIsNotDrawnAgainWhateverTheBuffersAge(t *testing.T) {
	view := show.NewPlayer(&showtest.Show{}, show.Config{}).NewView(show.Viewport{}, time.Now)
	frame := raycast.NewFrame(8, 8)
	if view.Draw(frame, 0, 1) != frame.Bounds() || !view.Draw(frame, 2, 1).Empty() {
		t.Error("the first frame must be drawn, and no other")
	}
}

func TestARestlessViewDrawsAStillPictureAgain(t *testing.T) {
	view := show.NewPlayer(&showtest.Show{}, show.Config{}).NewView(show.Viewport{}, time.Now)
	frame := raycast.NewFrame(8, 8)
	view.Draw(frame, 0, 1)
	view.SetRestless(true)
	if damage := view.Draw(frame, 1, 1); damage != frame.Bounds() {
		t.Errorf("it drew %v", damage)
	}
}

// captioned plays a black show for so many steps, and reports whether the last frame has text on it.
func captioned(c show.Config, command show.Command, steps int) bool {
	p := show.NewPlayer(&showtest.Show{}, c)
	o := show.NewOffscreen(p, image.Pt(200, 200), 1, nil)
	p.Do(command)
	for range steps {
		_ = o.Step(time.Second / 10)
	}
	return slices.Max(o.Frame.Pix) > 0
}

func TestCaptionsShowWhenTheyAreWanted(t *testing.T) {
	if !captioned(show.Config{}, show.Faster, 9) || captioned(show.Config{}, show.Faster, 10) {
		t.Error("a new speed does not show for just a second")
	}
	if !captioned(show.Config{ShowFPS: true}, show.Resume, 2) || captioned(show.Config{}, show.Resume, 2) {
		t.Error("the frame rate does not show just when asked for")
	}
}

func TestTheCostCountsEveryCoreThatDrew(t *testing.T) {
	var now time.Time
	s := &showtest.Show{MoreCores: 2, OnDraw: func(raycast.Frame) { now = now.Add(time.Second) }}
	view := show.NewPlayer(s, show.Config{}).NewView(show.Viewport{}, func() time.Time { return now })
	view.Draw(raycast.NewFrame(8, 8), 0, 1)
	if got := view.Cost(); got != (show.Cost{Wall: time.Second, CPU: 3 * time.Second}) {
		t.Errorf("the cost is %+v", got)
	}
}

func TestOnlyASmoothPictureThatHadToBeScaledIsEnlargedSmoothly(t *testing.T) {
	for _, c := range []struct {
		smooth    bool
		tolerance float64
		blended   bool
	}{{true, show.Unseen, true}, {true, 0, false}, {false, show.Unseen, false}} {
		s := &showtest.Show{Smooth: c.smooth, OnDraw: func(frame raycast.Frame) { frame.Pix[0] = 200 }}
		view := show.NewPlayer(s, show.Config{Speed: 1}).NewView(show.Viewport{}, time.Now)
		view.SetTolerance(c.tolerance)
		frame := raycast.NewFrame(8, 8)
		view.Draw(frame, 0, 2)
		if blended := frame.Pix[1] > frame.Pix[2] && frame.Pix[2] > 0; blended != c.blended {
			t.Errorf("%+v: the first row is %v", c, frame.Row(0))
		}
	}
}
