package sdl

import (
	"image"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The parts of winuser.h that golang.org/x/sys/windows leaves out.

var (
	user32           = windows.NewLazySystemDLL("user32.dll")
	callNextHookEx   = user32.NewProc("CallNextHookEx")
	callWindowProc   = user32.NewProc("CallWindowProcW")
	createWindowEx   = user32.NewProc("CreateWindowExW")
	defWindowProc    = user32.NewProc("DefWindowProcW")
	getClientRect    = user32.NewProc("GetClientRect")
	registerClass    = user32.NewProc("RegisterClassW")
	setTimer         = user32.NewProc("SetTimer")
	setWindowLongPtr = user32.NewProc("SetWindowLongPtrW")
	setWindowPos     = user32.NewProc("SetWindowPos")
	setWindowsHookEx = user32.NewProc("SetWindowsHookExW")
)

const (
	wmClose       = 0x0010
	wmActivateApp = 0x001c

	whKeyboard = 2
	keyWasDown = 1 << 30
	keyGoesUp  = 1 << 31

	wsChild            = 0x40000000
	wsVisible          = 0x10000000
	wsDisabled         = 0x08000000
	wsExNoParentNotify = 0x4

	swpNoZOrder   = 0x4
	swpNoActivate = 0x10
	swpNoCopyBits = 0x100

	gwlpWndProc = ^uintptr(3) // -4
)

// A windowClass is a WNDCLASSW.
type windowClass struct {
	style                              uint32
	procedure                          uintptr
	classExtra, windowExtra            int32
	instance, icon, cursor, background windows.Handle
	menu, name                         *uint16
}

// clientSize returns the size of a window's inside, or false if there is no
// such window. It is never empty, because SDL can make no surface of that.
func clientSize(window uintptr) (image.Point, bool) {
	var r windows.Rect
	ok, _, _ := getClientRect.Call(window, uintptr(unsafe.Pointer(&r)))
	return image.Pt(max(int(r.Right), 1), max(int(r.Bottom), 1)), ok != 0
}
