package tour

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/overlay"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

var update = flag.Bool("update", false, "rewrite the golden images")

func newTour(t testing.TB, args string) *Tour {
	t.Helper()
	o, problems := options.Parse(append(strings.Fields(args), "--config", os.DevNull))
	art, more := assets.Load(o.Art)
	if problems != nil || more != nil {
		t.Fatal(problems, more)
	}
	tour := New(o, o.Seed.Value, art, nil)
	t.Cleanup(tour.Close)
	return tour
}

func (t *Tour) after(d time.Duration) raycast.Frame {
	frame := raycast.NewFrame(320, 180)
	t.Advance(d)
	t.Draw(frame, frame.Bounds())
	return frame
}

func TestTheLookIsUnchanged(t *testing.T) {
	for name, c := range map[string]struct {
		args string
		at   time.Duration
	}{
		"rising": {"--seed 1 --logos 20", 300 * time.Millisecond},
		"rats":   {"--seed 4 --rats 40 --panels 60 --logos 8 --light", 11 * time.Second},
		"roll":   {"--seed 4 --rats 40 --panels 60 --logos 8 --map --floor fractal1", 13 * time.Second},
	} {
		got, file := newTour(t, c.args).after(c.at).Image(), "testdata/"+name+".png"
		if *update {
			var encoded bytes.Buffer
			if err := png.Encode(&encoded, got); err != nil || os.WriteFile(file, encoded.Bytes(), 0o644) != nil {
				t.Fatal("cannot write", file)
			}
		}
		golden, _ := os.ReadFile(file)
		want, err := png.Decode(bytes.NewReader(golden))
		if err != nil {
			t.Fatal(file, err)
		}
		// Processors that fuse multiplications round a few pixels the other way.
		difference := 0
		for i, value := range want.(*image.RGBA).Pix {
			difference += int(max(value, got.Pix[i]) - min(value, got.Pix[i]))
		}
		if difference > len(got.Pix)/4 {
			t.Errorf("%s differs; if that is meant, run go test -update and look at it", file)
		}
	}
}

func TestEachFractalCycles(t *testing.T) {
	for _, args := range []string{"--wall fractal1", "--floor fractal2", "--ceiling fractal3", "--wall fractal4", "--wall brick"} {
		tour := newTour(t, "--seed 1 --rats 0 --polyhedra 0 "+args)
		tour.Do(show.TurnLeft)
		tour.Do(show.TurnLeft | show.Released) // and then stand still
		before, after := tour.after(9*time.Second), tour.after(time.Second)
		if slices.Equal(before.Pix, after.Pix) != strings.HasSuffix(args, "brick") {
			t.Errorf("with %s, only a fractal should change", args)
		}
	}
}

func TestLightStaysAsSetInTheNextMaze(t *testing.T) {
	toggled, lit := newTour(t, "--seed 1"), newTour(t, "--seed 1 --light")
	toggled.Do(show.ToggleLight)
	toggled.Do(show.NewMaze)
	lit.Do(show.NewMaze)
	if !slices.Equal(toggled.after(6*time.Second).Pix, lit.after(6*time.Second).Pix) || toggled.story.round != 1 {
		t.Errorf("in round %d, the two tours differ", toggled.story.round)
	}
}

func TestTheMapMarksEverything(t *testing.T) {
	tour := newTour(t, "--seed 1 --map")
	tour.after(time.Second)
	counts := map[uint32]int{}
	for _, marker := range tour.markers {
		counts[marker.Colour]++
	}
	if counts[overlay.Red] != 1 || counts[overlay.Green] != 1 || counts[overlay.Orange] != 1 || counts[overlay.White] != 9 {
		t.Errorf("markers by colour: %x", counts)
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	tour := newTour(t, "--seed 1 --map --light --wall fractal1")
	frame := tour.after(time.Second)
	if n := testing.AllocsPerRun(100, func() {
		tour.Advance(300 * time.Millisecond)
		tour.Draw(frame, image.Rectangle{})
	}); n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
}
