// Package display holds the rules of being on screen: which surfaces to open,
// when to draw and at what scale, what input does, and when to leave. The window
// systems lie behind the Backend interface, in the packages under this one.
package display

import (
	"context"
	"errors"
	"image"
	"runtime"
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
	// Span is one picture across them all.
	Span
)

// A Config says what to show, and how.
type Config struct {
	FPS      int // the cap on frames a second: 0 for none, or Auto
	Scale    int // from 1 to show.MaxScale, or Auto
	Monitors Monitors
	Texture  bool // as in Request

	// SavesPower, if set, reports whether the machine is on battery or in power saver. It must not wait.
	// While it is, and if FPS is Auto, frames come half as often and a wallpaper stands still.
	SavesPower func() bool

	// OpenSettings, if set, is called when the viewer asks for them in an ordinary window. It must not wait.
	OpenSettings func()

	// NewPlayer makes the nth show, for a picture of that size.
	NewPlayer func(n int, size image.Point) (*show.Player, error)
}

// A role is one way of being on screen. It returns ErrClosed when it is time to leave.
type role interface {
	handle(Event) error
	// update follows the events of each turn of the loop, even if there were none.
	update() error
	leave(context.Context)
}

// A Display is the open surfaces, and the shows on them.
type Display struct {
	backend Backend
	clock   show.Clock
	role    role
	config  Config // the screens stay black until Play has set it
	form    Form   // nil unless a dialog is shown, in place of any show
	hint    hint

	isWallpaper bool

	screens     []*screen
	simulations map[int]*simulation // by the n of Config.NewPlayer
	governor    governor
	spent       spending
	cores       int
}

// New takes charge of a back end. One of the Open methods must follow.
func New(b Backend, clock show.Clock) *Display {
	return &Display{backend: b, clock: clock, cores: runtime.GOMAXPROCS(0), simulations: map[int]*simulation{}}
}

// Play starts the shows of c, in place of any that are running.
func (d *Display) Play(c Config) {
	d.wake()
	d.config = c
	d.governor = governor{}
	for _, s := range d.screens {
		s.assign(noShow, show.Viewport{})
	}
	d.dropUnusedSimulations()
	d.assignShows()
}

// Close closes the shows, the surfaces and the back end.
func (d *Display) Close() {
	d.closeScreens()
	d.backend.Close()
}

func (d *Display) closeScreens() {
	for _, s := range d.screens {
		s.close()
	}
	d.screens = nil
	d.dropUnusedSimulations()
}

// Output describes the first screen, as of its last frame.
func (d *Display) Output() show.Output {
	s, present := d.screens[0], "direct"
	if s.texture {
		present = "texture"
	}
	return show.Output{Name: d.backend.Name(), Present: present, Size: s.size}
}

// wait handles the events that come within timeout.
func (d *Display) wait(timeout time.Duration) error {
	events, err := d.backend.Wait(timeout)
	if err != nil {
		return err
	}
	var first error
	for _, event := range events { // all of them, so that no key is thought to be held that has gone up
		if _, closed := event.(Closed); closed {
			return ErrClosed
		}
		for _, s := range d.screens {
			s.handle(event)
		}
		if err := d.role.handle(event); first == nil {
			first = err
		}
	}
	if first != nil {
		return first
	}
	return d.role.update()
}
