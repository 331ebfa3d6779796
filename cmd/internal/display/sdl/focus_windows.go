package sdl

import (
	"sync"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/sys/windows"
)

// beforeInit asks for a timer of 1 ms. Before Windows 10, sleeps otherwise end
// on ticks 15.6 ms apart, and a frame lasts 16.7.
func beforeInit() { sdl.SetHint(sdl.HINT_TIMER_RESOLUTION, "1") }

func afterInit() {}

func hasWindowManager() bool { return true }

// takeFocus sets the rules for a saver's focus, which raising its window has already taken.
func takeFocus(window *sdl.Window) {
	dropRepeats()
	closeWhenDeactivated(window)
}

// dropRepeats keeps key repeats from all our windows. SDL never saw the key
// that launched us go down, and would take its first repeat for a press.
var dropRepeats = sync.OnceFunc(func() {
	hook := windows.NewCallback(func(code int32, key, flags uintptr) uintptr {
		if code >= 0 && flags&(keyWasDown|keyGoesUp) == keyWasDown {
			return 1
		}
		result, _, _ := callNextHookEx.Call(0, uintptr(code), key, flags)
		return result
	})
	_, _, _ = setWindowsHookEx.Call(whKeyboard, hook, 0, uintptr(windows.GetCurrentThreadId()))
	sdl.FlushEvent(sdl.KEYDOWN) // those that came while the windows were opening
})

// closeWhenDeactivated ends the saver when keys would go, unseen, to another
// program. Focus that moves between our own windows does not send this message.
func closeWhenDeactivated(window *sdl.Window) {
	info, err := window.GetWMInfo()
	if err != nil {
		return
	}
	var next uintptr
	procedure := windows.NewCallback(func(handle uintptr, message uint32, wParam, lParam uintptr) uintptr {
		if message == wmActivateApp && wParam == 0 {
			message, lParam = wmClose, 0
		}
		result, _, _ := callWindowProc.Call(next, handle, uintptr(message), wParam, lParam)
		return result
	})
	next, _, _ = setWindowLongPtr.Call(uintptr(info.GetWindowsInfo().Window), gwlpWndProc, procedure)
}
