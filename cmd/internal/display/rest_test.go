package display

import (
	"testing"
	"time"
)

// standing returns a window whose show stands from its first second until then.
func standing(t *testing.T, until time.Duration) *fake {
	f := newFake(t, defaults).window()
	f.run(time.Second)
	f.shows[0].StandsFrom, f.shows[0].StandsUntil = time.Second, until
	f.run(time.Second)
	return f
}

func TestAShowThatStandsIsNotDrawnAndSeldomLookedAt(t *testing.T) {
	f := standing(t, time.Minute)
	before := f.shows[0].Polls
	frames := f.frames(10 * time.Second)
	if polls := f.shows[0].Polls - before; frames != 0 || !near(polls, 100) || !near(f.shows[0].Elapsed, 12*time.Second) {
		t.Errorf("%d frames and %d polls in 10 s, and the show is at %v", frames, polls, f.shows[0].Elapsed)
	}
}

func TestTheEndOfAStandShowsWithinAFrame(t *testing.T) {
	for late := time.Duration(0); late < longestNap; late += 10 * ms {
		f := standing(t, 3*time.Second+late)
		if got := f.frames(time.Second + late + 18*ms); got == 0 {
			t.Errorf("a stand that ends %v after the third second is not seen to", late)
		}
	}
}

func TestAKeyEndsANapAtOnce(t *testing.T) {
	f := standing(t, time.Minute)
	for range 10 {
		f.run(31 * ms)
		if got := f.frames(ms, press(KeyF1)); got != 1 {
			t.Fatalf("the key is followed by %d frames", got)
		}
	}
}

func TestAShowDoesNotLeapWhenItsPauseEnds(t *testing.T) {
	f := newFake(t, defaults).window()
	f.run(time.Second)
	f.run(time.Second+80*ms, press('p'))
	before := f.shows[0].Elapsed
	frames := f.frames(20*ms, press('p'))
	if gone := f.shows[0].Elapsed - before; frames == 0 || gone > 20*ms {
		t.Errorf("in 20 ms there are %d frames, and %v of the show", frames, gone)
	}
}

func TestANoticeOverAStillPictureGoesOnTime(t *testing.T) {
	f := standing(t, time.Minute)
	f.display.simulations[0].Notify("hello", 330*ms)
	if got := f.frames(350 * ms); got != 2 {
		t.Errorf("its coming and going make %d frames", got)
	}
}

func TestOnlyAnAutomaticFrameRateHalvesToSavePower(t *testing.T) {
	for _, c := range []struct {
		fps             int
		refresh         float64
		plugged, saving int
	}{
		{fps: Auto, refresh: 60, plugged: 60, saving: 30},
		{fps: Auto, refresh: 144, plugged: 72, saving: 36},
		{fps: 50, refresh: 60, plugged: 50, saving: 50},
	} {
		saves := false
		f := newFake(t, Config{FPS: c.fps, Scale: 1, SavesPower: func() bool { return saves }}).saver()
		f.refresh = c.refresh
		for _, want := range []int{c.plugged, c.saving, c.plugged} {
			if got := f.frames(10 * time.Second); !near(got, 10*want) {
				t.Errorf("%+v: %d frames in 10 s, want %d a second", c, got, want)
			}
			saves = !saves
		}
		if got := f.shows[0].Elapsed; !near(got, 30*time.Second) {
			t.Errorf("%+v: the show is at %v", c, got)
		}
	}
}

func TestToSavePowerAWallpaperPlaysOnToAGoodFrameAndStandsThere(t *testing.T) {
	saves := false
	f := newFake(t, Config{FPS: Auto, Scale: Auto, SavesPower: func() bool { return saves }})
	f.must(f.display.OpenWallpaper()).run(time.Second)
	f.shows[0].PresentableFrom = 3 * time.Second
	saves = true
	f.run(5 * time.Second)
	if got := f.frames(time.Minute); got != 0 || !near(f.shows[0].Elapsed, 3*time.Second) {
		t.Errorf("%d frames in a minute, and the show is at %v", got, f.shows[0].Elapsed)
	}
	saves = false
	if got := f.frames(10 * time.Second); !near(got, 600) || !near(f.shows[0].Elapsed, 13*time.Second) {
		t.Errorf("plugged in, %d frames in 10 s, and the show is at %v", got, f.shows[0].Elapsed)
	}
}

func TestAWallpaperWithAFrameRateOfItsOwnKeepsItOnBattery(t *testing.T) {
	f := newFake(t, Config{FPS: 20, Scale: Auto, SavesPower: func() bool { return true }})
	if got := f.must(f.display.OpenWallpaper()).frames(10 * time.Second); !near(got, 200) {
		t.Errorf("%d frames in 10 s", got)
	}
}
