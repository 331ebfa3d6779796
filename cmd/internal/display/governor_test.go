package display

import (
	"slices"
	"testing"
	"time"

	"raymaze/cmd/internal/show"
)

const interval, ms = time.Second / 60, time.Millisecond

// A machine says how long it takes to draw a frame at a scale, and to present it.
type machine func(frame, scale int) (drawing, presenting time.Duration)

func steady(drawing, presenting time.Duration) machine {
	return func(_, scale int) (time.Duration, time.Duration) {
		return drawing / time.Duration(scale*scale), presenting
	}
}

// govern runs four minutes on each machine in turn, and lists the scales that were chosen.
func govern(machines ...machine) []int {
	g, scales := governor{}, []int{1}
	for _, m := range machines {
		for frame := range 4 * 60 * 60 {
			drawing, presenting := m(frame, scales[len(scales)-1])
			g.observe(interval, drawing+presenting, show.Cost{Wall: drawing, CPU: drawing}, budget(1, 1))
			scales = slices.Compact(append(scales, g.scale()))
		}
	}
	return scales
}

func TestTheGovernorSettlesOnTheFinestScaleThatIsLightEnough(t *testing.T) {
	rolls := func(frame, scale int) (time.Duration, time.Duration) {
		if frame%600 < 80 {
			return steady(15*ms, ms)(frame, scale)
		}
		return steady(5*ms, ms)(frame, scale)
	}
	fixedCosts := func(_, scale int) (time.Duration, time.Duration) { return ms + 6*ms/time.Duration(scale*scale), ms }
	for name, c := range map[string]struct {
		machines []machine
		want     []int
	}{
		"a fast machine":         {[]machine{steady(2*ms, ms)}, []int{1}},
		"just over half a core":  {[]machine{steady(9*ms, ms)}, []int{1, 2}},
		"a slow machine":         {[]machine{steady(60*ms, ms)}, []int{1, 2, 3}},
		"missing its frames":     {[]machine{steady(7*ms, 12*ms)}, []int{1, 2}},
		"a slow network":         {[]machine{steady(2*ms, 80*ms)}, []int{1}},
		"a costly roll at times": {[]machine{rolls}, []int{1}},
		"forecast too high":      {[]machine{steady(20*ms, ms), fixedCosts, fixedCosts}, []int{1, 2, 1}},
		"busy for a while":       {[]machine{steady(60*ms, ms), steady(4*ms, ms)}, []int{1, 2, 3, 2, 1}},
	} {
		if got := govern(c.machines...); !slices.Equal(got, c.want) {
			t.Errorf("%s: scales %v, want %v", name, got, c.want)
		}
	}
}

func TestASlowMachineGivesUpDetailInMotionBeforeResolutionAndTakesItBackLast(t *testing.T) {
	type detail struct {
		tolerance float64
		scale     int
	}
	var g governor
	details := []detail{{g.tolerance(), g.scale()}}
	for _, full := range []time.Duration{9 * ms, 20 * ms, 2 * ms} {
		for range 60 * 60 {
			drawing := full / time.Duration(g.scale()*g.scale())
			if g.tolerance() > show.Unseen {
				drawing -= drawing / 6
			}
			g.observe(interval, drawing, show.Cost{Wall: drawing, CPU: drawing}, budget(1, 1))
			details = slices.Compact(append(details, detail{g.tolerance(), g.scale()}))
		}
		if full == 9*ms && g.scale() > 1 {
			t.Error("it scaled, where less detail in motion was enough")
		}
	}
	if want := []detail{{1, 1}, {2, 1}, {2, 2}, {2, 1}, {1, 1}}; !slices.Equal(details, want) {
		t.Errorf("it went through %v, want %v", details, want)
	}
}

func TestOnlyAnAutomaticScaleLeavesOutDetail(t *testing.T) {
	for scale, want := range map[int]float64{Auto: show.Unseen, 1: 0, 2: 0} {
		f := newFake(t, Config{FPS: Auto, Scale: scale}).window()
		f.run(time.Second)
		if got := f.shows[0].Tolerance; got != want {
			t.Errorf("at scale %d the tolerance is %v", scale, got)
		}
	}
}

func TestTheGovernorTriesEverMoreRarelyWhereItsForecastFails(t *testing.T) {
	cliff := func(_, scale int) (time.Duration, time.Duration) {
		if scale == 1 {
			return 12 * ms, ms
		}
		return ms, ms
	}
	for _, m := range []machine{cliff, steady(9*ms, ms)} {
		if scales := govern(slices.Repeat([]machine{m}, 15)...); len(scales) > 12 {
			t.Errorf("the scale changed %d times in an hour", len(scales)-1)
		}
	}
}
