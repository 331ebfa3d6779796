// Package display holds the rules of being on screen: which surfaces to open,
// when to draw and at what scale, what input does, and when to leave. The window
// systems lie behind the Backend interface, in the packages under this one.
package display

import (
	"errors"
	"image"
	"time"

	"raymaze/cmd/internal/show"
)

// ErrClosed means that the viewer or the host has ended the show.
var ErrClosed = errors.New("the window was closed")

// Auto stands for a frame rate or a scale that the display chooses.
const Auto = -1

// Monitors says how a show uses several monitors.
type Monitors int

const (
	// All gives each monitor a show of its own.
	All Monitors = iota
	// Primary leaves the others black.
	Primary
)

// A Config says what to show, and how.
type Config struct {
	FPS      int // the cap on frames a second: 0 for none, or Auto
	Scale    int // from 1 to show.MaxScale, or Auto
	Monitors Monitors

	// NewPlayer makes the nth show, for a picture of that size.
	NewPlayer func(n int, size image.Point) (*show.Player, error)
}

// A role is one way of being on screen. It returns ErrClosed when it is time to leave.
type role interface{ handle(Event) error }

// A Display is the open surfaces, and the shows on them.
type Display struct {
	backend Backend
	clock   show.Clock
	role    role
	config  Config

	screens     []*screen
	simulations map[int]*simulation // by the n of Config.NewPlayer
	governor    governor
}

// New takes charge of a back end. One of the Open methods must follow.
func New(b Backend, clock show.Clock, c Config) *Display {
	return &Display{backend: b, clock: clock, config: c, simulations: map[int]*simulation{}, governor: newGovernor()}
}

// Close closes the shows, the surfaces and the back end.
func (d *Display) Close() {
	for _, s := range d.screens {
		s.close()
	}
	d.screens = nil
	d.dropUnusedSimulations()
	d.backend.Close()
}

// Output names the window system, and gives the size of the first screen in pixels.
func (d *Display) Output() (string, image.Point) { return d.backend.Name(), d.screens[0].size }

// wait handles the events that come within timeout.
func (d *Display) wait(timeout time.Duration) error {
	events, err := d.backend.Wait(timeout)
	if err != nil {
		return err
	}
	for _, event := range events {
		if _, closed := event.(Closed); closed {
			return ErrClosed
		}
		for _, s := range d.screens {
			s.handle(event)
		}
		if err := d.role.handle(event); err != nil {
			return err
		}
	}
	return nil
}
