package display

import (
	"errors"
	"slices"
	"testing"
	"time"
)

// A fakeX is a FocusBackend.
type fakeX struct {
	*fake
	held    []Key
	grabbed bool

	focused bool
	raises  int
}

func newFakeX(t *testing.T) *fakeX {
	x := &fakeX{fake: newFake(t, defaults)}
	x.display.backend = x
	return x
}

func (x *fakeX) HeldKeys() []Key { return slices.Clone(x.held) }
func (x *fakeX) IsGrabbed() bool { return x.grabbed }
func (x *fakeX) Refocus()        { x.focused = true }
func (x *fakeX) RaiseCovers()    { x.raises++ }

var (
	volumeUp  = Key{Code: 123, Symbol: KeyMedia, Down: true}
	launchKey = Key{Code: 75, Down: true}
)

// hold has the desktop grab the keyboard for a hotkey, until letGo.
func (x *fakeX) hold(key Key) {
	x.held = []Key{key}
	x.grabbed = true
}

func (x *fakeX) letGo() {
	x.held = nil
	x.grabbed = false
}

func TestAGrabKeepsASaverFromStartingUnlessItIsForAKeyThatIsHeld(t *testing.T) {
	x := newFakeX(t)
	x.grabbed = true
	if err := x.display.OpenSaver(); !errors.Is(err, ErrInputBusy) || x.surfaces != nil {
		t.Errorf("under a menu: %v, with %d surfaces", err, len(x.surfaces))
	}

	x = newFakeX(t)
	x.hold(launchKey)
	if !x.saver().run(5 * time.Second) {
		t.Error("the hotkey that launched it ended it")
	}
	x.letGo()
	if !x.run(100*ms) || !x.run(time.Second, Grabbed{}) {
		t.Error("news of its grab came late, and ended it")
	}
	x.hold(launchKey)
	if x.run(time.Second, Grabbed{Held: x.held}) {
		t.Error("the same hotkey was excused again")
	}
}

func TestAGrabEndsASaverWhetherOrNotAnEventTellsOfIt(t *testing.T) {
	x := newFakeX(t)
	if x.saver().run(100*ms, Grabbed{}) {
		t.Error("it stayed through a grab that was soon over")
	}
	x = newFakeX(t)
	x.saver().run(time.Second)
	x.grabbed = true
	if x.run(time.Second) {
		t.Error("it stayed through a silent one")
	}
}

func TestTheDesktopsGrabOfAMediaKeyLeavesASaverUp(t *testing.T) {
	x := newFakeX(t)
	if !x.saver().run(time.Second, Grabbed{Held: []Key{volumeUp}}) {
		t.Fatal("a tap ended it")
	}
	x.hold(volumeUp)
	if !x.run(5*time.Second, Grabbed{Held: x.held}) {
		t.Fatal("a long press ended it")
	}
	x.held = nil // but the grab stays: a lock has begun
	if x.run(time.Second) {
		t.Error("a lock was excused too")
	}
}

func TestAStuckKeyDoesNotExcuseALockForGood(t *testing.T) {
	for _, key := range []Key{launchKey, volumeUp} {
		x := newFakeX(t)
		x.hold(key)
		if x.saver().run(hotkeyLimit + time.Second) {
			t.Errorf("it stayed with %+v stuck", key)
		}
	}
}

func TestASaverGoesBackAboveAWindowButNeverAboveALock(t *testing.T) {
	x := newFakeX(t)
	if !x.saver().run(time.Second, FocusLeft{}) || !x.focused || x.raises != 1 {
		t.Errorf("after a window opened, focused is %v, with %d raises", x.focused, x.raises)
	}
	x.grabbed = true
	if x.run(ms, FocusLeft{}) || x.raises != 1 {
		t.Errorf("it stayed under a lock, or rose %d times", x.raises)
	}
}

func TestAProgramThatFightsForTheFocusEndsASaverAndOnlyDelaysAKiosk(t *testing.T) {
	fight := slices.Repeat([]Event{FocusLeft{}}, 3*mostThefts)
	x := newFakeX(t)
	x.saver().run(ms)
	if x.run(ms, fight...) || x.raises != mostThefts {
		t.Errorf("the saver stayed, or rose %d times", x.raises)
	}

	x = newFakeX(t)
	x.kiosk().run(ms)
	x.run(ms, fight...)
	x.focused = false
	if !x.run(time.Second) || !x.focused {
		t.Error("the kiosk left the focus to the other program")
	}
}

func TestTheftsThatAreFarApartNeverAddUp(t *testing.T) {
	x := newFakeX(t)
	x.saver()
	for range 3 * mostThefts {
		if !x.run(time.Second, FocusLeft{}) {
			t.Fatal("it left")
		}
	}
}

func TestEscThatIsHeldAsALockBeginsDoesNotEndAKiosk(t *testing.T) {
	x := newFakeX(t)
	x.must(x.display.OpenEscapableKiosk()).run(time.Second, escapeDown)
	x.grabbed = true
	if !x.run(time.Minute) {
		t.Error("it left")
	}
}
