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
	"raymaze/cmd/internal/show/stage"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/raycast"
)

var update = flag.Bool("update", false, "rewrite the golden images")

var (
	defaults  = stage.Config{Seed: 1, Counts: stage.AutoCounts}
	frameSize = image.Pt(320, 180)
)

// withArt completes c with the chosen art.
func withArt(c stage.Config, choice assets.Choice) Config {
	c.Art, c.Themes = stagetest.Art(choice)
	c.WallRepeat, c.FloorRepeat = 1, 1
	c.CeilingRepeat = 1
	return Config{Stage: c}
}

// An export is a tour that is drawn as for a screenshot or a video.
type export struct {
	*Tour
	renderer show.Renderer
	t        testing.TB
}

func newExport(t testing.TB, c stage.Config, choice assets.Choice) export {
	t.Helper()
	tour := New(withArt(c, choice))
	e := export{Tour: tour, renderer: tour.NewRenderer(show.Viewport{}), t: t}
	t.Cleanup(tour.Close)
	t.Cleanup(e.renderer.Close)
	if err := tour.AwaitStart(t.Context()); err != nil {
		t.Fatal(err)
	}
	return e
}

func (e export) capture(size image.Point) raycast.Frame {
	e.t.Helper()
	if err := e.renderer.Await(e.t.Context(), size); err != nil {
		e.t.Fatal(err)
	}
	frame := raycast.NewFrame(size.X, size.Y)
	e.renderer.Draw(frame, frame.Bounds())
	return frame
}

func (e export) after(d time.Duration) raycast.Frame {
	e.Advance(d)
	return e.capture(frameSize)
}

// tap presses a steering key and lets it go.
func (t *Tour) tap(c show.Command) {
	t.Do(c)
	t.Do(c | show.Released)
}

func TestTheLookIsUnchanged(t *testing.T) {
	stagetest.SkipIfShort(t)
	signs := stage.Counts{Rats: stage.Auto, Polyhedra: stage.Auto, Logos: 20, Panels: stage.Auto}
	crowd := stage.Counts{Rats: 40, Polyhedra: stage.Auto, Logos: 8, Panels: 60}
	fractalFloor := assets.Choice{Floor: "fractal1"}
	upright := stage.Config{Seed: 8, Counts: stage.Counts{Rats: 30, Logos: 3, Panels: stage.Auto}}
	for name, c := range map[string]struct {
		config stage.Config
		art    assets.Choice
		at     time.Duration
	}{
		"rising":  {config: stage.Config{Seed: 1, Counts: signs}, at: 300 * time.Millisecond},
		"rats":    {config: stage.Config{Seed: 4, Counts: crowd, DepthCue: true}, at: 11 * time.Second},
		"roll":    {config: stage.Config{Seed: 4, Counts: crowd, Map: true}, art: fractalFloor, at: 13 * time.Second},
		"gallery": {config: upright, art: assets.Choice{Theme: "gallery"}, at: 17 * time.Second},
		"dungeon": {config: upright, art: assets.Choice{Theme: "dungeon"}, at: 12 * time.Second},
		"garden":  {config: upright, art: assets.Choice{Theme: "garden"}, at: 23 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			got := newExport(t, c.config, c.art).after(c.at).Image()
			file := "testdata/" + name + ".png"
			if *update {
				writeGolden(t, file, got)
			}
			difference := 0
			for i, want := range readGolden(t, file).Pix {
				difference += int(max(want, got.Pix[i]) - min(want, got.Pix[i]))
			}
			// Processors that fuse multiplications round a few pixels the other way.
			if difference > len(got.Pix)/4 {
				t.Errorf("%s differs; if that is meant, run go test -update and look at it", file)
			}
		})
	}
}

func writeGolden(t *testing.T, file string, picture image.Image) {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, encoded.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}

func readGolden(t *testing.T, file string) *image.RGBA {
	encoded, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		t.Fatal(file, err)
	}
	return picture.(*image.RGBA)
}

