package sdl

import (
	"image"
	"slices"
	"time"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

// longestNap is the longest that an event waits to be seen. SDL's own timed wait counts in whole milliseconds.
const longestNap = 40 * time.Millisecond

// launchKeysHeld reports whether keys are down, and all of them have been since the
// program began. X11 needs it: there the first repeat of such a key looks like a press.
var launchKeysHeld = func() bool { return false }

func (b *backend) Wait(timeout time.Duration) ([]display.Event, error) {
	time.Sleep(min(timeout, longestNap))
	b.events = b.events[:0]
	for event := sdl.PollEvent(); event != nil; event = sdl.PollEvent() {
		b.translate(event)
	}
	launchKeysHeld() // so that it sees them go up, of which SDL says nothing
	if b.hostGone() {
		b.emit(display.Closed{})
	}
	if now := monitors(); !slices.Equal(now, b.monitors) {
		b.monitors = now
		b.emit(display.MonitorsChanged{})
	}
	return b.events, nil
}

func (b *backend) emit(e display.Event) { b.events = append(b.events, e) }

func (b *backend) translate(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		b.emit(display.Closed{})
	case *sdl.WindowEvent:
		if s := b.surfaceOf(e.WindowID); s != nil {
			s.handle(e)
		}
	case *sdl.KeyboardEvent:
		b.emit(display.Key{
			Symbol: keyName(e.Keysym.Sym), Position: positions[e.Keysym.Scancode], Down: e.Type == sdl.KEYDOWN,
			Repeat: e.Repeat != 0 || launchKeysHeld(), Shortcut: e.Keysym.Mod&(sdl.KMOD_LALT|sdl.KMOD_GUI) != 0,
		})
	case *sdl.MouseButtonEvent:
		if e.Type == sdl.MOUSEBUTTONDOWN {
			b.emit(display.Click{})
		}
	case *sdl.MouseWheelEvent, *sdl.TouchFingerEvent:
		b.emit(display.Click{})
	case *sdl.MouseMotionEvent:
		if s := b.surfaceOf(e.WindowID); s != nil {
			x, y := s.window.GetPosition()
			b.emit(display.Motion{At: image.Pt(int(x+e.X), int(y+e.Y))})
		}
	}
}

var namedKeys = map[sdl.Keycode]display.KeyName{
	sdl.K_F1: display.KeyF1, sdl.K_F11: display.KeyF11, sdl.K_KP_PLUS: '+', sdl.K_KP_MINUS: '-',
}

func keyName(key sdl.Keycode) display.KeyName {
	switch {
	case key&sdl.K_SCANCODE_MASK == 0:
		return display.KeyName(key)
	case key >= sdl.K_LCTRL && key <= sdl.K_RGUI:
		return display.KeyModifier
	}
	return namedKeys[key]
}

var positions = map[sdl.Scancode]display.KeyName{
	sdl.SCANCODE_UP: display.KeyUp, sdl.SCANCODE_DOWN: display.KeyDown, sdl.SCANCODE_LEFT: display.KeyLeft, sdl.SCANCODE_RIGHT: display.KeyRight,
	sdl.SCANCODE_W: 'w', sdl.SCANCODE_S: 's', sdl.SCANCODE_A: 'a', sdl.SCANCODE_D: 'd',
}
