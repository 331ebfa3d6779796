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
		{nil, 2 * time.Second},
		{[]show.Command{show.Faster}, 2500 * time.Millisecond},
		{[]show.Command{show.Slower}, 1600 * time.Millisecond},
		{slices.Repeat([]show.Command{show.Faster}, 99), 100 * time.Second},
		{slices.Repeat([]show.Command{show.Slower}, 99), 10 * time.Millisecond},
		{[]show.Command{show.Pause}, 0},
		{[]show.Command{show.Pause, show.Pause}, 2 * time.Second},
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
	if want := []show.Command{show.Forward, show.TurnLeft, show.TurnLeft | show.Released, show.Forward | show.Released, show.Resume}; !slices.Equal(s.Commands, want) {
		t.Errorf("the show got %v, want %v", s.Commands, want)
	}
}
