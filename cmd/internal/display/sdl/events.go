package sdl

import (
	"image"

	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
)

func (b *backend) translate(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.QuitEvent:
		b.emit(display.Closed{})
	case *sdl.WindowEvent:
		if s := b.surfaceOf(e.WindowID); s != nil {
			s.handle(e)
		}
	default:
		if b.sdlHasInput() {
			b.translateInput(event)
		}
	}
}

func (b *backend) translateInput(event sdl.Event) {
	switch e := event.(type) {
	case *sdl.KeyboardEvent:
		b.emit(display.Key{
			Code: int(e.Keysym.Scancode), Symbol: keyName(e.Keysym.Sym), Position: positions[e.Keysym.Scancode],
			Down: e.Type == sdl.KEYDOWN, Repeat: e.Repeat != 0, Shortcut: e.Keysym.Mod&(sdl.KMOD_LALT|sdl.KMOD_GUI) != 0,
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
	if key&sdl.K_SCANCODE_MASK == 0 {
		return display.KeyName(key)
	}
	return namedKeys[key]
}

var positions = map[sdl.Scancode]display.KeyName{
	sdl.SCANCODE_UP: display.KeyUp, sdl.SCANCODE_DOWN: display.KeyDown, sdl.SCANCODE_LEFT: display.KeyLeft, sdl.SCANCODE_RIGHT: display.KeyRight,
	sdl.SCANCODE_W: 'w', sdl.SCANCODE_S: 's', sdl.SCANCODE_A: 'a', sdl.SCANCODE_D: 'd',
	sdl.SCANCODE_Q: 'q', sdl.SCANCODE_P: 'p', sdl.SCANCODE_N: 'n', sdl.SCANCODE_M: 'm',
}
