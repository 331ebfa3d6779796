//go:build linux

package console

import (
	"errors"
	"fmt"
	"math"
	"os"
	"syscall"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
)

// The parts of the kernel's kd.h that we use.
const (
	kdSetMode     = 0x4b3a
	kdGetMode     = 0x4b3b
	kdGetKeyboard = 0x4b44
	kdSetKeyboard = 0x4b45
	kdGetKey      = 0x4b46

	kdText      = 0
	kdGraphics  = 1
	keyboardOff = 4

	// The kinds of entry in a keymap that are a character.
	keymapLatin  = 0
	keymapLetter = 11
)

// The parts of vt.h.
const (
	vtSetMode    = 0x5602
	vtGetState   = 0x5603
	vtRelease    = 0x5605
	vtActivate   = 0x5606
	vtWaitActive = 0x5607

	vtProcess     = 1
	vtAllow       = 1
	vtAcknowledge = 2

	vtMajor = 4
	lastVT  = 63
)

type (
	vtMode struct {
		mode, _             int8
		release, acquire, _ int16
	}
	vtState     struct{ active, _, _ uint16 }
	keymapEntry struct {
		_, code uint8
		value   uint16 // its kind, and then its character
	}
)

// The kernel asks with these before it switches away from our VT, and after it has switched back.
const releaseSignal, acquireSignal = syscall.SIGUSR1, syscall.SIGUSR2

// useItOrSwitch is the remedy when another program has the screen.
const useItOrSwitch = "run raymaze in that, or switch to a text console"

// A terminal is the VT that we run on. If it is nil, it never switches, and has the US keymap.
type terminal struct {
	file         *os.File
	number       int
	previous     int   // the VT that had the screen
	keyboardMode int32 // as we found it
}

// numberOf returns which VT a terminal is, or 0.
func numberOf(file *os.File) int {
	var device uint32
	if ioctl(file, unix.TIOCGDEV, &device) != nil {
		return 0
	}
	major, minor := unix.Major(uint64(device)), unix.Minor(uint64(device))
	if major != vtMajor || minor > lastVT {
		return 0
	}
	return int(minor)
}

func activeVT(file *os.File) int {
	var state vtState
	_ = ioctl(file, vtGetState, &state) // 0 then matches none
	return int(state.active)
}

// atConsole reports whether we were started in the foreground of the VT that is on screen.
func atConsole() bool {
	number := numberOf(os.Stdin)
	if number == 0 || number != activeVT(os.Stdin) {
		return false
	}
	var foreground int32
	return ioctl(os.Stdin, unix.TIOCGPGRP, &foreground) == nil && int(foreground) == syscall.Getpgrp()
}

// findTerminal returns our own VT, which it puts on screen. Root, without one, takes the one that is there.
func findTerminal() (*terminal, error) {
	t := openTerminal("/dev/tty")
	if t == nil && os.Geteuid() == 0 {
		t = openTerminal("/dev/tty0")
	}
	if t == nil || t.number == t.previous {
		return t, nil
	}
	if err := t.activate(); err != nil {
		return nil, fmt.Errorf("cannot switch to tty%d: %w", t.number, err)
	}
	return t, nil
}

// openTerminal returns nil for what is no VT.
func openTerminal(path string) *terminal {
	file, err := os.OpenFile(path, os.O_RDWR|unix.O_NOCTTY, 0)
	if err != nil {
		return nil
	}
	number := numberOf(file)
	if number == 0 {
		_ = file.Close()
		return nil
	}
	return &terminal{file: file, number: number, previous: activeVT(file)}
}

func (t *terminal) activate() error {
	if err := ioctlValue(t.file, vtActivate, t.number); err != nil {
		return err
	}
	return ioctlValue(t.file, vtWaitActive, t.number)
}

// checkFree requires the terminal to show text, and notes its keyboard's mode.
func (t *terminal) checkFree() error {
	var mode int32
	showsText := ioctl(t.file, kdGetMode, &mode) == nil && mode == kdText
	if !showsText {
		return fmt.Errorf("a desktop or another program has tty%d; %s", t.number, useItOrSwitch)
	}
	return ioctl(t.file, kdGetKeyboard, &t.keyboardMode)
}

// takeOver stops the kernel from drawing text, from passing keys to the shell, and from switching unasked.
func (t *terminal) takeOver() error {
	return errors.Join(
		ioctl(t.file, vtSetMode, &vtMode{mode: vtProcess, release: int16(releaseSignal), acquire: int16(acquireSignal)}),
		ioctlValue(t.file, kdSetKeyboard, keyboardOff),
		ioctlValue(t.file, kdSetMode, kdGraphics))
}

// giveBack undoes takeOver, as far as it can.
func (t *terminal) giveBack() error {
	return errors.Join(
		ioctlValue(t.file, kdSetMode, kdText),
		ioctlValue(t.file, kdSetKeyboard, int(t.keyboardMode)),
		ioctl(t.file, vtSetMode, &vtMode{}))
}

// switchBack returns to the VT that had the screen, unless the user has gone to another.
func (t *terminal) switchBack() {
	if t != nil && activeVT(t.file) == t.number {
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
	if t == nil {
		return
	}
	answer := vtAcknowledge
	if release {
		answer = vtAllow
	}
	_ = ioctlValue(t.file, vtRelease, answer) // it fails if the kernel had not asked
}

// symbol is what the console's keymap puts on a key, unshifted.
func (t *terminal) symbol(code int) display.KeyName {
	if t == nil || code > math.MaxUint8 {
		return display.KeyAt(code)
	}
	entry := keymapEntry{code: uint8(code)}
	err := ioctl(t.file, kdGetKey, &entry)
	kind, character := entry.value>>8, entry.value&0xff
	if err == nil && (kind == keymapLatin || kind == keymapLetter) {
		return display.KeyName(character)
	}
	return display.KeyAt(code)
}
