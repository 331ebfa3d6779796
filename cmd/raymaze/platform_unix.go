//go:build !windows

package main

import (
	"errors"
	"os"

	"raymaze/assets"
	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/display/console"
	"raymaze/cmd/internal/display/sdl"
	"raymaze/cmd/internal/display/wayland"
	"raymaze/cmd/internal/options"
)

// arguments does not return in the process that guards the console.
func arguments() []string {
	console.Guard()
	return os.Args[1:]
}

// alerting has nothing to add, as there is always standard error.
func alerting(err error) error { return err }

// openBackend picks the window system. Xwayland serves an ordinary window, which
// it gives a title bar on every desktop, but it cannot be trusted to cover each monitor.
func openBackend(o *options.Options) (display.Backend, error) {
	covers := o.Job == options.Saver || o.Job == options.Kiosk
	hasX, hasWayland := os.Getenv("DISPLAY") != "", os.Getenv("WAYLAND_DISPLAY") != ""
	if covers && (hasX || hasWayland) {
		desktop.CloseOverview()
		if o.Job == options.Kiosk {
			desktop.Inhibit()
		}
	}
	first, second := func() (display.Backend, error) { return sdl.Open(assets.Icon) }, wayland.Open
	switch asked := os.Getenv("SDL_VIDEODRIVER"); {
	case o.Job == options.Embed || (hasX && !hasWayland):
		return first()
	case !hasX && !hasWayland:
		return console.Open(covers)
	case !hasX:
		return second()
	case asked == "wayland" || (asked != "x11" && (o.Job.Unattended() || o.Fullscreen)):
		first, second = second, first
	}
	backend, err := first()
	if errors.Is(err, display.ErrNoDisplay) {
		return second()
	}
	return backend, err
}
