//go:build !windows

package sdl

/*
#cgo pkg-config: sdl2 x11
#include <stdio.h>
#include <unistd.h>
#include <SDL.h>
#include <SDL_syswm.h>

// A host may destroy its window at any moment. Our own connection hears of that.
static int ignore_error(Display *display, XErrorEvent *error) { return 0; }

// Xlib does not let this return.
static int server_lost(Display *display) {
	fputs("raymaze: the connection to the X server was lost\n", stderr);
	_exit(1);
}

static void handle_errors(void) {
	XSetErrorHandler(ignore_error);
	XSetIOErrorHandler(server_lost);
}

// The id comes as an integer: cgo would take a pointer with that value for one into Go's memory.
static SDL_Window *adopt_window(uintptr_t id) {
	SDL_Window *window = SDL_CreateWindowFrom((void *)id);
	SDL_SysWMinfo info;
	SDL_VERSION(&info.version);
	if (window && SDL_GetWindowWMInfo(window, &info)) {
		// SDL asks for no events on a foreign window, and so would never see it resized.
		XSelectInput(info.info.x11.display, id, StructureNotifyMask | ExposureMask);
	}
	return window;
}
*/
import "C"

import (
	"fmt"
	"unsafe"

	"github.com/jezek/xgb/xproto"
	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

func handleXlibErrors() { C.handle_errors() }

// adopt has SDL draw in a window that it did not make.
func (b *backend) adopt(k kind, w xproto.Window) (display.Surface, error) {
	depth := b.conn.Depth(w)
	if depth == 0 {
		return nil, noSuchWindow(uint64(w))
	}
	window := C.adopt_window(C.uintptr_t(w))
	if window == nil {
		return nil, fmt.Errorf("cannot draw in window %#x: %w", w, sdl.GetError())
	}
	const depthWithAlpha = 32
	opaque := depth < depthWithAlpha
	adopted := &surface{kind: k, window: (*sdl.Window)(unsafe.Pointer(window)), native: uintptr(w), opaque: opaque}
	return b.add(adopted), nil
}
