//go:build !windows

package wayland

import (
	"context"
	"image"
	"reflect"
	"slices"
	"testing"
	"time"

	"raymaze/cmd/internal/display"
)

func TestMotionEndsTheSaver(t *testing.T) {
	s := newServer(t, withPointer)
	now := time.Now()
	d := display.New(s.backend, func() time.Time { return now })
	check(t, d.OpenSaver())
	now = now.Add(time.Minute)
	stays := func(limit time.Duration) bool {
		ctx, stop := context.WithTimeout(t.Context(), limit)
		defer stop()
		check(t, d.Run(ctx, nil))
		return ctx.Err() != nil
	}

	pointer := s.find("wl_pointer")
	cover := s.mapped()[2] // after the two that hold the keyboard
	s.send(pointer, pointerEnter, 1, cover.id, fixed(5), fixed(5))
	if !stays(20 * time.Millisecond) {
		t.Fatal("a pointer at rest ended it")
	}
	s.send(pointer, pointerMotion, 0, fixed(30), fixed(5))
	if stays(5 * time.Second) {
		t.Error("it stayed")
	}
}

func TestMotionIsPlacedInTheDesktopsLayout(t *testing.T) {
	s := newServer(t, withPointer)
	_, err := s.backend.Cover(s.backend.Monitors()[1])
	check(t, err)
	s.events()
	s.send(s.find("wl_pointer"), pointerEnter, 1, s.mapped()[0].id, fixed(5), fixed(7))
	if got, want := s.events(), (display.Motion{At: image.Pt(monitorWidth+5, 7)}); !slices.Contains(got, display.Event(want)) {
		t.Errorf("the events are %v, without %v", got, want)
	}
}

func TestAPenIsHeardOnceTheInputIsTaken(t *testing.T) {
	s := newServer(t, withPointer)
	check(t, s.backend.TakeInput())
	tablets := s.find("zwp_tablet_seat_v2")
	const (
		pad = 0xff000000 + iota // a server's own ids start here
		group
		pen
	)
	s.send(tablets, tabletSeatPadAdded, pad)
	s.send(pad, padGroup, group)
	s.send(tablets, tabletSeatToolAdded, pen)
	s.send(pen, toolDown, 1)
	if got := s.events(); !slices.Equal(got, []display.Event{display.Click{}}) {
		t.Errorf("the events are %v", got)
	}
}

// holdingServer has a keyboard, which has entered the first of two holders with the serial 1.
func holdingServer(t *testing.T) (s *server, keyboard uint32, holders []serverSurface) {
	s = newServer(t, withKeyboard)
	check(t, s.backend.HoldKeyboard())
	keyboard, holders = s.find("wl_keyboard"), s.mapped()
	s.send(keyboard, keyboardEnter, 1, holders[0].id, 0)
	s.events()
	return s, keyboard, holders
}

func TestTheKeyboardIsHeldOnEachMonitorUntilNoneOfThoseIsLeft(t *testing.T) {
	s, _, holders := holdingServer(t)
	wrong := func(h serverSurface) bool { return !h.exclusive || !h.ignoresPointer }
	if len(holders) != 2 || slices.ContainsFunc(holders, wrong) {
		t.Fatalf("the holders are %+v", holders)
	}
	for name, want := range []bool{true, false} {
		s.send(s.find("wl_registry"), registryRemove, uint32(name)) // and no word of the surface
		if !slices.Contains(s.events(), display.Event(display.MonitorsChanged{})) || s.backend.Keyboard().Held != want {
			t.Errorf("with %d monitors gone, there was no event, or held is not %v", name+1, want)
		}
	}
}

func TestANewHoldReplacesTheOldAndReleasingLeavesNone(t *testing.T) {
	s, _, old := holdingServer(t)
	check(t, s.backend.HoldKeyboard())
	if now := s.mapped(); len(now) != 2 || now[0].id == old[0].id || s.backend.Keyboard().Moves != 0 {
		t.Errorf("the holders are %+v, and the keyboard %+v", now, s.backend.Keyboard())
	}
	s.backend.ReleaseKeyboard()
	if s.mapped() != nil || s.backend.Keyboard().Held {
		t.Error("a hold is left")
	}
}

func TestTheKeyboardHasNotMovedIfItPassedStraightBetweenOurSurfaces(t *testing.T) {
	for name, c := range map[string]struct {
		holder int
		serial uint32
		moved  bool
	}{
		"straight to the other":     {holder: 1, serial: 3},
		"by way of another program": {holder: 1, serial: 9, moved: true},
		"taken and given back":      {holder: 0, serial: 3, moved: true},
	} {
		s, keyboard, holders := holdingServer(t)
		before := s.backend.Keyboard().Moves
		s.send(keyboard, keyboardLeave, 2, holders[0].id)
		s.send(keyboard, keyboardEnter, c.serial, holders[c.holder].id, 0)
		s.events()
		if now := s.backend.Keyboard(); !now.Ours || (now.Moves != before) != c.moved {
			t.Errorf("%s: the keyboard is %+v, after %d moves before", name, now, before)
		}
	}
}

func TestAHeldKeyGoesUpWhenTheFocusGoesButNotWhenItFlickers(t *testing.T) {
	const escape, oneKey = 1, 4 // an array's length is in bytes
	s, keyboard, holders := holdingServer(t)
	down := display.Key{Code: escape, Symbol: display.KeyEscape, Position: display.KeyEscape, Down: true}
	up := down
	up.Down = false

	s.send(keyboard, keyboardKey, 2, 0, escape, pressed)
	s.send(keyboard, keyboardLeave, 3, holders[0].id)
	s.send(keyboard, keyboardEnter, 9, holders[0].id, oneKey, escape)
	if got := s.events(); !reflect.DeepEqual(got, []display.Event{down}) {
		t.Errorf("through a flicker, the events are %v", got)
	}
	s.send(keyboard, keyboardLeave, 10, holders[0].id)
	if got := s.events(); !reflect.DeepEqual(got, []display.Event{up}) {
		t.Errorf("as the focus goes, the events are %v", got)
	}
}

func TestAKeyboardThatIsPluggedInIsReportedOnce(t *testing.T) {
	s := newServer(t, withPointer)
	s.send(s.find("wl_seat"), seatCapabilities, withPointer|withKeyboard)
	s.send(s.find("wl_seat"), seatCapabilities, withKeyboard)
	if got := s.events(); !slices.Equal(got, []display.Event{display.KeyboardPlugged{}}) || !s.backend.Keyboard().Present {
		t.Errorf("the events are %v, and the keyboard is %+v", got, s.backend.Keyboard())
	}
}
