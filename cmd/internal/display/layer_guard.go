package display

import (
	"slices"
	"time"

	"raymaze/cmd/internal/show"
)

const (
	// crossingTime is how long the keyboard may be elsewhere: between leaving one of our
	// surfaces and entering the next, or while the desktop deals with a hotkey.
	crossingTime = 300 * time.Millisecond
	// openingTime is how long it may be elsewhere after the monitors have changed.
	openingTime = 2 * time.Second

	// sightPeriod is how often we probe while the keyboard is not ours, or there is none.
	sightPeriod = time.Second
)

// A layerGuard holds a Compositor's keyboard, but only while we can be seen. Otherwise sway 1.10
// would hand it back to us from under a lock, at the next change of monitors, and with it the password.
//
// Sleep hides us just as a lock does, but leaves the keyboard where it is. So only
// what may come with a lock calls for a probe: the keyboard moving, or the monitors changing.
type layerGuard struct {
	compositor Compositor
	clock      show.Clock

	// As of the last turn of the loop.
	keyboard Keyboard
	monitors []Monitor

	monitorEvent  bool // has come in this turn
	awaitingSight bool
	probed        time.Time // when the wait for the latest sight began
	stale         bool      // the hold is to be renewed at the next sight

	awaySince    time.Time // zero unless the keyboard is elsewhere
	openingUntil time.Time
}

// take sees a lock in one of two ways. Either nothing can be seen, as on sway 1.10; or we get
// no keyboard, as on sway 1.7, which would let a cover lie over the lock.
func (g *layerGuard) take() error {
	c := g.compositor
	g.monitors = c.Monitors()
	if !c.Keyboard().Holdable {
		return c.TakeInput()
	}
	if len(g.monitors) > 0 {
		seen, err := awaitSight(c, g.clock, firstAnswerTime)
		if err != nil {
			return err
		}
		if !seen {
			return ErrUnseen
		}
	}
	if err := g.hold(); err != nil {
		return err
	}
	if err := g.awaitKeyboard(); err != nil {
		c.ReleaseKeyboard()
		return err
	}
	return c.TakeInput()
}

func (g *layerGuard) awaitKeyboard() error {
	deadline := g.clock().Add(crossingTime)
	for g.elsewhere(g.compositor.Keyboard()) {
		if g.clock().After(deadline) {
			return ErrInputBusy
		}
		if _, err := g.compositor.Wait(crossingTime / 10); err != nil {
			return err
		}
	}
	return nil
}

// elsewhere is false if there is no keyboard, or no monitor on which to expect it.
func (g *layerGuard) elsewhere(k Keyboard) bool { return k.Present && !k.Ours && len(g.monitors) > 0 }

func (g *layerGuard) handle(event Event) {
	switch event.(type) {
	case MonitorsChanged:
		g.monitorEvent = true
	case Seen:
		g.awaitingSight = false
	}
}

func (g *layerGuard) update() (lost bool, err error) {
	rearranged := false
	if g.monitorEvent {
		g.monitorEvent = false
		g.openingUntil = g.clock().Add(openingTime)
		rearranged = !slices.Equal(g.monitors, g.compositor.Monitors())
		g.monitors = g.compositor.Monitors()
	}
	before := g.keyboard
	g.keyboard = g.compositor.Keyboard()
	switch {
	case !g.keyboard.Holdable || len(g.monitors) == 0:
	case rearranged:
		err = g.followMonitors(before.Ours)
	case g.keyboard.Moves != before.Moves:
		err = g.followKeyboard()
	default:
		err = g.followSight()
	}
	return g.awayTooLong(), err
}

// followMonitors renews the hold, which may have gone with its monitor, unannounced. If the
// keyboard was not ours a lock may have it, and that must wait until we are seen.
func (g *layerGuard) followMonitors(wasOurs bool) error {
	if wasOurs {
		return g.holdAndProbe()
	}
	g.stale = !g.keyboard.LayerLocks
	return g.probe()
}

func (g *layerGuard) followKeyboard() error {
	if g.keyboard.LayerLocks && g.keyboard.Ours {
		// sway 1.7 gives us back what a lock has taken, as the oldest hold wins there. So ours must be the newer.
		return g.holdAndProbe()
	}
	if !g.keyboard.LayerLocks && !g.keyboard.Ours {
		g.release() // at once, in case it is a lock. If it is not, we will be seen.
	}
	return g.probe()
}

func (g *layerGuard) followSight() error {
	sinceProbe := g.clock().Sub(g.probed)
	switch {
	case g.awaitingSight:
		if g.keyboard.Held && sinceProbe > answerTime {
			g.release()
		}
	case g.stale || !g.keyboard.Held:
		return g.holdAndProbe()
	case !g.keyboard.Ours && sinceProbe >= sightPeriod:
		g.stale = g.keyboard.Present && !g.keyboard.LayerLocks // a hold that was refused is tried again
		return g.probe()
	}
	return nil
}

// holdAndProbe looks again after it has taken hold, as a lock may have begun just before.
func (g *layerGuard) holdAndProbe() error {
	if err := g.hold(); err != nil {
		return err
	}
	return g.probe()
}

func (g *layerGuard) hold() error {
	err := g.compositor.HoldKeyboard()
	g.keyboard = g.compositor.Keyboard()
	g.stale = false
	return err
}

func (g *layerGuard) release() {
	g.compositor.ReleaseKeyboard()
	g.keyboard = g.compositor.Keyboard()
}

// probe gives no more time to a wait that has begun.
func (g *layerGuard) probe() error {
	if !g.awaitingSight {
		g.awaitingSight = true
		g.probed = g.clock()
	}
	return g.compositor.Probe()
}

func (g *layerGuard) awayTooLong() bool {
	now := g.clock()
	if !g.elsewhere(g.keyboard) {
		g.awaySince = time.Time{}
		return false
	}
	if g.awaySince.IsZero() {
		g.awaySince = now
	}
	return now.Sub(g.awaySince) > crossingTime && now.After(g.openingUntil)
}
