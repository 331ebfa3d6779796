//go:build !windows

#include <stdio.h>
#include <unistd.h>
#include <SDL_syswm.h>

#include "x11.h"

// A host may destroy its window at any moment. The check before each frame notices.
static int ignore_error(Display *display, XErrorEvent *error) { return 0; }

// Xlib does not let this return.
static int server_lost(Display *display) {
	fputs("raymaze: the connection to the X server was lost\n", stderr);
	_exit(1);
}

Display *connect_to_server(void) {
	XSetErrorHandler(ignore_error);
	XSetIOErrorHandler(server_lost);
	return XOpenDisplay(NULL);
}

bool has_window_manager(Display *server) {
	XWindowAttributes root;
	return XGetWindowAttributes(server, DefaultRootWindow(server), &root) && (root.all_event_masks & SubstructureRedirectMask);
}

// The id comes as an integer: cgo would take a pointer with that value for one into Go's memory.
SDL_Window *adopt_window(uintptr_t id) {
	SDL_Window *window = SDL_CreateWindowFrom((void *)id);
	SDL_SysWMinfo info;
	SDL_VERSION(&info.version);
	if (window && SDL_GetWindowWMInfo(window, &info)) {
		// SDL asks for no events on a foreign window, and so would never see it resized.
		XSelectInput(info.info.x11.display, id, StructureNotifyMask | ExposureMask);
	}
	return window;
}
