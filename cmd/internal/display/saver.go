package display

import (
	"image"
	"os"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
)

const (
	// grace is how long after a window opens the pointer may seem to leap about.
	grace = 500 * time.Millisecond
	// jitter is how far from where it then rests it may stray, in pixels.
	jitter = 10
)

// launchKeysHeld reports whether keys are down, and all of them have been since the
// program began. X11 needs it: there the first repeat of such a key looks like a press.
var launchKeysHeld = func() bool { return false }

// A saver is the venue that covers every monitor, and leaves on any input.
type saver struct {
	start       Starter
	primaryOnly bool
	monitors    []sdl.Rect
	covers      []*screen // one for each monitor
	mayGoNative bool      // it is on Xwayland, and not by the user's choice

	opened   time.Time
	anchor   image.Point
	anchored bool
}

func openSaver(primaryOnly bool, start Starter) (venue, error) {
	s := &saver{start: start, primaryOnly: primaryOnly}
	s.mayGoNative = driver() == "x11" && os.Getenv("WAYLAND_DISPLAY") != "" && os.Getenv("SDL_VIDEODRIVER") == ""
	return s, s.check()
}

func (s *saver) screens() []*screen { return s.covers }

// check covers the monitors afresh if they have changed. The shows carry on in the new windows.
func (s *saver) check() error {
	launchKeysHeld() // so that it sees them go up, of which SDL says nothing
	now := monitors()
	if slices.Equal(now, s.monitors) {
		return nil
	}
	old := s.covers
	defer func() {
		for _, spare := range old[min(len(s.covers), len(old)):] {
			spare.player.Close()
		}
	}()
	if s.mayGoNative && len(now) > 1 {
		closeWindows(old) // they cannot outlive their driver
		goNative()
		s.mayGoNative, now = false, monitors()
	} else {
		defer closeWindows(old) // last, so that the desktop never shows
	}
	s.monitors, s.covers = now, nil
	showCursor(false)
	for i, bounds := range now {
		player, err := s.playerFor(i, bounds, old)
		if err != nil {
			return err
		}
		cover, err := createScreen(bounds, fullscreenFlag()|sdl.WINDOW_ALWAYS_ON_TOP|sdl.WINDOW_SKIP_TASKBAR, player)
		if err != nil {
			return err
		}
		s.covers = append(s.covers, cover)
	}
	if len(s.covers) > 0 {
		// Taking the focus, not a grab: a grab would keep a screen lock from starting.
		s.covers[0].window.Raise()
		takeFocus(s.covers[0].window)
	}
	s.opened, s.anchored = time.Now(), false
	return nil
}

func closeWindows(screens []*screen) {
	for _, s := range screens {
		s.closeWindow()
	}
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
	c, err := newCanvas(probe, true)
	if err == nil {
		c.close()
	}
	return err == nil
}

func (s *saver) playerFor(i int, bounds sdl.Rect, old []*screen) (*show.Player, error) {
	switch {
	case i < len(old):
		return old[i].player, nil
	case i > 0 && s.primaryOnly:
		return show.NewPlayer(show.Black{}, options.Defaults()), nil
	}
	return s.start(i, sizeOf(bounds))
}

// monitors returns the bounds of each monitor. Those that mirror each other count once.
func monitors() (all []sdl.Rect) {
	n, _ := sdl.GetNumVideoDisplays() // none, while one is being swapped
	for i := range n {
		if bounds, err := sdl.GetDisplayBounds(i); err == nil && !slices.Contains(all, bounds) {
			all = append(all, bounds)
		}
	}
	return all
}

func (s *saver) handle(event sdl.Event) error {
	var input bool
	switch event := event.(type) {
	case *sdl.KeyboardEvent:
		input = s.pressed(event)
	case *sdl.MouseButtonEvent:
		input = event.Type == sdl.MOUSEBUTTONDOWN
	case *sdl.MouseWheelEvent, *sdl.TouchFingerEvent:
		input = true
	case *sdl.MouseMotionEvent:
		input = s.moved(event)
	}
	if input {
		return ErrClosed
	}
	return nil
}

// pressed tells a new key from those that launched the saver. SDL presses held modifiers again as a window takes the focus.
func (s *saver) pressed(event *sdl.KeyboardEvent) bool {
	modifier := event.Keysym.Sym >= sdl.K_LCTRL && event.Keysym.Sym <= sdl.K_RGUI
	if modifier && time.Since(s.opened) < grace {
		return false
	}
	return event.Type == sdl.KEYDOWN && event.Repeat == 0 && !launchKeysHeld()
}

// moved measures from where the pointer came to rest, not from event to event, so that slow motion adds up.
func (s *saver) moved(event *sdl.MouseMotionEvent) bool {
	window, err := sdl.GetWindowFromID(event.WindowID)
	if window == nil || err != nil {
		return false
	}
	x, y := window.GetPosition()
	at := image.Pt(int(x+event.X), int(y+event.Y))
	if !s.anchored || time.Since(s.opened) < grace {
		s.anchor, s.anchored = at, true
	}
	off := at.Sub(s.anchor)
	return off.X*off.X+off.Y*off.Y > jitter*jitter
}
