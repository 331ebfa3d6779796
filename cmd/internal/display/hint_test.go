package display

import (
	"image"
	"slices"
	"testing"
	"time"
)

// roomForText has one monitor, which is large enough to write on.
func roomForText(t *testing.T) *fake {
	f := newFake(t, Config{FPS: 4, Scale: 1})
	f.monitors = []Monitor{{Bounds: image.Rect(0, 0, 320, 240)}}
	return f
}

// showsText reports whether anything has been drawn over the latest show.
func (f *fake) showsText() bool {
	colour := f.shows[len(f.shows)-1].Colour
	return slices.ContainsFunc(f.surfaces[0].frame.Pix, func(pixel uint32) bool { return pixel != colour })
}

func TestOnlyAWindowAndAKioskThatCanBeLeftSaySomethingAndOnlyAtTheStart(t *testing.T) {
	for name, c := range map[string]struct {
		open func(*Display) error
		says bool
	}{
		"a window":           {func(d *Display) error { return d.OpenWindow(image.Point{}, false) }, true},
		"an escapable kiosk": {(*Display).OpenEscapableKiosk, true},
		"a kiosk":            {(*Display).OpenKiosk, false},
		"a saver":            {(*Display).OpenSaver, false},
		"a wallpaper":        {(*Display).OpenWallpaper, false},
	} {
		f := roomForText(t)
		f.must(c.open(f.display)).run(time.Second)
		if f.showsText() != c.says {
			t.Errorf("%s: saying something is not %v", name, c.says)
		}
		f.run(10 * time.Second)
		if f.showsText() {
			t.Errorf("%s: the line has stayed", name)
		}
	}
}

func TestAHintOutlivesAnEarlyChangeOfShowAndDoesNotComeBackWithALateOne(t *testing.T) {
	f := roomForText(t)
	f.must(f.display.OpenEscapableKiosk())
	for _, want := range []bool{true, false} {
		f.run(4 * time.Second)
		f.display.Play(f.display.config)
		f.run(time.Second)
		if f.showsText() != want {
			t.Errorf("at %v, saying something is not %v", f.now, want)
		}
	}
}

func TestABenchmarksWindowSaysNothing(t *testing.T) {
	f := roomForText(t)
	f.must(f.display.OpenWindow(image.Point{}, false))
	f.must(f.display.Step(ms))
	if f.showsText() {
		t.Error("it drew text")
	}
}
