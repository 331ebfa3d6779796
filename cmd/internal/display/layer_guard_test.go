package display

import (
	"errors"
	"slices"
	"testing"
	"time"
)

// A fakeSway is a Compositor with the habits of sway 1.10, or with LayerLocks those of sway 1.7.
type fakeSway struct {
	*fake
	keyboard Keyboard
	locked   bool
	asleep   bool
	refuses  bool          // to give a hold the keyboard
	throttle time.Duration // the time between two answers while it is asleep, or 0 for none at all

	probing  bool
	answered time.Time
	holds    int
}

func newFakeSway(t *testing.T) *fakeSway {
	s := &fakeSway{fake: newFake(t, defaults), keyboard: Keyboard{Present: true, Holdable: true}}
	s.display.backend = s
	return s
}

func (s *fakeSway) Keyboard() Keyboard { return s.keyboard }

func (s *fakeSway) HoldKeyboard() error {
	newerThanLock := s.locked && s.keyboard.LayerLocks
	s.holds++
	s.keyboard.Held = true
	s.keyboard.Ours = s.keyboard.Present && !newerThanLock && !s.refuses
	s.keyboard.Moves = 0
	return nil
}

func (s *fakeSway) ReleaseKeyboard() {
	s.keyboard.Held = false
	s.move(false)
}

func (s *fakeSway) move(ours bool) {
	if s.keyboard.Present && ours != s.keyboard.Ours {
		s.keyboard.Ours = ours
		s.keyboard.Moves++
	}
}

func (s *fakeSway) Probe() error {
	s.probing = true
	return nil
}

func (s *fakeSway) answers() bool {
	if s.asleep {
		return s.throttle > 0 && s.now.Sub(s.answered) >= s.throttle
	}
	return len(s.monitors) > 0 && (!s.locked || s.keyboard.LayerLocks)
}

func (s *fakeSway) Wait(timeout time.Duration) ([]Event, error) {
	if s.probing && s.events == nil && s.answers() {
		s.probing = false
		s.answered = s.now
		return []Event{Seen{}}, nil
	}
	return s.fake.Wait(min(timeout, longestWait))
}

func (s *fakeSway) lock() {
	s.locked = true
	s.move(false)
	if s.keyboard.LayerLocks {
		s.move(s.keyboard.Held)
	}
}

// plug adds a monitor. A hold then gets the keyboard, even from a lock.
func (s *fakeSway) plug() {
	s.monitors = append(slices.Clone(s.monitors), Monitor{Bounds: leftMonitor.Bounds, ID: uint32(len(s.surfaces))})
	s.events = append(s.events, MonitorsChanged{})
	if s.keyboard.Held && !s.keyboard.LayerLocks {
		s.move(true)
	}
}

// unplug takes the first monitor away, and the hold with it.
func (s *fakeSway) unplug() {
	s.monitors = s.monitors[1:]
	s.events = append(s.events, MonitorsChanged{})
	s.ReleaseKeyboard()
}

func (s *fakeSway) requireKeyboard(want bool, when string) {
	s.t.Helper()
	if s.keyboard.Ours != want {
		s.t.Fatalf("%s, having the keyboard is not %v", when, want)
	}
}

func TestNothingIsCoveredOnACompositorThatIsLocked(t *testing.T) {
	for layerLocks, want := range map[bool]error{false: ErrUnseen, true: ErrInputBusy} {
		s := newFakeSway(t)
		s.keyboard.LayerLocks = layerLocks
		s.lock()
		if err := s.display.OpenSaver(); !errors.Is(err, want) || s.surfaces != nil || s.keyboard.Held {
			t.Errorf("%v, want %v; it has %d surfaces, and held is %v", err, want, len(s.surfaces), s.keyboard.Held)
		}
	}
}

func TestALockEndsASaverOnEveryKindOfCompositor(t *testing.T) {
	for _, kind := range []Keyboard{
		{Present: true, Holdable: true},
		{Present: true, Holdable: true, LayerLocks: true},
		{Present: true, Ours: true},
	} {
		s := newFakeSway(t)
		s.keyboard = kind
		if !s.saver().run(time.Minute) {
			t.Errorf("%+v: it left for no reason", kind)
		}
		s.lock()
		if s.run(time.Second) {
			t.Errorf("%+v: it stayed", kind)
		}
	}
}

func TestASaverStaysThroughAFlickerOfTheFocus(t *testing.T) {
	for _, kind := range []Keyboard{{Present: true, Holdable: true}, {Present: true, Ours: true}} {
		s := newFakeSway(t)
		s.keyboard = kind
		s.saver().run(time.Minute)
		s.move(false)
		stayed := s.run(crossingTime / 2)
		s.move(true)
		if !stayed || !s.run(time.Minute) {
			t.Errorf("%+v: it left", kind)
		}
	}
}

