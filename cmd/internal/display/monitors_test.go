package display

import (
	"image"
	"reflect"
	"slices"
	"testing"
	"time"

	"raymaze/cmd/internal/show"
)

func TestEachMonitorGetsItsOwnShowOrStaysBlack(t *testing.T) {
	for monitors, want := range map[Monitors][]uint32{All: {1, 2}, Primary: {1, 0}, Span: {1, 1}} {
		f := newFake(t, Config{Scale: 1, FPS: Auto, Monitors: monitors}).saver()
		f.run(time.Second)
		if !slices.Equal(f.colours(), want) || (monitors == Primary && f.surfaces[1].presented != 1) {
			t.Errorf("with %v the monitors show %v, want %v", monitors, f.colours(), want)
		}
	}
}

func TestTheFirstShowCarriesOnAsMonitorsComeAndGo(t *testing.T) {
	f := newFake(t, defaults).saver()
	f.run(time.Second)
	f.monitors = []Monitor{rightMonitor}
	f.run(time.Second, MonitorsChanged{})
	if len(f.surfaces) != 2 || !slices.Equal(f.colours(), []uint32{1}) || !f.shows[1].Closed {
		t.Fatalf("%d surfaces were opened, and those left show %v", len(f.surfaces), f.colours())
	}
	f.monitors = []Monitor{rightMonitor, leftMonitor}
	f.run(time.Second, MonitorsChanged{})
	if !slices.Equal(f.colours(), []uint32{1, 2}) || !near(f.shows[0].Elapsed, 3*time.Second) {
		t.Errorf("they show %v, and the first show is at %v", f.colours(), f.shows[0].Elapsed)
	}
	f.display.Close()
	if f.colours() != nil || !f.shows[0].Closed {
		t.Error("something was left open")
	}
}

func TestASpanIsOneShowAtItsOwnSpeedThatFollowsTheLayout(t *testing.T) {
	f := newFake(t, Config{Scale: 1, FPS: Auto, Monitors: Span}).saver()
	f.run(time.Second)
	f.monitors = f.monitors[:1]
	f.run(time.Second, MonitorsChanged{})
	both := []image.Rectangle{leftMonitor.Bounds, rightMonitor.Bounds}
	want := []show.Viewport{{Layout: both}, {Layout: both, Index: 1}, {}}
	if s := f.shows[0]; len(f.shows) != 1 || !near(s.Elapsed, 2*time.Second) || !reflect.DeepEqual(s.Viewports, want) {
		t.Errorf("%d shows; the first is at %v, through %v", len(f.shows), s.Elapsed, s.Viewports)
	}
}

func TestAKioskAndAWallpaperIgnoreInputAndFollowTheMonitors(t *testing.T) {
	for awake, open := range map[bool]func(*Display) error{true: (*Display).OpenKiosk, false: (*Display).OpenWallpaper} {
		f := newFake(t, defaults)
		f.monitors = f.monitors[:1]
		f.must(open(f.display)).run(time.Second)
		f.monitors = f.monitors[:2]
		stayed := f.run(time.Second, press('q'), Click{}, InputLost{}, MonitorsChanged{})
		if !stayed || !slices.Equal(f.colours(), []uint32{1, 2}) || f.awake != awake {
			t.Errorf("the monitors show %v, and awake is %v", f.colours(), f.awake)
		}
	}
}

func TestAWallpaperEndsAnEarlierOneOnlyOnceItIsUpItself(t *testing.T) {
	f := newFake(t, defaults)
	f.must(f.display.OpenWallpaper()).run(time.Second, MonitorsChanged{})
	if !slices.Equal(f.claims, []int{2}) {
		t.Errorf("it claimed its place with %v surfaces open", f.claims)
	}
}
