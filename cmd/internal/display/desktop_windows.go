package display

import (
	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/sys/windows"
)

// beforeInit asks for a timer of 1 ms. Before Windows 10, sleeps otherwise end
// on ticks 15.6 ms apart, and a frame lasts 16.7.
func beforeInit() { sdl.SetHint(sdl.HINT_TIMER_RESOLUTION, "1") }

func afterInit() {}

func hasWindowManager() bool { return true }

// takeFocus makes a saver's window fit to hold the focus, which raising it has
// given it, by stepping in ahead of SDL's window procedure.
func takeFocus(window *sdl.Window) {
	info, err := window.GetWMInfo()
	if err != nil {
		return
	}
	var next uintptr
	filter := windows.NewCallback(func(handle uintptr, message uint32, wParam, lParam uintptr) uintptr {
		switch {
		case (message == wmKeyDown || message == wmSysKeyDown) && lParam&keyWasDown != 0:
			// SDL never saw the key that launched us go down, and would take its repeat for a press.
			return 0
		case message == wmActivateApp && wParam == 0:
			// Keys would now go unseen to another program. Our own windows do not send each other this.
			message, lParam = wmClose, 0
		}
		result, _, _ := callWindowProc.Call(next, handle, uintptr(message), wParam, lParam)
		return result
	})
	next, _, _ = setWindowLongPtr.Call(uintptr(info.GetWindowsInfo().Window), gwlpWndProc, filter)
}
