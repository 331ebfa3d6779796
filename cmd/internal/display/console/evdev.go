//go:build linux

package console

import (
	"os"
	"unsafe"

	"golang.org/x/sys/unix"
)

// The parts of the kernel's input.h that we use.
const (
	evKind       = 'E' << ioctlKindShift
	evGetKeyBits = ioctlReads | unsafe.Sizeof(keyBits{})<<ioctlSizeShift | evKind | 0x21
	evGetXAxis   = ioctlReads | unsafe.Sizeof(axisInfo{})<<ioctlSizeShift | evKind | 0x40
	evGrab       = ioctlWrites | unsafe.Sizeof(int32(0))<<ioctlSizeShift | evKind | 0x90
)

// The codes of events.
const (
	axisX = 0
	axisY = 1

	keyA       = 30
	keyLeftAlt = 56
	keyF1      = 59
	keyF10     = 68
	keyF11     = 87
	keyF12     = 88

	firstButton = 0x100
	leftButton  = 0x110
	touchButton = 0x14a
	lastButton  = 0x15f
)

// The values of a key's events.
const (
	keyUp = iota
	keyDown
	keyRepeats
)

type (
	inputEvent struct {
		_          [2]uintptr
		kind, code uint16
		value      int32
	}
	keyBits  [96]byte
	axisInfo struct{ _, least, most, _, _, _ int32 }
)

func hasKey(device *os.File, code int) bool {
	var bits keyBits
	return ioctl(device, evGetKeyBits, &bits) == nil && bits[code/8]&(1<<(code%8)) != 0
}

// tabletScale is what brings the range of a mouse with absolute axes, as a virtual machine has, to about that of a screen.
// It is 0 for other devices: a finger counts as a click, and an accelerometer is no input.
func tabletScale(device *os.File) int {
	const screenWidth = 1500
	isMouse := hasKey(device, leftButton) && !hasKey(device, touchButton)
	var axis axisInfo
	if !isMouse || ioctl(device, evGetXAxis, &axis) != nil {
		return 0
	}
	return max(int(axis.most-axis.least)/screenWidth, 1)
}

// readEvents passes on a device's keys, buttons and motion, until it is unplugged or closed.
func readEvents(device *os.File, handle func(inputEvent)) {
	scale := tabletScale(device)
	var e inputEvent
	memory := unsafe.Slice((*byte)(unsafe.Pointer(&e)), unsafe.Sizeof(e))
	for {
		if _, err := device.Read(memory); err != nil {
			return
		}
		switch {
		case e.kind == unix.EV_KEY, e.kind == unix.EV_REL:
			handle(e)
		case e.kind == unix.EV_ABS && scale > 0:
			e.value /= int32(scale)
			handle(e)
		}
	}
}
