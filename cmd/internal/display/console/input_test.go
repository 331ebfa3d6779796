//go:build linux

package console

import (
	"image"
	"testing"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

const (
	keyVolumeUp = 115
	wheel       = 8
)

func keyEvent(code int, down bool) display.Key {
	return display.Key{Code: code, Symbol: display.KeyAt(code), Position: display.KeyAt(code), Down: down}
}

func TestWhatIsTypedOnAnotherVTIsNotOurs(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	c.switchVT(true)
	c.send(unix.EV_KEY, keyA, keyDown)
	c.send(unix.EV_KEY, leftButton, keyDown)
	c.send(unix.EV_REL, axisX, 99)
	c.checkHeard()

	c.switchVT(false)
	c.send(unix.EV_KEY, keyA, keyDown)
	c.checkHeard(keyEvent(keyA, true))
}

func TestAKeyThatIsHeldDuringASwitchGoesUp(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	c.send(unix.EV_KEY, keyA, keyDown)
	c.switchVT(true)
	c.checkHeard(keyEvent(keyA, true), keyEvent(keyA, false))
}

func TestTheKeyThatQuitsIsKeptFromTheShellUntilItGoesUp(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	c.send(unix.EV_KEY, keyA, keyDown)
	c.work <- func() {
		if !c.kms.isOpen {
			t.Error("the console was given back first")
		}
		c.input.handle(inputEvent{kind: unix.EV_KEY, code: keyA, value: keyUp})
	}
	c.Close()
	if c.input.anyKeyDown() || c.kms.isOpen {
		t.Errorf("it ended with a key down: %v, and the card open: %v", c.input.anyKeyDown(), c.kms.isOpen)
	}
}

func TestAltAndAFunctionKeyAreTheKernelsNotTheShows(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	c.send(unix.EV_KEY, keyF1, keyDown)
	c.checkHeard(keyEvent(keyF1, true))

	c.send(unix.EV_KEY, keyLeftAlt, keyDown)
	c.heard = nil
	c.send(unix.EV_KEY, keyF11, keyDown)
	c.checkHeard()
	for code, want := range map[int]int{keyF1 - 1: 0, keyF1: 1, keyF10: 10, keyF10 + 1: 0, keyF11: 11, keyF12: 12} {
		if got := functionKey(code); got != want {
			t.Errorf("key %d switches to tty%d, want %d", code, got, want)
		}
	}
}

func TestARepeatAndAMediaKeyAreToldFromAPress(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	c.send(unix.EV_KEY, keyA, keyRepeats)
	c.send(unix.EV_KEY, keyVolumeUp, keyDown)
	c.checkHeard(
		display.Key{Code: keyA, Symbol: 'a', Position: 'a', Down: true, Repeat: true},
		display.Key{Code: keyVolumeUp, Symbol: display.KeyMedia, Position: display.KeyMedia, Down: true})
}

func TestMotionAddsUpAndButtonsAndWheelsClick(t *testing.T) {
	c := newTestConsole(t, newFakeKMS(small))
	c.send(unix.EV_REL, axisX, 3)
	c.send(unix.EV_REL, axisX, 4)
	c.send(unix.EV_REL, axisY, -2)
	c.send(unix.EV_ABS, axisX, 50)
	c.checkHeard(
		display.Motion{At: image.Pt(3, 0)}, display.Motion{At: image.Pt(7, 0)},
		display.Motion{At: image.Pt(7, -2)}, display.Motion{At: image.Pt(50, -2)})

	c.send(unix.EV_KEY, leftButton, keyDown)
	c.send(unix.EV_KEY, leftButton, keyUp)
	c.send(unix.EV_REL, wheel, 1)
	c.send(unix.EV_ABS, wheel, 1)
	c.checkHeard(display.Click{}, display.Click{})
}
