package display

import (
	"errors"
	"image"
	"slices"
	"testing"
	"time"
)

func moves(xs ...int) (events []Event) {
	for _, x := range xs {
		events = append(events, Motion{At: image.Pt(x, 5)})
	}
	return events
}

func TestTheSaverLeavesOnlyOnRealInput(t *testing.T) {
	for name, c := range map[string]struct {
		events []Event
		stays  bool
	}{
		"a key":                  {[]Event{press('x'), Key{}}, false},
		"a lock":                 {[]Event{press('x'), InputLost{}}, false},
		"a new keyboard":         {[]Event{KeyboardPlugged{}}, false},
		"a media key":            {[]Event{press(KeyMedia), Key{}}, true},
		"one known by its place": {[]Event{Key{Position: KeyAt(115), Down: true}, Key{}}, true},
		"a key after one":        {[]Event{press(KeyMedia), press('x'), Key{}}, false},
		"a click":                {[]Event{Click{}}, false},
		"a slow move":            {moves(0, 4, 8, 12), false},
		"jitter":                 {moves(0, 9, -9, 9, -9), true},
		"the key that began it":  {[]Event{Key{Down: true, Repeat: true}, Key{}}, true},
	} {
		f := newFake(t, defaults).saver()
		f.run(time.Second)
		if f.run(time.Second, c.events...) != c.stays {
			t.Errorf("%s: staying is not %v", name, c.stays)
		}
	}
}

func TestThePointerMayMoveJustAfterTheMonitorsChange(t *testing.T) {
	f := newFake(t, defaults).saver()
	f.run(time.Second, moves(0, 500)...)
	f.later = moves(0, 300)
	if !f.run(time.Second, MonitorsChanged{}) || f.run(time.Second, moves(320)...) {
		t.Error("the first move must be excused, and a later one must not")
	}
}

func TestTheSaverUncoversAtOnceButKeepsTheKeyboardUntilTheKeyIsUp(t *testing.T) {
	for want, later := range map[time.Duration][]Event{
		0:           {Key{Code: 7}},
		releaseWait: {Key{Code: 7, Down: true, Repeat: true}, Key{Code: 8}},
	} {
		f := newFake(t, defaults).saver()
		f.run(time.Second)
		start, frames := f.now, f.surfaces[0].presented
		f.later = later
		f.run(time.Minute, Key{Code: 7, Down: true})
		if waited := f.now.Sub(start); waited != want || f.colours() != nil || f.surfaces[0].presented != frames {
			t.Errorf("it waited %v, not %v, and the monitors show %v", waited, want, f.colours())
		}
	}
}

func TestTheSaverWaitsAMomentForTheInputAndCoversNothingWithoutIt(t *testing.T) {
	for busy, want := range map[time.Duration]error{inputWait / 2: nil, time.Hour: ErrInputBusy} {
		f := newFake(t, defaults)
		f.busyUntil = f.now.Add(busy)
		if err := f.display.OpenSaver(); !errors.Is(err, want) || (f.surfaces == nil) != (want != nil) {
			t.Errorf("busy for %v: %v, with %d surfaces", busy, err, len(f.surfaces))
		}
	}
}

func TestTheSaverCoversBeforeItHasAShowAndTakesUpEachThatComes(t *testing.T) {
	f := newFake(t, defaults)
	c := f.display.config
	f.display.config, f.configs = Config{}, make(chan Config, 1)
	if !f.saver().run(time.Second) || len(f.surfaces) != 2 || f.shows != nil {
		t.Fatalf("it has %d surfaces and %d shows", len(f.surfaces), len(f.shows))
	}
	for _, c.Monitors = range []Monitors{All, Primary} {
		f.configs <- c
		f.run(time.Second)
	}
	if !slices.Equal(f.colours(), []uint32{1, 0}) || len(f.shows) != 3 || !f.shows[0].Closed {
		t.Errorf("the monitors show %v, after %d shows", f.colours(), len(f.shows))
	}
}
