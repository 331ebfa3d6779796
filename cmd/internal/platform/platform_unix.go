//go:build !windows

package platform

import (
	"errors"
	"os"

	"golang.org/x/term"

	"raymaze/assets"
	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/display/console"
	"raymaze/cmd/internal/display/sdl"
	"raymaze/cmd/internal/display/wayland"
)

// Helpers are this system's own, by the name that self.Helper starts each with.
var Helpers = map[string]func() error{console.GuardHelper: console.RunGuard}

// IsScr is false, as only Windows has such files.
func IsScr() bool { return false }

// Alert has nothing to add, as there is always standard error.
func Alert(error) {}

// ScreenHidden reports whether every monitor of a Wayland desktop is asleep or locked.
func ScreenHidden() bool { return wayland.Hidden() }

// TypedInTerminal reports whether someone started the program from a terminal. Standard input
// alone does not show that: a service is given the console as its input.
func TypedInTerminal() bool {
	return isTerminal(os.Stdin) && (isTerminal(os.Stdout) || isTerminal(os.Stderr))
}

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

// A windowSystem is one of the back ends.
type windowSystem int

const (
	onX11 windowSystem = iota
	onWayland
	onConsole
)

// candidates lists the window systems to try, in order. Xwayland serves an ordinary window, which
// it gives a title bar on every desktop, but it cannot be trusted to cover each monitor.
func candidates(use Use, getenv func(string) string) []windowSystem {
	hasX := getenv("DISPLAY") != ""
	hasWayland := getenv("WAYLAND_DISPLAY") != ""
	asked := getenv("SDL_VIDEODRIVER")
	switch {
	case use == Hosted:
		return []windowSystem{onX11}
	case getenv("WAYLAND_SOCKET") != "": // a lock has handed us a connection, and no other would be seen
		return []windowSystem{onWayland}
	case !hasX && !hasWayland:
		return []windowSystem{onConsole}
	case !hasWayland:
		return []windowSystem{onX11}
	case !hasX:
		return []windowSystem{onWayland}
	case asked == "wayland", asked != "x11" && use != Window:
		return []windowSystem{onWayland, onX11}
	}
	return []windowSystem{onX11, onWayland}
}

// OpenBackend connects to the window system that suits a use, and readies the desktop for it.
func OpenBackend(use Use) (backend display.Backend, err error) {
	covers := use == Saver || use == Kiosk
	systems := candidates(use, os.Getenv)
	if systems[0] == onConsole {
		return console.Open(covers)
	}
	if covers {
		desktop.CloseOverview()
	}
	if use == Kiosk {
		desktop.Inhibit()
	}
	for _, system := range systems {
		if system == onX11 {
			backend, err = sdl.Open(assets.Icon)
		} else {
			backend, err = wayland.Open()
		}
		if !errors.Is(err, display.ErrNoDisplay) {
			break
		}
	}
	return backend, err
}
