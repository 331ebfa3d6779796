package display

import (
	"context"
	"errors"
	"image"
	"time"
)

const (
	// grace is how long after the monitors are covered the pointer may still move: the hand
	// that clicked a launcher has yet to let go, and a new layout moves the pointer itself.
	grace = 500 * time.Millisecond
	// jitter is how far from where it then rests it may stray, in pixels.
	jitter = 10

	// inputWait is how long the menu that launched the saver has to close.
	inputWait = time.Second
	// releaseWait is how long a key may be held before it counts as stuck.
	releaseWait = 10 * time.Second
)

// saver is the role that covers every monitor, and leaves on any input.
type saver struct {
	display *Display
	covered time.Time

	anchor   image.Point
	anchored bool
	held     map[int]bool // by Key.Code
}

// OpenSaver covers every monitor until there is input. It covers nothing unless it can have the input.
func (d *Display) OpenSaver() error {
	if !d.backend.ClaimSaver() {
		return ErrSaverRunning
	}
	if err := d.takeInput(); err != nil {
		return err
	}
	d.role = &saver{display: d, held: map[int]bool{}}
	return d.role.handle(MonitorsChanged{})
}

func (d *Display) takeInput() error {
	for start := d.clock(); ; {
		err := d.backend.TakeInput()
		if !errors.Is(err, ErrInputBusy) || d.clock().Sub(start) > inputWait {
			return err
		}
		if _, err := d.backend.Wait(inputWait / 20); err != nil {
			return err
		}
	}
}

func (s *saver) handle(event Event) error {
	var leave bool
	switch e := event.(type) {
	case MonitorsChanged:
		err := s.display.coverMonitors(s.display.backend.Cover)
		s.covered, s.anchored = s.display.clock(), false
		return err
	case Key:
		leave = e.Down && !e.Repeat
		if e.Down {
			s.held[e.Code] = true
		} else {
			delete(s.held, e.Code)
		}
	case Click:
		leave = true
	case Motion:
		leave = s.moved(e.At)
	case InputLost:
		leave = true
		clear(s.held)
	}
	if leave {
		return ErrClosed
	}
	return nil
}

// moved measures from where the pointer came to rest, not from event to event, so that slow motion adds up.
func (s *saver) moved(at image.Point) bool {
	if !s.anchored || s.display.clock().Sub(s.covered) < grace {
		s.anchor, s.anchored = at, true
	}
	off := at.Sub(s.anchor)
	return off.X*off.X+off.Y*off.Y > jitter*jitter
}

// leave uncovers the monitors at once, but keeps the keyboard until the keys are up. Otherwise
// a held key would repeat into the window beneath.
func (s *saver) leave(ctx context.Context) {
	d := s.display
	d.closeScreens()
	for start := d.clock(); len(s.held) > 0 && ctx.Err() == nil && d.clock().Sub(start) < releaseWait; {
		events, err := d.backend.Wait(longestWait)
		if err != nil {
			return
		}
		for _, event := range events {
			switch event.(type) {
			case Key, InputLost:
				_ = s.handle(event) // we are leaving already
			}
		}
	}
}
