package bench

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"raymaze/cmd/internal/show"
)

// A slowingTarget takes a millisecond more for each frame, by its own clock.
type slowingTarget struct {
	now       time.Time
	frames    int
	played    time.Duration
	allowed   time.Duration
	wakeUps   []time.Time
	tolerance float64
	restless  bool
	steps     []benchStep
	eachStep  func()
}

type benchStep struct {
	elapsed   time.Duration
	tolerance float64
}

func (s *slowingTarget) SetTolerance(t float64) { s.tolerance = t }

func (s *slowingTarget) SetRestless(restless bool) { s.restless = restless }

func (s *slowingTarget) Step(elapsed time.Duration) error {
	s.now = s.now.Add(time.Duration(s.frames) * time.Millisecond)
	s.frames++
	s.played += elapsed
	s.steps = append(s.steps, benchStep{elapsed, s.tolerance})
	if s.eachStep != nil {
		s.eachStep()
	}
	return nil
}

func (s *slowingTarget) Allow(d time.Duration) { s.allowed = d }

func (*slowingTarget) Output() show.Output { return show.Output{} }

// config asks for 200 frames, which makes 2 bursts of paced ones.
func (s *slowingTarget) config() Config {
	return Config{
		Frames:    200,
		Tolerance: show.Unseen,
		Clock:     func() time.Time { return s.now },
		Sleep: func(d time.Duration) {
			s.now = s.now.Add(d)
			s.wakeUps = append(s.wakeUps, s.now)
		},
	}
}

func TestTheReportSumsUpTheFrameTimesOfOneMinute(t *testing.T) {
	target := &slowingTarget{}
	r, err := Run(t.Context(), target.config(), target)
	if err != nil {
		t.Fatal(err)
	}
	if target.played.Round(time.Millisecond) != 2*Length {
		t.Errorf("it played %v of the show, flat out and paced", target.played)
	}
	if r.P50 != 100 || r.P99 != 198 || r.Max != 200 {
		t.Errorf("the percentiles are %v, %v and %v", r.P50, r.P99, r.Max)
	}
	if r.Seconds != 20.1 || r.FPS != 9.9502 {
		t.Errorf("it took %v s, at %v frames a second", r.Seconds, r.FPS)
	}
}

func TestAPercentileOfFewFramesRoundsUp(t *testing.T) {
	if got := percentile([]time.Duration{1, 2, 3}, 99); got != 3 {
		t.Errorf("got the frame of rank %d", got)
	}
}

func TestThePacedFramesComeSixtyASecond(t *testing.T) {
	target := &slowingTarget{}
	if _, err := pacedShare(t.Context(), target.config(), target); err != nil {
		t.Fatal(err)
	}
	if len(target.wakeUps) != 12 || target.wakeUps[5].Sub(target.wakeUps[0]) != 5*(time.Second/60) {
		t.Errorf("they came at %v", target.wakeUps)
	}
	if target.allowed != interval {
		t.Errorf("each was allowed %v", target.allowed)
	}
}

func TestOnlyThePacedFramesLeaveOutDetailAndTheyMoveAsASaversDo(t *testing.T) {
	target := &slowingTarget{}
	if _, err := Run(t.Context(), target.config(), target); err != nil {
		t.Fatal(err)
	}
	flatOut, paced := target.steps[:201], target.steps[201:]
	if slices.ContainsFunc(flatOut, func(s benchStep) bool { return s.tolerance != 0 }) {
		t.Error("a flat-out frame left out detail")
	}
	for burst := range slices.Chunk(paced, 1+settlingFrames+timedFrames) {
		if want := slices.Repeat([]benchStep{{time.Second / 60, show.Unseen}}, len(burst)-1); !slices.Equal(burst[1:], want) {
			t.Errorf("a burst is %v", burst)
		}
	}
}

func TestAnInterruptionEndsTheBenchmarkWithinAFrame(t *testing.T) {
	for stage, last := range map[string]int{"flat out": 50, "paced": 203} {
		ctx, interrupt := context.WithCancel(t.Context())
		target := &slowingTarget{}
		target.eachStep = func() {
			if target.frames == last {
				interrupt()
			}
		}
		_, err := Run(ctx, target.config(), target)
		if !errors.Is(err, context.Canceled) || target.frames != last {
			t.Errorf("%s: it ended after %d frames, not %d: %v", stage, target.frames, last, err)
		}
		interrupt()
	}
}

func TestOnlyTheFlatOutFramesAreRestless(t *testing.T) {
	target, restless := &slowingTarget{}, 0
	target.eachStep = func() {
		if target.restless {
			restless++
		}
	}
	c := target.config()
	c.Restless = true
	if _, err := Run(t.Context(), c, target); err != nil {
		t.Fatal(err)
	}
	if restless != c.Frames {
		t.Errorf("%d frames were drawn whole, want the %d that are flat out", restless, c.Frames)
	}
}
