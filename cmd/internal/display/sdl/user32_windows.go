package sdl

import (
	"image"
	"unsafe"

	"golang.org/x/sys/windows"
)

// The parts of winuser.h and winbase.h that golang.org/x/sys/windows leaves out.

var (
	user32              = windows.NewLazySystemDLL("user32.dll")
	callNextHookEx      = user32.NewProc("CallNextHookEx")
	callWindowProc      = user32.NewProc("CallWindowProcW")
	createWindowEx      = user32.NewProc("CreateWindowExW")
	defWindowProc       = user32.NewProc("DefWindowProcW")
	enumDisplayMonitors = user32.NewProc("EnumDisplayMonitors")
	getClientRect       = user32.NewProc("GetClientRect")
	registerClass       = user32.NewProc("RegisterClassW")
	setTimer            = user32.NewProc("SetTimer")
	setWindowLongPtr    = user32.NewProc("SetWindowLongPtrW")
	setWindowPos        = user32.NewProc("SetWindowPos")
	setWindowsHookEx    = user32.NewProc("SetWindowsHookExW")

	registerPowerSettingNotification = user32.NewProc("RegisterPowerSettingNotification")

	setThreadExecutionState = windows.NewLazySystemDLL("kernel32.dll").NewProc("SetThreadExecutionState")
)

// consoleDisplayState is GUID_CONSOLE_DISPLAY_STATE. Its value is 0 while the monitors are off.
var consoleDisplayState = windows.GUID{
	Data1: 0x6fe69556,
	Data2: 0x704a,
	Data3: 0x47a0,
	Data4: [8]byte{0x8f, 0x24, 0xc2, 0x8d, 0x93, 0x6f, 0xda, 0x47},
}

// A powerSetting is a POWERBROADCAST_SETTING that holds a number.
type powerSetting struct {
	_     windows.GUID
	_     uint32
	value uint32
}

const (
	wmActivateApp    = 0x001c
	wmKeyDown        = 0x0100
	wmKeyUp          = 0x0101
	wmSysCommand     = 0x0112
	wmPowerBroadcast = 0x0218

	scCommandMask         = 0xfff0
	scScreenSave          = 0xf140
	pbtPowerSettingChange = 0x8013

	whKeyboard = 2
	keyWasDown = 1 << 30
	keyGoesUp  = 1 << 31

	// The keys for the volume and for a player lie between these. Windows keeps those for brightness to itself.
	vkVolumeMute     = 0xad
	vkMediaPlayPause = 0xb3

	esContinuous      = 0x80000000
	esSystemRequired  = 0x1
	esDisplayRequired = 0x2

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
