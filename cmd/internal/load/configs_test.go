package load

import (
	"image"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"raymaze/cmd/internal/bench"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

func parse(t *testing.T, args string) *options.Options {
	t.Helper()
	o, problems := options.Parse(append(strings.Fields(args), "--config", os.DevNull))
	if problems != nil {
		t.Fatal(problems)
	}
	return o
}

// strict is a loader for which any warning fails the test.
func strict(t *testing.T) Loader { return Loader{Warn: func(err error) { t.Error(err) }} }

func showsOf(t *testing.T, args string) *Shows {
	t.Helper()
	s, err := strict(t).Wait(t.Context(), parse(t, args))
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestTheDisplayGetsItsOptions(t *testing.T) {
	s := showsOf(t, "--fps 24 --monitors primary")
	if c := s.ScreenConfig(); c.FPS != 24 || c.Scale != display.Auto || c.Monitors != display.Primary {
		t.Errorf("got %+v", c)
	}
	if c := s.FlatOutConfig(); c.FPS != 0 || c.Scale != 1 {
		t.Errorf("a benchmark gets %+v", c)
	}
	if c := showsOf(t, "--mode 2d").ScreenConfig(); c.Scale != 1 {
		t.Errorf("in 2D the scale is %d", c.Scale)
	}
}

func TestOnlyAnOrdinaryWindowUsesATextureUnlessToldOtherwise(t *testing.T) {
	for args, want := range map[string]struct{ window, others bool }{
		"":                  {window: true},
		"--fullscreen":      {},
		"--present direct":  {},
		"--present texture": {window: true, others: true},
	} {
		s := showsOf(t, args+" --mode 2d")
		if s.WindowConfig().Texture != want.window {
			t.Errorf("with %q, a window's use of a texture is not %v", args, want.window)
		}
		if s.ScreenConfig().Texture != want.others || s.FlatOutConfig().Texture != want.others {
			t.Errorf("with %q, a saver's or a benchmark's use of a texture is not %v", args, want.others)
		}
	}
}

func TestEachMonitorHasOtherMazes(t *testing.T) {
	s, size := showsOf(t, "--mode 2d"), image.Pt(200, 200)
	picture := func(n int) []uint32 {
		player, err := s.NewPlayer(n, size)
		if err != nil {
			t.Fatal(err)
		}
		o := show.NewOffscreen(player, size, 1, nil)
		if err := o.Step(time.Minute); err != nil {
			t.Fatal(err)
		}
		return o.Frame.Pix
	}
	if slices.Equal(picture(0), picture(1)) {
		t.Error("two monitors show the same")
	}
}

func TestTheBenchmarkHasItsOwnSeedUnlessOneIsGiven(t *testing.T) {
	for args, want := range map[string]uint64{"": bench.Seed, "--seed 5": 5} {
		o := parse(t, args)
		UseBenchmarkSeed(o)
		if o.Seed.Value != want {
			t.Errorf("with %q the seed is %d", args, o.Seed.Value)
		}
	}
}

func TestTheFilterIsTheThemesUnlessOneIsChosen(t *testing.T) {
	for args, want := range map[string]raycast.Filter{"": raycast.Nearest, "--filter smooth": raycast.Smooth} {
		if got := showsOf(t, "--theme 1995 "+args).render().Filter; got != want {
			t.Errorf("with %q the filter is %v", args, got)
		}
	}
}

func TestOnlyThe3DBenchmarkIsRestlessAndOnlyAnAutomaticScaleShadesByMotion(t *testing.T) {
	for args, want := range map[string]bench.Config{
		"":                    {Restless: true, Tolerance: show.Unseen},
		"--scale 1":           {Restless: true},
		"--mode 2d --scale 1": {},
	} {
		got := showsOf(t, args).BenchConfig("")
		if got.Restless != want.Restless || got.Tolerance != want.Tolerance {
			t.Errorf("with %q, restless is %v and the tolerance %v", args, got.Restless, got.Tolerance)
		}
	}
}
