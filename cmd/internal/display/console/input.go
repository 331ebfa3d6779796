//go:build linux

package console

import (
	"cmp"
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"unsafe"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

// The parts of the kernel's input.h that we use.
const (
	evGetKeyBits = 2<<30 | keyBitsLength<<16 | 'E'<<8 | 0x21
	evGetAxis    = 2<<30 | 24<<16 | 'E'<<8 | 0x40
	evGrab       = 1<<30 | 4<<16 | 'E'<<8 | 0x90

	keyBitsLength = 96

	keyA, keyF1, keyF10, keyF11, keyF12              = 30, 59, 68, 87, 88
	leftAlt                                          = 56
	firstButton, leftButton, touchButton, lastButton = 0x100, 0x110, 0x14a, 0x15f

	keyUp, keyRepeats = 0, 2
)

type inputEvent struct {
	_          [2]uintptr
	kind, code uint16
	value      int32
}

// input is all the evdev devices, read as one.
type input struct {
	backend *backend
	started bool
	devices map[string]*os.File
	down    map[int]bool
	pointer image.Point
}

// start fails if there are devices, and the user may read none of them.
func (in *input) start() error {
	in.started = true
	if err := in.scan(); errors.Is(err, fs.ErrPermission) && len(in.devices) == 0 {
		return err
	}
	return nil
}

// scan opens the devices that are new.
func (in *input) scan() (refused error) {
	paths, _ := filepath.Glob("/dev/input/event*")
	for _, path := range paths {
		if !in.started || in.devices[path] != nil {
			continue
		}
		file, err := openDevice(path, os.O_RDONLY)
		if err != nil {
			refused = cmp.Or(refused, err)
			continue
		}
		in.devices[path] = file
		if in.backend.terminal == nil && hasKey(file, keyA) { // with no VT of our own, only a grab keeps keys from the shell
			_ = ioctlValue(file, evGrab, 1)
		}
		go in.read(path, file)
	}
	return refused
}

func hasKey(file *os.File, code int) bool {
	var bits [keyBitsLength]byte
	return ioctl(file, evGetKeyBits, &bits) == nil && bits[code/8]>>(code%8)&1 != 0
}

// tabletScale is what brings the range of a mouse with absolute axes, as a virtual machine has, to about that of a screen.
// It is 0 for other devices: a finger counts as a click, and an accelerometer is no input.
func tabletScale(file *os.File) int {
	var axis struct{ _, least, most, _, _, _ int32 }
	if !hasKey(file, leftButton) || hasKey(file, touchButton) || ioctl(file, evGetAxis, &axis) != nil {
		return 0
	}
	return max(int(axis.most-axis.least)/1500, 1)
}

func (in *input) read(path string, file *os.File) {
	scale := tabletScale(file)
	var e inputEvent
	for {
		if _, err := file.Read(unsafe.Slice((*byte)(unsafe.Pointer(&e)), unsafe.Sizeof(e))); err != nil {
			break
		}
		if event := e; e.kind == unix.EV_KEY || e.kind == unix.EV_REL || (e.kind == unix.EV_ABS && scale > 0) {
			in.backend.work <- func() { in.handle(event, scale) }
		}
	}
	_ = file.Close()
	in.backend.work <- func() { delete(in.devices, path) }
}

func (in *input) handle(e inputEvent, scale int) {
	b, code := in.backend, int(e.code)
	axes := []*int{&in.pointer.X, &in.pointer.Y}
	switch {
	case b.away: // that is someone's typing on another VT
	case e.kind == unix.EV_KEY && (code < firstButton || code > lastButton):
		in.key(code, e.value)
	case e.kind == unix.EV_KEY && e.value != keyUp, e.kind == unix.EV_REL && code >= len(axes): // a wheel
		b.emit(display.Click{})
	case e.kind == unix.EV_REL:
		*axes[code] += int(e.value)
		b.emit(display.Motion{At: in.pointer})
	case e.kind == unix.EV_ABS && code < len(axes):
		*axes[code] = int(e.value) / scale
		b.emit(display.Motion{At: in.pointer})
	}
}

func (in *input) key(code int, value int32) {
	if value == keyUp {
		delete(in.down, code)
	} else {
		in.down[code] = true
	}
	// With its keyboard off, the kernel no longer switches for Alt and a function key, with Ctrl or without.
	if vt := functionKey(code); vt > 0 && in.down[code] && in.down[leftAlt] {
		in.backend.terminal.switchTo(vt)
		return
	}
	in.backend.emit(display.Key{
		Code: code, Symbol: in.backend.terminal.symbol(code), Position: display.KeyAt(code),
		Down: value != keyUp, Repeat: value == keyRepeats, Shortcut: display.ShortcutHeld(in.down),
	})
}

// functionKey returns n for the key Fn, and otherwise 0.
func functionKey(code int) int {
	switch {
	case code >= keyF1 && code <= keyF10:
		return 1 + code - keyF1
	case code == keyF11 || code == keyF12:
		return 11 + code - keyF11
	}
	return 0
}

func (in *input) releaseAll() {
	for code := range in.down {
		in.key(code, keyUp)
	}
}

func (in *input) close() {
	for _, file := range in.devices {
		_ = file.Close()
	}
}
