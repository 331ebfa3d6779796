package tour

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"math"
	"os"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/raycast"
)

var update = flag.Bool("update", false, "rewrite the golden images")

// A viewed tour has a renderer.
type viewed struct {
	*Tour
	show.Renderer
}

// newTour completes c with the chosen art.
func newTour(t testing.TB, c Config, choice assets.Choice) viewed {
	t.Helper()
	art, problems := assets.Load(choice)
	if problems != nil {
		t.Fatal(problems)
	}
	c.Art, c.Themes, c.WallRepeat, c.FloorRepeat, c.CeilingRepeat = art, assets.NewLibrary(choice, art), 1, 1, 1
	tour := New(c)
	v := viewed{tour, tour.NewRenderer(show.Viewport{})}
	t.Cleanup(v.Renderer.Close)
	return v
}

func (v viewed) after(d time.Duration) raycast.Frame {
	frame := raycast.NewFrame(320, 180)
	v.Advance(d)
	v.Draw(frame, frame.Bounds())
	return frame
}

func TestTheLookIsUnchanged(t *testing.T) {
	for name, c := range map[string]struct {
		config Config
		art    assets.Choice
		at     time.Duration
	}{
		"rising":  {Config{Seed: 1, Counts: Counts{Rats: Auto, Polyhedra: Auto, Logos: 20, Panels: Auto}}, assets.Choice{}, 300 * time.Millisecond},
		"rats":    {Config{Seed: 4, Counts: Counts{Rats: 40, Polyhedra: Auto, Logos: 8, Panels: 60}, Light: true}, assets.Choice{}, 11 * time.Second},
		"roll":    {Config{Seed: 4, Counts: Counts{Rats: 40, Polyhedra: Auto, Logos: 8, Panels: 60}, Map: true}, assets.Choice{Floor: "fractal1"}, 13 * time.Second},
		"gallery": {Config{Seed: 8, Counts: Counts{Rats: 30, Polyhedra: 0, Logos: 3, Panels: Auto}}, assets.Choice{Theme: "gallery"}, 17 * time.Second},
		"dungeon": {Config{Seed: 8, Counts: Counts{Rats: 30, Polyhedra: 0, Logos: 3, Panels: Auto}}, assets.Choice{Theme: "dungeon"}, 12 * time.Second},
		"garden":  {Config{Seed: 8, Counts: Counts{Rats: 30, Polyhedra: 0, Logos: 3, Panels: Auto}}, assets.Choice{Theme: "garden"}, 23 * time.Second},
	} {
		got, file := newTour(t, c.config, c.art).after(c.at).Image(), "testdata/"+name+".png"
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
	for _, choice := range []assets.Choice{{Wall: "fractal1"}, {Floor: "fractal2"}, {Ceiling: "fractal3"}, {Wall: "fractal4"}, {Wall: "brick"}} {
		tour := newTour(t, Config{Seed: 1}, choice)
		tour.Do(show.TurnLeft)
		tour.Do(show.TurnLeft | show.Released) // and then stand still
		before, after := tour.after(9*time.Second), tour.after(time.Second)
		if slices.Equal(before.Pix, after.Pix) != (choice.Wall == "brick") {
			t.Errorf("with %+v, only a fractal should change", choice)
		}
	}
}

func TestLightStaysAsSetInTheNextMaze(t *testing.T) {
	toggled, lit := newTour(t, defaults, assets.Choice{}), newTour(t, Config{Seed: 1, Counts: AutoCounts, Light: true}, assets.Choice{})
	toggled.Do(show.ToggleLight)
	toggled.Do(show.NewMaze)
	lit.Do(show.NewMaze)
	if !slices.Equal(toggled.after(6*time.Second).Pix, lit.after(6*time.Second).Pix) || toggled.story.round != 1 {
		t.Errorf("in round %d, the two tours differ", toggled.story.round)
	}
}

func TestTheMapMarksEverything(t *testing.T) {
	tour := newTour(t, Config{Seed: 1, Counts: AutoCounts, Map: true}, assets.Choice{})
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
	tour := newTour(t, Config{Seed: 1, Counts: AutoCounts, Map: true, Light: true}, assets.Choice{Wall: "fractal1"})
	frame := tour.after(time.Second)
	if n := testing.AllocsPerRun(100, func() {
		tour.Advance(300 * time.Millisecond)
		tour.Draw(frame, image.Rectangle{})
	}); n > 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func TestLeftIsLeftOnTheScreenEvenUpsideDown(t *testing.T) {
	for upsideDown, want := range map[bool]float64{false: -math.Pi / 2, true: math.Pi / 2} {
		tour := newTour(t, Config{Seed: 1}, assets.Choice{})
		tour.Do(show.Forward) // and then stand still
		tour.Do(show.Forward | show.Released)
		tour.Advance(9 * time.Second)
		before := tour.story.pose().Heading
		tour.story.upsideDown = upsideDown
		tour.Do(show.TurnLeft)
		tour.Do(show.TurnLeft | show.Released)
		tour.Advance(2 * time.Second)
		if turned := math.Remainder(tour.story.pose().Heading-before, 2*math.Pi); math.Abs(turned-want) > 1e-6 {
			t.Errorf("with upside down %v, left turns by %.2f", upsideDown, turned)
		}
	}
}

func TestEachRendererHasItsOwnDamage(t *testing.T) {
	tour, size := newTour(t, defaults, assets.Choice{}), image.Pt(320, 180)
	other := viewed{tour.Tour, tour.NewRenderer(show.Viewport{})}
	defer other.Renderer.Close()
	want := tour.after(3 * time.Second)
	if !tour.Damage(size).Empty() || other.Damage(size).Size() != size || !slices.Equal(other.after(0).Pix, want.Pix) {
		t.Error("one renderer's frame has affected the other's")
	}
}