func TestTheKeyboardIsHeldAgainAtOnceWhenItsMonitorGoes(t *testing.T) {
	for _, open := range []func(*fake) *fake{(*fake).saver, (*fake).kiosk} {
		s := newFakeSway(t)
		open(s.fake).run(time.Minute)
		s.asleep = true // for a moment, as the other monitor's mode is set
		s.unplug()
		s.run(ms)
		s.requireKeyboard(true, "just after")
		s.asleep = false
		if !s.run(time.Minute) {
			t.Error("it left")
		}
		s.requireKeyboard(true, "later")
	}
}

func TestASaverWaitsForAMonitorWhenThereIsNone(t *testing.T) {
	s := newFakeSway(t)
	s.saver().run(time.Minute)
	s.unplug()
	s.unplug()
	stayed := s.run(time.Hour)
	s.plug()
	if !stayed || !s.run(time.Minute) {
		t.Error("it left")
	}
	s.requireKeyboard(true, "with a monitor again")
}

func TestAKioskLeavesTheKeyboardToALockWhateverTheMonitorsDoAndThenTakesItBack(t *testing.T) {
	s := newFakeSway(t)
	s.kiosk().run(time.Minute)
	s.lock()
	s.run(ms)
	for _, change := range []func(){s.plug, s.unplug, s.plug} {
		change()
		s.run(ms)
		s.requireKeyboard(false, "just after a change")
		s.run(time.Minute)
		s.requireKeyboard(false, "later")
	}
	s.locked = false
	s.run(ms)
	s.requireKeyboard(true, "unlocked")
}

func TestALockThatComesWithAChangeOfMonitorsSoonHasTheKeyboard(t *testing.T) {
	s := newFakeSway(t)
	s.kiosk().run(time.Minute)
	s.lock()
	for range 7 { // more changes buy us no more time
		s.plug()
		s.run(answerTime / 5)
	}
	s.requireKeyboard(false, "after a moment")
}

func TestALockThatIsALayerKeepsTheKeyboardFromAKiosk(t *testing.T) {
	s := newFakeSway(t)
	s.keyboard.LayerLocks = true
	s.kiosk().run(time.Minute)
	s.lock()
	s.run(ms)
	s.requireKeyboard(false, "locked")
	holds := s.holds
	s.plug()
	s.run(time.Minute)
	if s.holds != holds {
		t.Error("it asked again, which on sway 1.9 robs such a lock")
	}
}

func TestWithNoKeyboardToLoseAKioskStillNoticesALock(t *testing.T) {
	s := newFakeSway(t)
	s.keyboard.Present = false
	s.kiosk().run(time.Minute)
	s.lock()
	s.run(2 * time.Second)
	if s.keyboard.Held {
		t.Error("it still holds whatever keyboard is plugged in for the password")
	}
}

func TestSleepingMonitorsCostNeitherTheKeyboardNorTheSaver(t *testing.T) {
	s := newFakeSway(t)
	s.saver().run(time.Minute)
	s.asleep = true
	if !s.run(time.Hour, MonitorsChanged{}) { // which changes none of them
		t.Error("it left")
	}
	s.requireKeyboard(true, "asleep")
}

func TestAKioskKeepsAskingForAKeyboardThatItIsRefused(t *testing.T) {
	s := newFakeSway(t)
	s.kiosk().run(time.Minute)
	s.refuses = true
	s.move(false)
	s.run(time.Minute)
	if s.holds > 70 {
		t.Errorf("it asked %d times in a minute", s.holds)
	}
	s.refuses = false
	s.run(2 * time.Second)
	s.requireKeyboard(true, "afterwards")
}

func TestMonitorsAreHiddenIfTheyAnswerNoProbeOrOnlyOneASecond(t *testing.T) {
	for name, c := range map[string]struct {
		prepare func(*fakeSway)
		want    bool
	}{
		"awake":          {func(*fakeSway) {}, false},
		"locked":         {(*fakeSway).lock, true},
		"asleep":         {func(s *fakeSway) { s.asleep = true }, true},
		"asleep on niri": {func(s *fakeSway) { s.asleep, s.throttle = true, 995*ms }, true},
		"no way to tell": {func(s *fakeSway) { s.asleep, s.keyboard.Holdable = true, false }, false},
	} {
		s := newFakeSway(t)
		c.prepare(s)
		if Hidden(s, s.clock) != c.want {
			t.Errorf("%s: hidden is not %v", name, c.want)
		}
	}
}

func TestANewMonitorGetsAHoldEvenWhileThereIsNoKeyboard(t *testing.T) {
	s := newFakeSway(t)
	s.keyboard.Present = false
	s.kiosk().run(time.Minute)
	holds := s.holds
	s.plug()
	s.run(time.Minute)
	if s.holds != holds+1 {
		t.Errorf("it renewed its hold %d times", s.holds-holds)
	}
}

func TestASaverStaysWhileItsCoversAreSlowToGetTheKeyboard(t *testing.T) {
	s := newFakeSway(t)
	s.keyboard = Keyboard{Present: true}
	if !s.saver().run(openingTime * 3 / 4) {
		t.Error("it left")
	}
	if s.run(openingTime) {
		t.Error("it stayed without the keyboard for good")
	}
}
