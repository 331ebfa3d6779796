package display

import (
	"image"
	"time"
)

const (
	// grace is how long after the monitors are covered the pointer may still move: the hand
	// that clicked a launcher has yet to let go, and a new layout moves the pointer itself.
	grace = 500 * time.Millisecond
	// jitter is how far from where it then rests it may stray, in pixels.
	jitter = 10
)

// saver is the role that covers every monitor, and leaves on any input but a media key.
type saver struct {
	*covering
	covered time.Time

	anchor   image.Point
	anchored bool
}

// OpenSaver covers every monitor until there is input. It covers nothing unless it can have the input.
func (d *Display) OpenSaver() error {
	if !d.backend.ClaimSaver() {
		return ErrSaverRunning
	}
	c, err := d.takeInput()
	if err != nil {
		return err
	}
	d.role = &saver{covering: c}
	return d.role.handle(MonitorsChanged{})
}

func (s *saver) handle(event Event) error {
	if err := s.covering.handle(event); err != nil {
		return err
	}
	leave := false
	switch e := event.(type) {
	case MonitorsChanged:
		s.covered = s.display.clock()
		s.anchored = false
	case Key:
		leave = e.isPress() && !e.isMedia()
	case Click, InputLost:
		leave = true
	case KeyboardPlugged: // a wireless one connects when a key is pressed
		leave = true
	case Motion:
		leave = s.moved(e.At)
	}
	if leave {
		return ErrClosed
	}
	return nil
}

func (s *saver) update() error {
	lost, err := s.updateGuard()
	if lost {
		return ErrClosed
	}
	return err
}

// moved measures from where the pointer came to rest, not from event to event, so that slow motion adds up.
func (s *saver) moved(at image.Point) bool {
	if !s.anchored || s.display.clock().Sub(s.covered) < grace {
		s.anchor = at
		s.anchored = true
	}
	off := at.Sub(s.anchor)
	return off.X*off.X+off.Y*off.Y > jitter*jitter
}
