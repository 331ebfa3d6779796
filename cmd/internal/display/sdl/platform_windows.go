package sdl

import (
	"errors"
	"image"
	"slices"
	"time"
	"unsafe"

	"github.com/veandco/go-sdl2/sdl"
	"golang.org/x/sys/windows"

	"raymaze/cmd/internal/display"
)

const driver = "windows"

// pollPeriod is how often the monitors are listed. The SDL that we link lists them only once.
const pollPeriod = 250 * time.Millisecond

type platform struct {
	asleep bool // the monitors are
	polled time.Time
}

func (*backend) connect() error { return nil }

// initSDL asks for a timer of 1 ms. Before Windows 10, sleeps otherwise end
// on ticks 15.6 ms apart, and a frame lasts 16.7.
func (*backend) initSDL() error {
	sdl.SetHint(sdl.HINT_TIMER_RESOLUTION, "1")
	return sdl.Init(sdl.INIT_VIDEO)
}

func (*backend) disconnect() {}

// listed collects the monitors for listMonitor. Go can make only so many callbacks, so that cannot be a closure.
var listed []display.Monitor

var listMonitor = windows.NewCallback(func(_, _ uintptr, r *windows.Rect, _ uintptr) uintptr {
	m := display.Monitor{Bounds: image.Rect(int(r.Left), int(r.Top), int(r.Right), int(r.Bottom))}
	switch {
	case slices.Contains(listed, m):
	case m.Bounds.Min == image.Point{}: // the primary one
		listed = slices.Insert(listed, 0, m)
	default:
		listed = append(listed, m)
	}
	return 1
})

func (*backend) listMonitors() []display.Monitor {
	listed = nil
	_, _, _ = enumDisplayMonitors.Call(0, 0, listMonitor, 0)
	return listed
}

func (*backend) hasWindowManager() bool { return true }

func nativeID(window *sdl.Window) uintptr {
	info, err := window.GetWMInfo()
	if err != nil {
		return 0
	}
	return uintptr(info.GetWindowsInfo().Window)
}

func (b *backend) Cover(m display.Monitor) (display.Surface, error) {
	showCursor(false)
	s, err := b.createSurface(cover, toSDL(m.Bounds), sdl.WINDOW_BORDERLESS|sdl.WINDOW_ALWAYS_ON_TOP|sdl.WINDOW_SKIP_TASKBAR)
	if err != nil {
		return nil, err
	}
	s.window.Raise()
	b.filterMessages(s.native)
	watchPower(s.native)
	return s, nil
}

func (*backend) Wallpaper(display.Monitor) (display.Surface, error) {
	return nil, errors.New("--wallpaper does not work on Windows, which has no place for a window behind the desktop; " +
		"use --kiosk or --fullscreen")
}

func (*backend) KeepAwake() {
	_, _, _ = setThreadExecutionState.Call(esContinuous | esSystemRequired | esDisplayRequired)
}

func (*backend) exists(s *surface) bool { return windows.IsWindow(windows.HWND(s.native)) }

// track brings what is known of a surface up to date.
func (b *backend) track(s *surface) {
	s.setVisible(!b.asleep && !s.minimised())
	index, _ := s.window.GetDisplayIndex()      // a bad index fails the next call too
	mode, _ := sdl.GetCurrentDisplayMode(index) // which then leaves the rate 0
	s.refresh = float64(mode.RefreshRate)
}

func (*backend) sleep(timeout time.Duration) { time.Sleep(min(timeout, longestNap)) }

func (b *backend) poll() error {
	if time.Since(b.polled) >= pollPeriod {
		b.polled = time.Now()
		b.updateMonitors()
	}
	if slices.ContainsFunc(b.surfaces, func(s *surface) bool { return !b.exists(s) }) {
		b.emit(display.Closed{})
	}
	return nil
}

// watchPower has Windows tell a window when the monitors go to sleep, and wake.
func watchPower(window uintptr) {
	_, _, _ = registerPowerSettingNotification.Call(window, uintptr(unsafe.Pointer(&consoleDisplayState)), 0)
}

func (b *backend) setAsleep(asleep bool) {
	b.asleep = asleep
	for _, s := range b.surfaces {
		b.track(s)
	}
}

func (*backend) desktopScale() float64 {
	dpi, _, _, _ := sdl.GetDisplayDPI(0) // without it, 1 will do
	return max(float64(dpi)/96, 1)
}
