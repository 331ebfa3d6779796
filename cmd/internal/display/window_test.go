package display

import (
	"image"
	"slices"
	"testing"
	"time"

	"raymaze/cmd/internal/show"
)

func press(name KeyName) Key { return Key{Symbol: name, Position: name, Down: true} }

func TestKeysSendTheirCommandsOnceForEachPress(t *testing.T) {
	f := newFake(t, defaults).window()
	f.run(time.Second)
	f.run(time.Second,
		press('n'), Key{Symbol: 'n', Down: true, Repeat: true}, Key{Symbol: 'n'},
		Key{Symbol: '\t', Down: true, Shortcut: true},
		press('m'), press(' '), press(KeyLeft), press('s'),
		Key{Symbol: 'z', Position: 'w', Down: true}, Key{Position: 'w'})
	want := []show.Command{
		show.NewMaze, show.ToggleMap, show.ToggleLight, show.TurnLeft, show.Backward, show.Forward, show.Forward | show.Released,
	}
	if got := f.shows[0].Commands; !slices.Equal(got, want) {
		t.Errorf("the show got %v, want %v", got, want)
	}
}

func TestPlusIsFasterAndMinusSlowerAndBothRepeat(t *testing.T) {
	for key, want := range map[KeyName]time.Duration{'+': 15625, '=': 15625, '-': 6400} {
		f := newFake(t, defaults).window()
		f.run(time.Millisecond)
		f.run(10*time.Second, press(key), Key{Symbol: key, Down: true, Repeat: true})
		if got := f.shows[0].Elapsed; !near(got, want*time.Millisecond) {
			t.Errorf("after %c, 10 s are %v of the show", key, got)
		}
	}
}

func TestF11TogglesFullscreen(t *testing.T) {
	f := newFake(t, defaults).window()
	for _, want := range []bool{true, false} {
		if !f.run(time.Second, press(KeyF11)) || f.surfaces[0].fullscreen != want {
			t.Errorf("fullscreen is not %v", want)
		}
	}
}

func TestAWindowClosesOnRequestAndAHostsWindowIgnoresKeys(t *testing.T) {
	for _, event := range []Event{press('q'), press(KeyEscape), Closed{}} {
		if newFake(t, defaults).window().run(time.Second, event) {
			t.Errorf("the window stayed through %+v", event)
		}
		f := newFake(t, defaults)
		if stayed := f.must(f.display.OpenEmbedded(1)).run(time.Second, event); stayed == (event == Closed{}) {
			t.Errorf("in a host's window, staying through %+v is %v", event, stayed)
		}
	}
}

func TestQQuitsOnEveryLayout(t *testing.T) {
	for layout, c := range map[string]struct {
		key   Key
		stays bool
	}{
		"AZERTY's Q":  {Key{Symbol: 'q', Position: 'a', Down: true}, false},
		"AZERTY's A":  {Key{Symbol: 'a', Position: 'q', Down: true}, true},
		"Russian's Й": {Key{Symbol: 'й', Position: 'q', Down: true}, false},
	} {
		f := newFake(t, defaults).window()
		f.run(time.Second)
		if f.run(time.Second, c.key) != c.stays || f.shows[0].Commands != nil {
			t.Errorf("%s: staying is not %v, or the show got %v", layout, c.stays, f.shows[0].Commands)
		}
	}
}

func TestAWindowOfNoGivenSizeFitsEveryMonitor(t *testing.T) {
	monitor := func(width, height int) Monitor { return Monitor{Bounds: image.Rect(0, 0, width, height)} }
	for name, c := range map[string]struct {
		monitors    []Monitor
		asked, want image.Point
	}{
		"a large one":  {monitors: []Monitor{monitor(1920, 1080)}, want: usualSize},
		"none":         {want: usualSize},
		"768 high":     {monitors: []Monitor{monitor(1366, 768)}, want: image.Pt(853, 640)},
		"both":         {monitors: []Monitor{monitor(1920, 1080), monitor(1366, 768)}, want: image.Pt(853, 640)},
		"on its side":  {monitors: []Monitor{monitor(768, 1366)}, want: image.Pt(640, 480)},
		"a given size": {monitors: []Monitor{monitor(1366, 768)}, asked: image.Pt(900, 900), want: image.Pt(900, 900)},
	} {
		f := newFake(t, defaults)
		f.monitors = c.monitors
		f.must(f.display.OpenWindow(c.asked, false))
		if got := f.surfaces[0].frame.Bounds().Size(); got != c.want {
			t.Errorf("%s: the window is %v, want %v", name, got, c.want)
		}
	}
}
