package display

import (
	"testing"
	"time"
)

var (
	escapeDown = Key{Code: 1, Symbol: KeyEscape, Down: true}
	escapeUp   = Key{Code: 1}
)

func escapableKiosk(t *testing.T) *fake {
	f := newFake(t, defaults)
	return f.must(f.display.OpenEscapableKiosk())
}

func TestHoldingEscForThreeSecondsEndsAKioskThatAllowsIt(t *testing.T) {
	f := escapableKiosk(t)
	repeat := Key{Code: 1, Symbol: KeyEscape, Down: true, Repeat: true}
	if !f.run(2900*ms, escapeDown) {
		t.Fatal("it left too soon")
	}
	if f.run(200*ms, repeat) {
		t.Error("it stayed")
	}
	if !newFake(t, defaults).kiosk().run(time.Minute, escapeDown) {
		t.Error("a kiosk that does not allow it left")
	}
}

func TestNothingElseEndsAnEscapableKiosk(t *testing.T) {
	for name, c := range map[string]struct{ first, then []Event }{
		"two short holds":         {[]Event{escapeDown}, []Event{escapeUp, escapeDown}},
		"a tap":                   {[]Event{escapeDown, escapeUp}, nil},
		"another key":             {[]Event{Key{Code: 16, Symbol: 'q', Down: true}}, nil},
		"a letter in Esc's place": {[]Event{Key{Code: 1, Symbol: 'x', Position: KeyEscape, Down: true}}, nil},
		"a lock while it is held": {[]Event{escapeDown}, []Event{InputLost{}}},
	} {
		f := escapableKiosk(t)
		if !f.run(2*time.Second, c.first...) || !f.run(2*time.Second, c.then...) {
			t.Errorf("%s ended it", name)
		}
	}
}

func TestAKioskKeepsTheKeyboardUntilEscIsUp(t *testing.T) {
	f := escapableKiosk(t)
	start := f.now
	f.run(time.Minute, escapeDown)
	if waited := f.now.Sub(start); !near(waited, escapeTime+releaseWait) {
		t.Errorf("with Esc stuck, it left after %v", waited)
	}
}
