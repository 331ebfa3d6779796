//go:build linux

package console

import (
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

func newSaver(t *testing.T, kms *fakeKMS) (*testConsole, display.Surface) {
	c := newTestConsole(t, kms)
	c.ClaimSaver()
	return c, c.cover(0)
}

func (c *testConsole) checkAsleep(s display.Surface) {
	c.t.Helper()
	c.checkHidden(s)
	c.paint(s, corner) // one that was under way
	c.pass(0)
	if len(c.kms.lit) > 0 {
		c.t.Fatal("a monitor is on")
	}
}

func TestASaversMonitorsSleepWhenThereHasBeenNoInputForLong(t *testing.T) {
	c, s := newSaver(t, newFakeKMS(small, large))
	c.cover(1)
	c.pass(testSleepAfter - scanPeriod)
	c.send(unix.EV_REL, axisX, 1)
	c.pass(testSleepAfter - scanPeriod)
	c.checkShows(s, firstConnector)

	c.pass(scanPeriod)
	c.checkAsleep(s)
	if c.guards != 1 {
		t.Errorf("%d processes would wake them after a kill", c.guards)
	}

	c.send(unix.EV_REL, axisX, 1)
	c.checkShows(s, firstConnector)
	c.pass(testSleepAfter)
	c.checkAsleep(s)
}

func TestAKioskAndAWindowKeepTheMonitorAwake(t *testing.T) {
	kiosk, cover := newSaver(t, newFakeKMS(small))
	kiosk.KeepAwake()
	kiosk.pass(2 * testSleepAfter)
	kiosk.checkShows(cover, firstConnector)

	c := newTestConsole(t, newFakeKMS(small))
	window := c.openWindow()
	c.pass(2 * testSleepAfter)
	c.checkShows(window, firstConnector)
}

// Many monitors seem to be unplugged and plugged in again as they go to sleep.
func TestNeitherAHotPlugNorANewCardWakesTheMonitors(t *testing.T) {
	c, first := newSaver(t, newFakeKMS(small))
	c.pass(testSleepAfter)
	c.kms.plugged[secondConnector] = large
	c.hotPlug()
	second := c.cover(1)
	c.checkAsleep(second)

	c.kms.removed = true
	c.kms = newFakeKMS(small, large)
	c.kms.lit[11] = litCRTC{connector: firstConnector, mode: small} // with the kernel's text
	c.hotPlug()
	c.checkAsleep(first)

	c.send(unix.EV_REL, axisX, 1)
	c.checkShows(second, secondConnector)
	c.checkShows(first, firstConnector)
}

func TestAFlipThatWentWithItsCardDoesNotHoldUpTheWaking(t *testing.T) {
	c, s := newSaver(t, newFakeKMS(small))
	c.paint(s, corner)
	c.kms.removed = true
	c.pass(testSleepAfter)
	c.kms = newFakeKMS(small)
	c.hotPlug()
	c.send(unix.EV_REL, axisX, 1)
	c.checkShows(s, firstConnector)
}

func TestASaverIsAwakeWhenItsVTComesBack(t *testing.T) {
	c, s := newSaver(t, newFakeKMS(small))
	c.pass(testSleepAfter)
	c.switchVT(true)
	c.pass(2 * testSleepAfter)
	c.switchVT(false)
	c.checkShows(s, firstConnector)
}

func TestAFramebufferSleepsBlackAndWakesWhicheverWayItIsLeft(t *testing.T) {
	for name, leave := range map[string]func(*testConsole, display.Surface){
		"a switch": func(c *testConsole, _ display.Surface) { c.switchVT(true) },
		"the end":  func(c *testConsole, _ display.Surface) { c.dropCard() },
		"a frame": func(c *testConsole, s display.Surface) {
			c.send(unix.EV_REL, axisX, 1)
			c.paint(s, corner)
		},
	} {
		c, s := newSaver(t, nil)
		c.paint(s, corner)
		c.pass(testSleepAfter)
		if !c.framebuffer.asleep || slices.Max(c.framebuffer.pixels) != 0 {
			t.Fatal("it is awake, or shows the last frame")
		}
		leave(c, s)
		if c.framebuffer.asleep {
			t.Errorf("after %s it is still blanked", name)
		}
	}
}

func TestTheWaitIsTheKernelsForTextOrElseTenMinutes(t *testing.T) {
	for text, want := range map[string]time.Duration{"120\n": 2 * time.Minute, "0\n": 10 * time.Minute, "": 10 * time.Minute} {
		if got := parseBlankTime(text); got != want {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}
