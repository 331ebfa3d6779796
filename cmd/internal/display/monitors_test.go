package display

import (
	"slices"
	"testing"
	"time"
)

func TestEachMonitorGetsItsOwnShowOrStaysBlack(t *testing.T) {
	for monitors, want := range map[Monitors][]uint32{All: {1, 2}, Primary: {1, 0}} {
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
