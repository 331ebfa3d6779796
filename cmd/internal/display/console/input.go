//go:build linux

package console

import (
	"cmp"
	"errors"
	"image"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

// input is all the evdev devices, read as one.
type input struct {
	folder   string // that has them
	terminal *terminal
	work     chan<- func()
	emit     func(display.Event)

	started bool
	ignored bool // evdev knows of no VTs, so we also get what is typed on another
	devices map[string]*os.File
	down    map[int]bool
	pointer image.Point
}

func newInput(work chan<- func(), emit func(display.Event)) *input {
	return &input{folder: "/dev/input", work: work, emit: emit, devices: map[string]*os.File{}, down: map[int]bool{}}
}

// start fails if there are devices, and the user may read none of them.
func (in *input) start() error {
	in.started = true
	err := in.scan()
	if errors.Is(err, fs.ErrPermission) && len(in.devices) == 0 {
		return err
	}
	return nil
}

// scan opens the devices that are new, and returns the first failure.
func (in *input) scan() (refusal error) {
	if !in.started {
		return nil
	}
	paths, _ := filepath.Glob(filepath.Join(in.folder, "event*"))
	for _, path := range paths {
		if in.devices[path] == nil {
			err := in.open(path)
			refusal = cmp.Or(refusal, err)
		}
	}
	return refusal
}

func (in *input) open(path string) error {
	device, err := openDevice(path, os.O_RDONLY)
	if err != nil {
		return err
	}
	in.devices[path] = device
	if in.terminal == nil && hasKey(device, keyA) { // with no VT of our own, only a grab keeps keys from the shell
		_ = ioctlValue(device, evGrab, 1)
	}
	go func() {
		readEvents(device, func(e inputEvent) {
			in.work <- func() { in.handle(e) }
		})
		_ = device.Close()
		in.work <- func() { delete(in.devices, path) }
	}()
	return nil
}

func (in *input) handle(e inputEvent) {
	if in.ignored {
		return
	}
	code := int(e.code)
	isButton := code >= firstButton && code <= lastButton
	switch {
	case e.kind == unix.EV_KEY && !isButton:
		in.key(code, e.value)
	case e.kind == unix.EV_KEY && e.value != keyUp:
		in.emit(display.Click{})
	case e.kind == unix.EV_KEY:
	case code == axisX:
		in.move(&in.pointer.X, e)
	case code == axisY:
		in.move(&in.pointer.Y, e)
	case e.kind == unix.EV_REL: // a wheel
		in.emit(display.Click{})
	}
}

func (in *input) move(coordinate *int, e inputEvent) {
	if e.kind == unix.EV_ABS {
		*coordinate = int(e.value)
	} else {
		*coordinate += int(e.value)
	}
	in.emit(display.Motion{At: in.pointer})
}

func (in *input) key(code int, value int32) {
	down := value != keyUp
	if down {
		in.down[code] = true
	} else {
		delete(in.down, code)
	}
	// With its keyboard off, the kernel no longer switches for Alt and a function key, with Ctrl or without.
	if vt := functionKey(code); vt > 0 && down && in.down[keyLeftAlt] {
		in.terminal.switchTo(vt)
		return
	}
	in.emit(display.Key{
		Code:     code,
		Symbol:   in.terminal.symbol(code),
		Position: display.KeyAt(code),
		Down:     down,
		Repeat:   value == keyRepeats,
		Shortcut: display.ShortcutHeld(in.down),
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

// setIgnored lets go of the keys that are down, as we will not see them come up.
func (in *input) setIgnored(ignored bool) {
	in.ignored = ignored
	for code := range in.down {
		in.key(code, keyUp)
	}
}

func (in *input) anyKeyDown() bool { return len(in.down) > 0 }

func (in *input) close() {
	for _, device := range in.devices {
		_ = device.Close()
	}
}
