// Package display puts a show on the screen: in a window, over every monitor, or
// inside a saver host's window. It is the only importer of SDL, and must be used
// from the main goroutine.
package display

import (
	"cmp"
	"errors"
	"image"
	"runtime"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
)

// Window systems want their calls from the thread that the process began with.
func init() { runtime.LockOSThread() }

var (
	// ErrNoDisplay means that there is nowhere to open a window.
	ErrNoDisplay = errors.New("there is no display to open a window on; --screenshot FILE and --benchmark need none")
	// ErrClosed means that the viewer or the host has ended the show.
	ErrClosed = errors.New("the window was closed")
)

// A Starter makes the player for the nth screen, which has that size.
type Starter func(n int, size image.Point) (*show.Player, error)

// A venue is one of the ways of being on screen.
type venue interface {
	screens() []*screen
	// handle and check return ErrClosed when it is time to go. check follows each batch of events.
	handle(sdl.Event) error
	check() error
}

// A Display is the open windows, and the shows in them.
type Display struct {
	options *options.Options
	venue   venue
}

// Open opens the windows that the job calls for. A window of our own has the given size.
func Open(o *options.Options, size image.Point, start Starter) (*Display, error) {
	if err := initSDL(); err != nil {
		return nil, err
	}
	d := &Display{options: o}
	var err error
	switch o.Job {
	case options.Saver:
		d.venue, err = openSaver(o.PrimaryOnly, start)
	case options.Embed:
		d.venue, err = openGuest(uintptr(o.WindowID), start)
	default:
		d.venue, err = openWindow(size, o.Fullscreen, start)
	}
	if err != nil {
		sdl.Quit()
		return nil, err
	}
	return d, nil
}

func initSDL() error {
	for name, value := range map[string]string{
		"SDL_VIDEO_ALLOW_SCREENSAVER":         "1", // or SDL keeps the display from sleeping
		"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS":    "0",
		"SDL_VIDEO_X11_EXTERNAL_WINDOW_INPUT": "0", // input belongs to the host
		"SDL_MOUSE_FOCUS_CLICKTHROUGH":        "1", // a click on another monitor ends the saver too
		"SDL_NO_SIGNAL_HANDLERS":              "1",
	} {
		sdl.SetHint(name, value)
	}
	beforeInit()
	if sdl.Init(sdl.INIT_VIDEO) != nil {
		return ErrNoDisplay
	}
	switch driver() {
	case "offscreen", "dummy", "evdev":
		sdl.Quit()
		return ErrNoDisplay
	case "x11":
		sdl.SetHint(sdl.HINT_FRAMEBUFFER_ACCELERATION, "0") // or SDL loads GL; Wayland cannot do without
	}
	afterInit()
	sdl.StopTextInput() // an input method would swallow keys
	return nil
}

func driver() string {
	name, _ := sdl.GetCurrentVideoDriver() // fails only before Init
	return name
}

// Close closes the windows and their shows.
func (d *Display) Close() {
	for _, s := range d.venue.screens() {
		s.close()
	}
	sdl.Quit()
}

// Output describes the first screen: its window system, and its size in pixels.
func (d *Display) Output() (string, image.Point) { return driver(), d.venue.screens()[0].size }

// Step handles events, lets elapsed go by, and shows a frame.
func (d *Display) Step(elapsed time.Duration) error {
	if err := d.poll(); err != nil {
		return err
	}
	_, _, err := d.frame(elapsed)
	return err
}

func (d *Display) poll() error {
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		switch event := event.(type) {
		case *sdl.QuitEvent:
			return ErrClosed
		case *sdl.WindowEvent:
			if event.Event == sdl.WINDOWEVENT_CLOSE {
				return ErrClosed
			}
			for _, s := range d.venue.screens() {
				s.notice(event)
			}
		}
		if err := d.venue.handle(event); err != nil {
			return err
		}
	}
	return d.venue.check()
}

// frame shows a frame on each screen that can be seen. It returns how long their
// shows took to draw, and whether any of them had changed.
func (d *Display) frame(elapsed time.Duration) (drawing show.Cost, presented bool, err error) {
	for _, s := range d.venue.screens() {
		if s.hidden() {
			continue
		}
		s.player.Advance(elapsed)
		changed, err := s.draw()
		if err != nil {
			return drawing, false, cmp.Or(d.venue.check(), err) // a host's window may have gone in mid-frame
		}
		cost := s.player.Cost()
		drawing, presented = show.Cost{Wall: drawing.Wall + cost.Wall, CPU: drawing.CPU + cost.CPU}, presented || changed
	}
	return drawing, presented, nil
}
