//go:build !windows

package sdl

// #cgo pkg-config: sdl2 x11
// #include "x11.h"
import "C"

import (
	"errors"
	"os"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
)

// beforeInit puts X11 first, because Xwayland needs no EGL and Wayland does.
func beforeInit() {
	drivers := "x11,KMSDRM"
	if os.Getenv("WAYLAND_DISPLAY") != "" { // otherwise its library complains on stderr
		drivers = "x11,wayland"
	}
	sdl.SetHint("SDL_VIDEODRIVER", drivers)
	if os.Getenv("DBUS_SESSION_BUS_ADDRESS") == "" { // or SDL starts a bus, which outlives us
		_ = os.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
	}
}

// server is our own connection to the X server, or nil under another window system.
var server *C.Display

func afterInit() {
	if driver() == "x11" {
		server = C.connect_to_server()
	}
	if server != nil {
		launchKeysHeld = watchHeldKeys()
	}
}

// A keymap has a bit for each key that is down.
type keymap [32]C.char

// watchHeldKeys returns a test of whether the only keys down are some of those that are down now, never having been seen up.
func watchHeldKeys() func() bool {
	var held, now keymap
	C.XQueryKeymap(server, &held[0])
	return func() bool {
		if held == (keymap{}) {
			return false
		}
		C.XQueryKeymap(server, &now[0])
		for i := range held {
			held[i] &= now[i]
		}
		return now == held && now != keymap{}
	}
}

func hasWindowManager() bool { return server == nil || bool(C.has_window_manager(server)) }

func takeFocus(window *sdl.Window) {
	if !hasWindowManager() {
		C.SDL_SetWindowInputFocus((*C.SDL_Window)(unsafe.Pointer(window)))
	}
}

func resolveHost(id uintptr) (uintptr, error) {
	if server == nil {
		return 0, errors.New("only X11 lets a saver draw in another window; use --saver")
	}
	if id == 0 {
		id = uintptr(C.XDefaultRootWindow(server))
	}
	return id, nil
}

func inspectHost(id uintptr) (opaque, exists bool) {
	var a C.XWindowAttributes
	ok := uint64(id) < 1<<32 && C.XGetWindowAttributes(server, C.Window(id), &a) != 0 && a.class == C.InputOutput //nolint:gocritic // it misreads cgo's rewriting
	return a.depth == 24, ok
}

func adoptHost(id uintptr) (*sdl.Window, error) {
	if window := C.adopt_window(C.uintptr_t(id)); window != nil {
		return (*sdl.Window)(unsafe.Pointer(window)), nil
	}
	return nil, sdl.GetError()
}
