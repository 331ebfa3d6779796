// Package sdl is the back end for X11 and Windows, and the only importer of SDL.
// It must be used from the main goroutine.
//
// SDL draws on every surface, and runs the ordinary window. What it cannot do or
// tell is left to the type platform, of which each window system has its own.
package sdl

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

// Window systems want their calls from the thread that the process began with.
func init() { runtime.LockOSThread() }

// A backend is a display.Backend.
type backend struct {
	platform
	icon     func() *image.NRGBA
	surfaces []*surface
	monitors []display.Monitor
	events   []display.Event
	dropped  []string
}

// Open connects to the window system. An ordinary window will get that icon.
func Open(icon func() *image.NRGBA) (display.Backend, error) {
	b := &backend{icon: icon}
	if err := b.connect(); err != nil {
		return nil, fmt.Errorf("%w: %w", display.ErrNoDisplay, err)
	}
	// These outrank the environment, where some are set for the sake of games.
	for name, value := range map[string]string{
		"SDL_VIDEODRIVER":                     driver,
		"SDL_VIDEO_DRIVER":                    driver, // as SDL 3 calls it, under sdl2-compat
		"SDL_FRAMEBUFFER_ACCELERATION":        "0",    // or SDL loads GL
		"SDL_VIDEO_ALLOW_SCREENSAVER":         "1",    // or SDL keeps the display from sleeping
		"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS":    "0",
		"SDL_VIDEO_X11_EXTERNAL_WINDOW_INPUT": "0", // input belongs to the host
		"SDL_MOUSE_FOCUS_CLICKTHROUGH":        "1", // a click on another monitor ends the saver too
		"SDL_NO_SIGNAL_HANDLERS":              "1",
	} {
		sdl.SetHintWithPriority(name, value, sdl.HINT_OVERRIDE)
	}
	_ = os.Setenv("SDL_VIDEODRIVER", driver) // before 2.0.22 it is no hint
	if err := b.initSDL(); err != nil {
		return nil, fmt.Errorf("SDL cannot start: %w", err)
	}
	sdl.StopTextInput() // an input method would swallow keys
	b.monitors = b.listMonitors()
	return b, nil
}

func (*backend) Name() string { return driver }

func (b *backend) Monitors() []display.Monitor { return b.monitors }

func (b *backend) Close() {
	b.disconnect()
	sdl.Quit()
}

// longestNap is the longest that one of SDL's events waits to be seen. Its own timed wait counts in whole milliseconds.
const longestNap = 40 * time.Millisecond

func (b *backend) Wait(timeout time.Duration) ([]display.Event, error) {
	b.sleep(timeout)
	err := b.poll()
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		b.translate(event)
	}
	events := b.events
	b.events = nil
	return events, err
}

func (b *backend) emit(e display.Event) { b.events = append(b.events, e) }

// updateMonitors reports whether they have changed.
func (b *backend) updateMonitors() bool {
	now := b.listMonitors()
	if slices.Equal(now, b.monitors) {
		return false
	}
	b.monitors = now
	b.emit(display.MonitorsChanged{})
	return true
}
