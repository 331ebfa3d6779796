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
		b.emit(keyOf(e))
	case *sdl.MouseButtonEvent:
		down := e.Type == sdl.MOUSEBUTTONDOWN
		if down {
			b.emit(display.Click{})
		}
		if button := buttons[e.Button]; button != display.NoButton {
			b.point(e.WindowID, display.Pointer{At: image.Pt(int(e.X), int(e.Y)), Button: button, Down: down})
		}
	case *sdl.TextInputEvent:
		b.emit(display.Typed{Text: e.GetText()})
	case *sdl.DropEvent:
		b.drop(e)
	case *sdl.MouseWheelEvent, *sdl.TouchFingerEvent:
		b.emit(display.Click{})
	case *sdl.MouseMotionEvent:
		if s := b.surfaceOf(e.WindowID); s != nil {
			x, y := s.window.GetPosition()
			b.emit(display.Motion{At: image.Pt(int(x+e.X), int(y+e.Y))})
		}
		b.point(e.WindowID, display.Pointer{At: image.Pt(int(e.X), int(e.Y))})
	}
}

func keyOf(e *sdl.KeyboardEvent) display.Key {
	held := func(modifiers uint16) bool { return e.Keysym.Mod&modifiers != 0 }
	return display.Key{
		Code:     int(e.Keysym.Scancode),
		Symbol:   keyName(e.Keysym.Sym),
		Position: positions[e.Keysym.Scancode],
		Down:     e.Type == sdl.KEYDOWN,
		Repeat:   e.Repeat != 0,
		Shortcut: held(sdl.KMOD_LALT | sdl.KMOD_GUI),
		Shift:    held(sdl.KMOD_SHIFT),
		Control:  held(sdl.KMOD_CTRL) && !held(sdl.KMOD_RALT), // on Windows, the two together are AltGr
	}
}

var buttons = map[uint8]display.Button{sdl.BUTTON_LEFT: display.LeftButton, sdl.BUTTON_RIGHT: display.RightButton}

func (b *backend) point(windowID uint32, p display.Pointer) {
	if s := b.surfaceOf(windowID); s != nil && s.kind == ordinary {
		b.emit(p)
	}
}

// drop gathers files, which come one by one.
func (b *backend) drop(e *sdl.DropEvent) {
	if e.Type == sdl.DROPFILE {
		b.dropped = append(b.dropped, e.File)
	} else if e.Type == sdl.DROPCOMPLETE && b.dropped != nil {
		b.emit(display.Dropped{Paths: b.dropped})
		b.dropped = nil
	}
}

var namedKeys = map[sdl.Keycode]display.KeyName{
	sdl.K_UP:       display.KeyUp,
	sdl.K_DOWN:     display.KeyDown,
	sdl.K_LEFT:     display.KeyLeft,
	sdl.K_RIGHT:    display.KeyRight,
	sdl.K_HOME:     display.KeyHome,
	sdl.K_END:      display.KeyEnd,
	sdl.K_INSERT:   display.KeyInsert,
	sdl.K_KP_ENTER: '\r',
	sdl.K_F1:       display.KeyF1,
	sdl.K_F2:       display.KeyF2,
	sdl.K_F11:      display.KeyF11,
	sdl.K_KP_PLUS:  '+',
	sdl.K_KP_MINUS: '-',
}

func keyName(key sdl.Keycode) display.KeyName {
	if key&sdl.K_SCANCODE_MASK == 0 {
		return display.KeyName(key)
	}
	return namedKeys[key]
}

var positions = map[sdl.Scancode]display.KeyName{
	sdl.SCANCODE_UP:    display.KeyUp,
	sdl.SCANCODE_DOWN:  display.KeyDown,
	sdl.SCANCODE_LEFT:  display.KeyLeft,
	sdl.SCANCODE_RIGHT: display.KeyRight,
	sdl.SCANCODE_W:     'w',
	sdl.SCANCODE_S:     's',
	sdl.SCANCODE_A:     'a',
	sdl.SCANCODE_D:     'd',
	sdl.SCANCODE_Q:     'q',
	sdl.SCANCODE_P:     'p',
	sdl.SCANCODE_N:     'n',
	sdl.SCANCODE_M:     'm',
	sdl.SCANCODE_T:     't',
	sdl.SCANCODE_V:     'v',
}
