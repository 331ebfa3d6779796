package display

import (
	"image"
	"time"
)

const (
	// grace is how long after a surface opens the pointer may seem to leap about.
	grace = 500 * time.Millisecond
	// jitter is how far from where it then rests it may stray, in pixels.
	jitter = 10
)

// saver is the role that covers every monitor, and leaves on any input.
type saver struct {
	display  *Display
	opened   time.Time
	anchor   image.Point
	anchored bool
}

// OpenSaver covers every monitor until there is input.
func (d *Display) OpenSaver() error {
	d.role = &saver{display: d}
	return d.role.handle(MonitorsChanged{})
}

func (s *saver) handle(event Event) error {
	var input bool
	switch e := event.(type) {
	case MonitorsChanged:
		err := s.display.coverMonitors(s.display.backend.Cover)
		s.opened, s.anchored = s.display.clock(), false
		return err
	case Key:
		// Held modifiers are pressed again as a window takes the focus.
		input = e.Down && !e.Repeat && (e.Symbol != KeyModifier || !s.inGrace())
	case Click:
		input = true
	case Motion:
		input = s.moved(e.At)
	}
	if input {
		return ErrClosed
	}
	return nil
}

func (s *saver) inGrace() bool { return s.display.clock().Sub(s.opened) < grace }

// moved measures from where the pointer came to rest, not from event to event, so that slow motion adds up.
func (s *saver) moved(at image.Point) bool {
	if !s.anchored || s.inGrace() {
		s.anchor, s.anchored = at, true
	}
	off := at.Sub(s.anchor)
	return off.X*off.X+off.Y*off.Y > jitter*jitter
}
