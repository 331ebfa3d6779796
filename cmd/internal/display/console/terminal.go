//go:build linux

package console

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"syscall"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

// The parts of the kernel's kd.h and vt.h that we use.
const (
	kdSetMode, kdGetMode         = 0x4b3a, 0x4b3b
	kdGetKeyboard, kdSetKeyboard = 0x4b44, 0x4b45
	kdGetKey                     = 0x4b46
	kdText, kdGraphics           = 0, 1
	keyboardOff                  = 4

	vtSetMode, vtGetState, vtRelease, vtActivate, vtWaitActive = 0x5602, 0x5603, 0x5605, 0x5606, 0x5607
	vtProcess                                                  = 1
	vtAllow, vtAcknowledge                                     = 1, 2

	vtMajor, lastVT = 4, 63
)

type vtMode struct {
	mode, _             int8
	release, acquire, _ int16
}

// The kernel asks with these before it switches away from our VT, and after it has switched back.
const releaseSignal, acquireSignal = syscall.SIGUSR1, syscall.SIGUSR2

// A terminal is the VT that we run on. Its methods do nothing if it is nil.
type terminal struct {
	file             *os.File
	number, previous int // its own, and the one that had the screen

	guard *guard
}

// numberOf returns which VT a terminal is, or 0.
func numberOf(file *os.File) int {
	var device uint32
	if ioctl(file, unix.TIOCGDEV, &device) != nil || unix.Major(uint64(device)) != vtMajor || unix.Minor(uint64(device)) > lastVT {
		return 0
	}
	return int(unix.Minor(uint64(device)))
}

func activeVT(file *os.File) int {
	var state struct{ active, _, _ uint16 }
	_ = ioctl(file, vtGetState, &state) // 0 then matches none
	return int(state.active)
}

// atConsole reports whether we were started in the foreground of the VT that is on screen.
func atConsole() bool {
	var foreground int32
	return numberOf(os.Stdin) != 0 && numberOf(os.Stdin) == activeVT(os.Stdin) &&
		ioctl(os.Stdin, unix.TIOCGPGRP, &foreground) == nil && int(foreground) == syscall.Getpgrp()
}

// findTerminal returns our own VT, which it puts on screen. Root, without one, takes the one that is there.
func findTerminal() (*terminal, error) {
	for _, path := range []string{"/dev/tty", "/dev/tty0"} {
		file, err := os.OpenFile(path, os.O_RDWR|unix.O_NOCTTY, 0)
		if err != nil {
			continue
		}
		t := &terminal{file: file, number: numberOf(file), previous: activeVT(file)}
		if t.number == 0 || (path == "/dev/tty0" && os.Geteuid() != 0) {
			_ = file.Close()
			continue
		}
		if t.number != t.previous && cmp.Or(ioctlValue(file, vtActivate, t.number), ioctlValue(file, vtWaitActive, t.number)) != nil {
			return nil, fmt.Errorf("cannot switch to tty%d", t.number)
		}
		return t, nil
	}
	return nil, nil
}

// takeOver stops the kernel from drawing text and from passing keys to the shell. First it
// starts the guard, a second process that undoes all this when we end, even by SIGKILL.
func (t *terminal) takeOver() (err error) {
	if t == nil {
		return nil
	}
	var mode, keyboard int32
	if cmp.Or(ioctl(t.file, kdGetMode, &mode), ioctl(t.file, kdGetKeyboard, &keyboard)) != nil || mode != kdText {
		return fmt.Errorf("a desktop or another program has tty%d; run raymaze in that, or switch to a text console", t.number)
	}
	t.guard, err = startGuard(t.file, int(keyboard))
	if err != nil {
		return fmt.Errorf("cannot start the process that restores the console: %w", err)
	}
	return errors.Join(
		ioctl(t.file, vtSetMode, &vtMode{mode: vtProcess, release: int16(releaseSignal), acquire: int16(acquireSignal)}),
		ioctlValue(t.file, kdSetKeyboard, keyboardOff),
		ioctlValue(t.file, kdSetMode, kdGraphics))
}

func (t *terminal) giveBack() {
	if t == nil {
		return
	}
	if t.guard != nil {
		t.guard.restore()
	}
	if activeVT(t.file) == t.number {
		t.switchTo(t.previous)
	}
}

func (t *terminal) switchTo(number int) {
	if t != nil {
		_ = ioctlValue(t.file, vtActivate, number) // it then stays as it is
	}
}

// acknowledge answers one of the two signals.
func (t *terminal) acknowledge(release bool) {
	answer := vtAcknowledge
	if release {
		answer = vtAllow
	}
	_ = ioctlValue(t.file, vtRelease, answer) // it fails if the kernel had not asked
}

// symbol is what the console's keymap puts on a key, unshifted.
func (t *terminal) symbol(code int) display.KeyName {
	const latin, letter = 0, 11
	entry := struct {
		_, code uint8
		value   uint16
	}{code: uint8(code)}
	if t != nil && code < 256 && ioctl(t.file, kdGetKey, &entry) == nil && (entry.value>>8 == latin || entry.value>>8 == letter) {
		return display.KeyName(entry.value & 0xff)
	}
	return display.KeyAt(code)
}
