package sdl

// #include <stdint.h>
//
// // go-sdl2 links SDL, but keeps its headers to itself.
// void *SDL_CreateWindowFrom(const void *handle);
//
// // The handle comes as an integer: cgo could take a pointer with that value for one into Go's memory.
// static void *adopt_window(uintptr_t handle) { return SDL_CreateWindowFrom((void *)handle); }
import "C"

import (
	"errors"
	"fmt"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/sys/windows"

	"raymaze/cmd/internal/display"
)

// Embed gives SDL a child of the host's window, because SDL subclasses the window that it is given.
func (b *backend) Embed(id uint64) (display.Surface, error) {
	host := uintptr(id)
	if host == 0 {
		return nil, errors.New("there is no root window to draw on in Windows; " +
			"use --saver, or --window-id with a window's handle")
	}
	if _, exists := clientSize(host); !exists {
		return nil, noSuchWindow(id)
	}
	child, err := createChild(host)
	if err == nil {
		err = keepFilling(child, host)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot draw in window %#x: %w", id, err)
	}
	window := C.adopt_window(C.uintptr_t(child))
	if window == nil {
		return nil, fmt.Errorf("cannot draw in window %#x: %w", id, sdl.GetError())
	}
	return b.add(&surface{kind: hosted, window: (*sdl.Window)(window), native: host, opaque: true}), nil
}

// createChild makes a window that fills parent. It is disabled, so that clicks and the focus stay with the host.
func createChild(parent uintptr) (uintptr, error) {
	class := windowClass{procedure: defWindowProc.Addr(), name: windows.StringToUTF16Ptr(title)}
	if err := windows.GetModuleHandleEx(0, nil, &class.instance); err != nil {
		return 0, err
	}
	atom, _, err := registerClass.Call(uintptr(unsafe.Pointer(&class)))
	if atom == 0 {
		return 0, err
	}
	size, _ := clientSize(parent) // if it has gone, the next call says so
	child, _, err := createWindowEx.Call(wsExNoParentNotify, uintptr(uint16(atom)), 0, wsChild|wsVisible|wsDisabled,
		0, 0, uintptr(size.X), uintptr(size.Y), parent, 0, uintptr(class.instance), 0)
	if child == 0 {
		return 0, err
	}
	return child, nil
}

// keepFilling has child follow the size of parent. It polls, because no message tells a child of that.
func keepFilling(child, parent uintptr) error {
	const timerID, periodMilliseconds = 1, 100
	fit := windows.NewCallback(func(_, _, _, _ uintptr) uintptr {
		want, _ := clientSize(parent)
		if have, _ := clientSize(child); have != want {
			// The old pixels are of no use, and Wine hangs if it copies them.
			const flags = swpNoZOrder | swpNoActivate | swpNoCopyBits
			_, _, _ = setWindowPos.Call(child, 0, 0, 0, uintptr(want.X), uintptr(want.Y), flags)
		}
		return 0
	})
	if timer, _, err := setTimer.Call(child, timerID, periodMilliseconds, fit); timer == 0 {
		return err
	}
	return nil
}