func brightness(frame raycast.Frame) int {
	sum := 0
	for _, pixel := range frame.Pix {
		sum += stagetest.Green(pixel)
	}
	return sum / len(frame.Pix)
}

func TestRandomThemesChangeInTheDarkBetweenMazes(t *testing.T) {
	const step = time.Second / 10
	const dark, lit = 25, 10
	c := stage.Config{Seed: 2, Grid: image.Pt(2, 2), RandomThemes: true}
	tour := newExport(t, c, assets.Choice{})
	last := brightness(tour.after(0))
	if last < lit {
		t.Errorf("the show opens with a brightness of only %d", last)
	}
	var elapsed time.Duration
	for ; tour.stage.Round() < 2 || tour.phase == rising; elapsed += step {
		round := tour.stage.Round()
		now := brightness(tour.after(step))
		if tour.stage.Round() != round && max(last, now) > dark {
			t.Errorf("the theme changes between frames as bright as %d and %d", last, now)
		}
		last = now
	}
	if last < lit {
		t.Errorf("the last theme has a brightness of only %d", last)
	}
	jumped := newExport(t, c, assets.Choice{}).after(elapsed)
	if !slices.Equal(jumped.Image().Pix, tour.after(0).Image().Pix) {
		t.Error("a jump gives another picture")
	}
}

func TestKeysThatChangeTheLookReachTheStage(t *testing.T) {
	tour := newExport(t, defaults, assets.Choice{})
	tour.Do(show.ToggleLight)
	if !tour.stage.Scene().DepthCue {
		t.Error("there is no depth cue")
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	stagetest.SkipIfShort(t)
	c := stage.Config{Seed: 1, Counts: stage.AutoCounts, Map: true, DepthCue: true}
	tour := newExport(t, c, assets.Choice{Wall: "fractal1"})
	frame := tour.after(time.Second)
	allocations := testing.AllocsPerRun(100, func() {
		tour.Advance(300 * time.Millisecond)
		tour.renderer.Poll(frameSize)
		tour.renderer.Draw(frame, frame.Bounds())
	})
	if allocations > 0 {
		t.Errorf("%v allocations a frame", allocations)
	}
}

func TestLeftIsLeftOnTheScreenEvenUpsideDown(t *testing.T) {
	for _, c := range []struct {
		key        show.Command
		upsideDown bool
		want       float64
	}{
		{key: show.TurnLeft, want: -math.Pi / 2},
		{key: show.TurnLeft, upsideDown: true, want: math.Pi / 2},
		{key: show.TurnRight, want: math.Pi / 2},
		{key: show.TurnRight, upsideDown: true, want: -math.Pi / 2},
	} {
		tour := New(withArt(stage.Config{Seed: 1}, assets.Choice{}))
		tour.tap(show.Forward) // and then stand still
		tour.Advance(9 * time.Second)
		before := tour.pose().Heading
		tour.upsideDown = c.upsideDown
		tour.tap(c.key)
		tour.Advance(2 * time.Second)
		if turned := math.Remainder(tour.pose().Heading-before, 2*math.Pi); math.Abs(turned-c.want) > 1e-6 {
			t.Errorf("with %+v, it turns by %.2f", c, turned)
		}
	}
}

func TestAFrameThatLacksDetailIsDrawnAgainInFullWhenTheCameraStops(t *testing.T) {
	size := image.Pt(320, 180)
	config := stage.Config{Seed: 1}
	onScreen, full := newExport(t, config, assets.Choice{}), newExport(t, config, assets.Choice{})
	onScreen.renderer.SetTolerance(show.Unseen)
	for _, step := range []time.Duration{3 * time.Second, time.Second / 5} {
		onScreen.Advance(step)
		full.Advance(step)
		onScreen.capture(size)
	}
	want := full.capture(size)
	if onScreen.renderer.Damage(size).Empty() {
		t.Fatal("the frame in motion is left on screen")
	}
	if !slices.Equal(onScreen.capture(size).Pix, want.Pix) || !onScreen.renderer.Damage(size).Empty() {
		t.Error("the next frame is not the full one, or not the last")
	}
}
