// Package sdl is the back end for X11 and Windows, and the only importer of SDL.
// It must be used from the main goroutine.
package sdl

import (
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

// Window systems want their calls from the thread that the process began with.
func init() { runtime.LockOSThread() }

// A backend is a display.Backend.
type backend struct {
	icon     func() *image.NRGBA
	surfaces []*surface
	monitors []display.Monitor
	host     uintptr // the window that we draw in for another program, or 0
	events   []display.Event

	mayGoNative bool // it is on Xwayland, and not by the user's choice
}

// Open connects to the window system. An ordinary window will get that icon.
func Open(icon func() *image.NRGBA) (display.Backend, error) {
	for name, value := range map[string]string{
		"SDL_VIDEO_ALLOW_SCREENSAVER":         "1", // or SDL keeps the display from sleeping
		"SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS":    "0",
		"SDL_VIDEO_X11_EXTERNAL_WINDOW_INPUT": "0", // input belongs to the host
		"SDL_MOUSE_FOCUS_CLICKTHROUGH":        "1", // a click on another monitor ends the saver too
		"SDL_NO_SIGNAL_HANDLERS":              "1",
	} {
		sdl.SetHint(name, value)
	}
	beforeInit()
	if sdl.Init(sdl.INIT_VIDEO) != nil {
		return nil, display.ErrNoDisplay
	}
	switch driver() {
	case "offscreen", "dummy", "evdev":
		sdl.Quit()
		return nil, display.ErrNoDisplay
	case "x11":
		sdl.SetHint(sdl.HINT_FRAMEBUFFER_ACCELERATION, "0") // or SDL loads GL; Wayland cannot do without
	}
	afterInit()
	sdl.StopTextInput() // an input method would swallow keys
	onXwayland := driver() == "x11" && os.Getenv("WAYLAND_DISPLAY") != "" && os.Getenv("SDL_VIDEODRIVER") == ""
	return &backend{icon: icon, monitors: monitors(), mayGoNative: onXwayland}, nil
}

func driver() string {
	name, _ := sdl.GetCurrentVideoDriver() // fails only before Init
	return name
}

func (*backend) Name() string { return driver() }

func (*backend) Close() { sdl.Quit() }

func (b *backend) Monitors() []display.Monitor {
	if b.mayGoNative && len(b.monitors) > 1 && len(b.surfaces) == 0 {
		goNative()
		b.mayGoNative, b.monitors = false, monitors()
	}
	return b.monitors
}

func monitors() (all []display.Monitor) {
	n, _ := sdl.GetNumVideoDisplays() // none, while one is being swapped
	for i := range n {
		r, err := sdl.GetDisplayBounds(i)
		if m := (display.Monitor{Bounds: image.Rect(int(r.X), int(r.Y), int(r.X+r.W), int(r.Y+r.H))}); err == nil && !slices.Contains(all, m) {
			all = append(all, m)
		}
	}
	return all
}

// goNative trades Xwayland for Wayland itself, if that can draw, which takes EGL. Only there can
// a window ask for a monitor: sway puts all X windows on the one that has the focus.
func goNative() {
	if sdl.VideoInit("wayland") != nil || !canDraw() {
		_ = sdl.VideoInit("x11") // it worked a moment ago
	}
	sdl.StopTextInput()
}

func canDraw() bool {
	probe, err := sdl.CreateWindow(title, 0, 0, 1, 1, sdl.WINDOW_HIDDEN)
	if err != nil {
		return false
	}
	defer func() { _ = probe.Destroy() }()
	p, err := newPresenter(probe, true)
	if err == nil {
		p.close()
	}
	return err == nil
}

func (b *backend) Cover(m display.Monitor) (display.Surface, error) {
	showCursor(false)
	s, err := b.createSurface(toSDL(m.Bounds), fullscreenFlag()|sdl.WINDOW_ALWAYS_ON_TOP|sdl.WINDOW_SKIP_TASKBAR)
	if err != nil {
		return nil, err
	}
	// Taking the focus, not a grab: a grab would keep a screen lock from starting.
	s.window.Raise()
	takeFocus(s.window)
	return s, nil
}

func (b *backend) Embed(id uint64) (display.Surface, error) {
	host, err := resolveHost(uintptr(id))
	if err != nil {
		return nil, err
	}
	opaque, exists := inspectHost(host)
	if !exists {
		return nil, fmt.Errorf("there is no window %#x to draw in; give the id of one on this display", host)
	}
	window, err := adoptHost(host)
	if err != nil {
		return nil, fmt.Errorf("cannot draw in window %#x: %w", host, err)
	}
	b.host = host
	return b.newSurface(window, opaque)
}

func (b *backend) hostGone() bool {
	if b.host == 0 {
		return false
	}
	_, exists := inspectHost(b.host)
	return !exists
}
