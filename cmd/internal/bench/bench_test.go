package bench

import (
	"testing"
	"time"

	"raymaze/cmd/internal/show"
)

// A slowing target takes a millisecond more for each frame, by its own clock.
type slowing struct {
	now     time.Time
	frames  time.Duration
	played  time.Duration
	allowed time.Duration
}

func (s *slowing) Step(elapsed time.Duration) error {
	s.now, s.frames, s.played = s.now.Add(s.frames*time.Millisecond), s.frames+1, s.played+elapsed
	return nil
}

func (s *slowing) Allow(d time.Duration) { s.allowed = d }

func (*slowing) Output() show.Output { return show.Output{} }

func TestTheReportSumsUpTheFrameTimesOfOneMinute(t *testing.T) {
	target := &slowing{}
	r, err := Run(t.Context(), Config{Frames: 200, Clock: func() time.Time { return target.now }, Sleep: func(time.Duration) {}}, target)
	if err != nil || target.played.Round(time.Millisecond) != 2*Length || r.P50 != 100 || r.P99 != 198 || r.Max != 200 || r.Seconds != 20.1 || r.FPS != 9.9502 {
		t.Errorf("%v of the show gave %+v: %v", target.played, r, err)
	}
}

func TestThePacedFramesComeSixtyASecond(t *testing.T) {
	target := &slowing{}
	var starts []time.Time
	sleep := func(d time.Duration) {
		target.now = target.now.Add(d)
		starts = append(starts, target.now)
	}
	_, err := pacedShare(t.Context(), Config{Frames: 200, Clock: func() time.Time { return target.now }, Sleep: sleep}, target)
	if err != nil || len(starts) != 7 || starts[6].Sub(starts[0]) != time.Second/60*6 || target.allowed != time.Second/60 {
		t.Errorf("they came at %v, allowed %v: %v", starts, target.allowed, err)
	}
}
