package show_test

import (
	"slices"
	"testing"
	"time"

	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/showtest"
)

func TestKeysChangeTheSpeedWithinItsLimits(t *testing.T) {
	for _, c := range []struct {
		commands []show.Command
		want     time.Duration
	}{
		{want: 2 * time.Second},
		{commands: []show.Command{show.Faster}, want: 2500 * time.Millisecond},
		{commands: []show.Command{show.Slower}, want: 1600 * time.Millisecond},
		{commands: slices.Repeat([]show.Command{show.Faster}, 99), want: 100 * time.Second},
		{commands: slices.Repeat([]show.Command{show.Slower}, 99), want: 10 * time.Millisecond},
		{commands: []show.Command{show.Pause}, want: 0},
		{commands: []show.Command{show.Pause, show.Pause}, want: 2 * time.Second},
	} {
		s := &showtest.Show{}
		p := show.NewPlayer(s, show.Config{Speed: 2})
		for _, command := range c.commands {
			p.Do(command)
		}
		p.Advance(time.Second)
		if s.Elapsed != c.want {
			t.Errorf("after %v, a second is %v of the show, want %v", c.commands, s.Elapsed, c.want)
		}
	}
}

func TestTheShowIsToldItsSpeed(t *testing.T) {
	s := &showtest.Show{}
	p := show.NewPlayer(s, show.Config{Speed: 2})
	if s.Speed != 2 {
		t.Errorf("at first it has %v", s.Speed)
	}
	p.Do(show.Faster)
	if s.Speed != 2.5 {
		t.Errorf("after + it has %v", s.Speed)
	}
}

func TestTheShowsTimeDoesNotDependOnHowTheViewersIsCutUp(t *testing.T) {
	const frames, frameTime = 600, time.Second / 60
	stepped, jumped := &showtest.Show{}, &showtest.Show{}
	c := show.Config{Speed: 0.37}
	p := show.NewPlayer(stepped, c)
	for range frames {
		p.Advance(frameTime)
	}
	show.NewPlayer(jumped, c).Advance(frames * frameTime)
	if stepped.Elapsed != jumped.Elapsed {
		t.Errorf("it is %v in steps, and %v at once", stepped.Elapsed, jumped.Elapsed)
	}
}

func TestTheExplorerResumesFourSecondsAfterTheLastKeyGoesUp(t *testing.T) {
	s := &showtest.Show{}
	p := show.NewPlayer(s, show.Config{Speed: 50})
	p.Do(show.Forward)
	p.Do(show.TurnLeft)
	p.Do(show.TurnLeft | show.Released)
	p.Advance(time.Minute)
	p.Do(show.Forward | show.Released)
	p.Advance(3900 * time.Millisecond)
	if slices.Contains(s.Commands, show.Resume) {
		t.Fatal("it resumed too soon")
	}
	p.Advance(100 * time.Millisecond)
	p.Advance(time.Minute)
	want := []show.Command{show.Forward, show.TurnLeft, show.TurnLeft | show.Released, show.Forward | show.Released, show.Resume}
	if !slices.Equal(s.Commands, want) {
		t.Errorf("the show got %v, want %v", s.Commands, want)
	}
}
