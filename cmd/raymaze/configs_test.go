//go:build linux

package main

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
)

func showsOf(t *testing.T, args string) *shows {
	t.Helper()
	o, problems := options.Parse(append(strings.Fields(args), "--config", os.DevNull))
	if problems != nil {
		t.Fatal(problems)
	}
	return must(loadShows(o))
}

func TestTheDisplayGetsItsOptions(t *testing.T) {
	if c := showsOf(t, "--fps 24 --monitors primary").displayConfig(); c.FPS != 24 || c.Scale != display.Auto || c.Monitors != display.Primary {
		t.Errorf("got %+v", c)
	}
	for _, args := range []string{"--mode 2d", "--benchmark"} {
		if c := showsOf(t, args).displayConfig(); c.Scale != 1 {
			t.Errorf("with %s the scale is %d", args, c.Scale)
		}
	}
}

func TestOnlyAnOrdinaryWindowUsesATextureUnlessToldOtherwise(t *testing.T) {
	for args, want := range map[string]bool{
		"": true, "--fullscreen": false, "--saver": false, "--root": false, "--benchmark": false, "--present direct": false, "--saver --present texture": true,
	} {
		if got := showsOf(t, args+" --mode 2d").displayConfig().Texture; got != want {
			t.Errorf("with %q, a texture is %v", args, got)
		}
	}
}

func TestEachMonitorHasOtherMazes(t *testing.T) {
	s, size := showsOf(t, "--mode 2d"), image.Pt(200, 200)
	picture := func(n int) []uint32 {
		o := show.NewOffscreen(must(s.newPlayer(n, size)), size, 1, nil)
		check(o.Step(time.Minute))
		return o.Frame.Pix
	}
	if slices.Equal(picture(0), picture(1)) {
		t.Error("two monitors show the same")
	}
}

func TestTheBenchmarkHasItsOwnSeedUnlessOneIsGiven(t *testing.T) {
	for args, want := range map[string]uint64{"--benchmark --mode 2d": bench.Seed, "--benchmark --mode 2d --seed 5": 5} {
		if got := seedOf(showsOf(t, args).options); got != want {
			t.Errorf("%s has the seed %d", args, got)
		}
	}
}
