package show_test

import (
	"context"
	"errors"
	"image"
	"testing"
	"time"

	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/showtest"
	"raymaze/raycast"
)

func atHalfScale(s show.Show) *show.Offscreen {
	return show.NewOffscreen(show.NewPlayer(s, show.Config{Speed: 1}), image.Pt(40, 30), 2, nil)
}

func TestAnExportWaitsForItsFilesBeforeItSeeksAndBeforeEachFrame(t *testing.T) {
	s := &showtest.Show{}
	awaitsBeforeDrawing := 0
	s.OnDraw = func(raycast.Frame) { awaitsBeforeDrawing = s.Awaits }
	o := atHalfScale(s)
	if err := o.Seek(t.Context(), 150*time.Second); err != nil {
		t.Fatal(err)
	}
	if err := o.Capture(t.Context(), time.Second); err != nil {
		t.Fatal(err)
	}
	if !s.Started || s.Elapsed != 151*time.Second {
		t.Errorf("it did not wait before it sought, or went to the wrong time: %+v", s)
	}
	if awaitsBeforeDrawing != 1 || s.Polls != 0 || s.LoadedFor != image.Pt(20, 15) {
		t.Errorf("it did not wait for the frame's files: %+v", s)
	}
}

func TestAnInterruptedWaitDrawsNothing(t *testing.T) {
	s := &showtest.Show{OnDraw: func(raycast.Frame) { t.Error("it draws") }}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := atHalfScale(s).Capture(ctx, time.Second); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func TestAStepPollsAsTheScreenDoes(t *testing.T) {
	s := &showtest.Show{}
	if err := atHalfScale(s).Step(time.Second); err != nil {
		t.Fatal(err)
	}
	if s.Polls != 1 || s.Awaits != 0 || s.LoadedFor != image.Pt(20, 15) {
		t.Errorf("the show is %+v", s)
	}
}
