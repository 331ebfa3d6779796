package bench

import (
	"testing"
	"time"

	"raymaze/cmd/internal/show"
)

// A slowing target takes a millisecond more for each frame, by its own clock.
type slowing struct {
	now    time.Time
	frames time.Duration
	played time.Duration
}

func (s *slowing) Step(elapsed time.Duration) error {
	s.now, s.frames, s.played = s.now.Add(s.frames*time.Millisecond), s.frames+1, s.played+elapsed
	return nil
}

func (*slowing) Output() show.Output { return show.Output{} }

func TestTheReportSumsUpTheFrameTimesOfOneMinute(t *testing.T) {
	target := &slowing{}
	r, err := Run(t.Context(), Config{Frames: 200, Clock: func() time.Time { return target.now }}, target)
	if err != nil || target.played != Length || r.P50 != 100 || r.P99 != 198 || r.Max != 200 || r.Seconds != 20.1 || r.FPS != 9.9502 {
		t.Errorf("%v of the show gave %+v: %v", target.played, r, err)
	}
}
