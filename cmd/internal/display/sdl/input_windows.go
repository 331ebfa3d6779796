package sdl

import (
	"errors"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/sys/windows"

	"raymaze/cmd/internal/display"
)

func (*backend) ClaimSaver() bool {
	_, err := windows.CreateMutex(nil, false, windows.StringToUTF16Ptr(`Local\raymaze saver`))
	return !errors.Is(err, windows.ERROR_ALREADY_EXISTS)
}

// TakeInput has little to do, as a cover takes the focus when it opens.
func (*backend) TakeInput() error {
	dropStrayRepeats()
	return nil
}

// destroy leaves one pixel of a cover that has the focus, so that keys still come to us.
func (*backend) destroy(s *surface) {
	if s.kind == cover && sdl.GetKeyboardFocus() == s.window {
		s.window.SetSize(1, 1)
	} else {
		_ = s.window.Destroy() // nothing is left to do about a failure
	}
}

func (*backend) sdlHasInput() bool { return true }

// dropStrayRepeats keeps key repeats from all our windows. SDL never saw the key
// that launched us go down, and would take its first repeat for a press.
func dropStrayRepeats() {
	hook := windows.NewCallback(func(code int32, key, flags uintptr) uintptr {
		repeats := flags&(keyWasDown|keyGoesUp) == keyWasDown
		if code >= 0 && repeats && !isMediaKey(key) {
			return 1
		}
		result, _, _ := callNextHookEx.Call(0, uintptr(code), key, flags)
		return result
	})
	_, _, _ = setWindowsHookEx.Call(whKeyboard, hook, 0, uintptr(windows.GetCurrentThreadId()))
}

func isMediaKey(virtualKey uintptr) bool {
	return virtualKey >= vkVolumeMute && virtualKey <= vkMediaPlayPause
}

// filterMessages has a saver's window see its messages before SDL does.
func (b *backend) filterMessages(window uintptr) {
	var next uintptr
	procedure := windows.NewCallback(func(handle uintptr, message uint32, wParam, lParam uintptr) uintptr {
		switch {
		case message == wmSysCommand && wParam&scCommandMask == scScreenSave: // or another saver would start over us
			return 0
		case (message == wmKeyDown || message == wmKeyUp) && isMediaKey(wParam): // SDL would keep it from doing its job
			b.emit(display.Key{Code: -int(wParam), Symbol: display.KeyMedia, Down: message == wmKeyDown}) // apart from scancodes
			result, _, _ := defWindowProc.Call(handle, uintptr(message), wParam, lParam)
			return result
		case message == wmActivateApp && wParam == 0: // keys would go, unseen, to another program
			b.emit(display.InputLost{})
		case message == wmPowerBroadcast && wParam == pbtPowerSettingChange:
			displayState := *(**powerSetting)(unsafe.Pointer(&lParam))
			b.setAsleep(displayState.value == 0)
		}
		result, _, _ := callWindowProc.Call(next, handle, uintptr(message), wParam, lParam)
		return result
	})
	next, _, _ = setWindowLongPtr.Call(window, gwlpWndProc, procedure)
}
