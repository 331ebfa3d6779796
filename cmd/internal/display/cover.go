package display

import (
	"context"
	"errors"
	"time"
)

const (
	// inputWait is how long the menu that launched us has to close.
	inputWait = time.Second
	// releaseWait is how long a key may be held before it counts as stuck.
	releaseWait = 10 * time.Second
)

// A guard has the rules for keeping the input on one kind of window system, and for giving way to a lock.
type guard interface {
	// take makes one try for the input.
	take() error
	handle(Event)
	// update follows the events of each turn of the loop, and reports whether another program has the input.
	update() (lost bool, err error)
}

func newGuard(d *Display) guard {
	switch b := d.backend.(type) {
	case FocusBackend:
		return &focusGuard{backend: b, clock: d.clock}
	case Compositor:
		return &layerGuard{compositor: b, clock: d.clock}
	}
	return plainGuard{backend: d.backend}
}

// A plainGuard is for a back end that keeps the input until it sends InputLost.
type plainGuard struct{ backend Backend }

func (g plainGuard) take() error         { return g.backend.TakeInput() }
func (plainGuard) handle(Event)          {}
func (plainGuard) update() (bool, error) { return false, nil }

// covering is what a saver and a kiosk share: a cover on every monitor, and the input.
type covering struct {
	display *Display
	guard   guard
	held    map[int]bool // by Key.Code
}

// takeInput waits a moment for the input, if it must.
func (d *Display) takeInput() (*covering, error) {
	c := &covering{display: d, guard: newGuard(d), held: map[int]bool{}}
	deadline := d.clock().Add(inputWait)
	for {
		err := c.guard.take()
		if !errors.Is(err, ErrInputBusy) || d.clock().After(deadline) {
			return c, err
		}
		if _, err := d.backend.Wait(inputWait / 20); err != nil {
			return nil, err
		}
	}
}

func (c *covering) handle(event Event) error {
	c.guard.handle(event)
	c.trackKeys(event)
	if _, changed := event.(MonitorsChanged); changed {
		return c.display.coverMonitors(c.display.backend.Cover)
	}
	return nil
}

func (c *covering) trackKeys(event Event) {
	switch e := event.(type) {
	case Key:
		if e.Down {
			c.held[e.Code] = true
		} else {
			delete(c.held, e.Code)
		}
	case InputLost:
		clear(c.held)
	}
}

// updateGuard reports whether another program has the input.
func (c *covering) updateGuard() (lost bool, err error) {
	lost, err = c.guard.update()
	if lost {
		clear(c.held)
	}
	return lost, err
}

// leave uncovers the monitors at once, but keeps the keyboard until the keys are up. Otherwise
// a held key would repeat into the window beneath.
func (c *covering) leave(ctx context.Context) {
	d := c.display
	d.closeScreens()
	deadline := d.clock().Add(releaseWait)
	for len(c.held) > 0 && ctx.Err() == nil && d.clock().Before(deadline) {
		events, err := d.backend.Wait(longestWait)
		if err != nil {
			return
		}
		for _, event := range events {
			c.trackKeys(event)
		}
	}
}
