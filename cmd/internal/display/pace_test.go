package display

import (
	"image"
	"testing"
	"time"
)

func near[T int | time.Duration](got, want T) bool { return got >= want-want/50 && got <= want+want/50 }

func TestFramesComeAtTheCapOrElseAtAWholePartOfTheRefreshRate(t *testing.T) {
	for _, c := range []struct {
		fps     int
		refresh float64
		want    int
	}{
		{Auto, 0, 60}, {Auto, 50, 50}, {Auto, 24, 24}, {Auto, 75, 75}, {Auto, 120, 60}, {Auto, 144, 72}, {Auto, 165, 55},
		{25, 60, 25}, {100, 60, 100}, {0, 60, 833},
	} {
		f := newFake(t, Config{FPS: c.fps, Scale: 1}).window()
		f.refresh, f.pixelCost = c.refresh, time.Microsecond
		if got := f.frames(10 * time.Second); !near(got, 10*c.want) || !near(f.shows[0].Elapsed, 10*time.Second) {
			t.Errorf("%+v: %d frames and %v of the show in 10 s", c, got, f.shows[0].Elapsed)
		}
	}
}

func TestFramesKeepTheirBeatThoughEachWaitEndsLate(t *testing.T) {
	f := newFake(t, defaults).window()
	f.oversleep = 3 * ms
	if got := f.frames(10 * time.Second); got < 599 || got > 601 {
		t.Errorf("%d frames in 10 s", got)
	}
}

func TestAPausedShowCanStillLoadTenTimesASecond(t *testing.T) {
	f := newFake(t, defaults).window()
	f.run(time.Second)
	before := f.shows[0].Polls
	f.run(time.Second, press('p'))
	if got := f.shows[0].Polls - before; got < 10 || got > 11 {
		t.Errorf("it could load %d times in a second", got)
	}
}

func TestAfterAStallTheShowCarriesOnWithoutALeapOrABurst(t *testing.T) {
	f := newFake(t, defaults).window()
	f.run(time.Second)
	f.now = f.now.Add(time.Hour)
	if got := f.frames(time.Second); !near(got, 60) || !near(f.shows[0].Elapsed, 2*time.Second) {
		t.Errorf("%d frames followed, and the show is at %v", got, f.shows[0].Elapsed)
	}
}

func TestAHiddenSurfaceRests(t *testing.T) {
	f := newFake(t, defaults).window()
	f.run(time.Second)
	if got := f.frames(time.Minute, Visibility{Surface: f.surfaces[0]}); got != 0 {
		t.Errorf("%d frames were drawn unseen", got)
	}
	got := f.frames(time.Second, Visibility{Surface: f.surfaces[0], Visible: true})
	if !near(got, 60) || !near(f.shows[0].Elapsed, 2*time.Second) {
		t.Errorf("%d frames followed, and the show is at %v", got, f.shows[0].Elapsed)
	}
}

func TestASyncedSurfaceWaitsForEachFrameToBeDone(t *testing.T) {
	f := newFake(t, defaults).saver()
	f.synced = true
	f.run(time.Second)
	f.run(time.Second, FrameDone{Surface: f.surfaces[0]})
	if a, b := f.surfaces[0].presented, f.surfaces[1].presented; a != 2 || b != 1 {
		t.Errorf("they presented %d and %d frames, want 2 and 1", a, b)
	}
}

func TestOnlyAnAutomaticScaleFollowsTheLoad(t *testing.T) {
	for scale, want := range map[int]image.Point{Auto: {20, 15}, 1: {40, 30}, 4: {10, 8}} {
		f := newFake(t, Config{FPS: Auto, Scale: scale}).window()
		f.pixelCost, f.display.cores = 10*time.Microsecond, 1
		f.run(10 * time.Second)
		if f.drawn != want {
			t.Errorf("with scale %d it draws %v, want %v", scale, f.drawn, want)
		}
	}
}

func TestMonitorsKeepTheirResolutionWhileThereAreCoresToSpare(t *testing.T) {
	for cores, want := range map[int]bool{2: false, 4: true} {
		f := newFake(t, defaults).saver()
		f.run(time.Second)
		pixels := 0
		for i, m := range f.monitors {
			pixels += m.Bounds.Dx() * m.Bounds.Dy()
			f.shows[i].MoreCores = 1
		}
		f.display.cores = cores
		f.pixelCost = 12 * time.Millisecond / time.Duration(pixels) // a core and a half in all
		f.run(10 * time.Second)
		if (f.display.scale() == 1) != want {
			t.Errorf("with %d cores the scale is %d", cores, f.display.scale())
		}
	}
}

func TestAPacedFrameWakesOnlyTheThreadsThatItNeeds(t *testing.T) {
	for _, c := range []struct {
		fps  int
		cost time.Duration
		want int
	}{{Auto, 2 * ms, 1}, {Auto, 8 * ms, 2}, {20, 8 * ms, 1}, {0, 2 * ms, 0}} {
		f := newFake(t, Config{FPS: c.fps, Scale: 1}).window()
		f.pixelCost = c.cost / (40 * 30)
		f.run(time.Second)
		if f.shows[0].Threads != c.want {
			t.Errorf("%+v: the limit is %d", c, f.shows[0].Threads)
		}
	}
}

func TestWhatTheWindowSystemEnlargesIsNotScaledTwice(t *testing.T) {
	f := newFake(t, Config{FPS: Auto, Scale: 2}).window()
	f.enlarges = true
	f.run(time.Second)
	if f.drawn != image.Pt(20, 15) || f.display.Output().Size != image.Pt(40, 30) {
		t.Errorf("it draws %v for %+v", f.drawn, f.display.Output())
	}
}
