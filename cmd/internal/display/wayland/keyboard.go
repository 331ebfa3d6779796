//go:build !windows

package wayland

import (
	"unicode"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

type keyboard struct {
	*wl.Keyboard
	backend   *backend
	keymap    keymap
	modifiers modifiers

	focused     bool
	left        *wl.Surface // the one that it last left, or nil
	leaveSerial uint32

	// By Linux input code.
	down     map[int]bool // as far as we can know
	reported map[int]bool // as down, and not yet as up
}

func (s *seat) newKeyboard() *keyboard {
	k := &keyboard{Keyboard: s.GetKeyboard(), backend: s.backend, down: map[int]bool{}, reported: map[int]bool{}}
	k.OnKeymap = func(_ uint32, fd int, size uint32) {
		k.keymap.close()
		k.keymap = mapKeymap(fd, int(size))
	}
	k.OnModifiers = func(_, depressed, latched, locked, group uint32) {
		k.modifiers = modifiers{depressed: depressed, latched: latched, locked: locked, layout: group}
	}
	k.OnKey = func(_, _, code, state uint32) { k.report(int(code), state == pressed) }
	k.OnEnter = k.enter
	k.OnLeave = k.leave
	return k
}

func (k *keyboard) enter(serial uint32, entered *wl.Surface, held []uint32) {
	k.focused = true
	// sway passes it between our surfaces as it arranges each monitor. With no serial in between, it has never left us.
	passedOn := k.left != nil && entered != k.left && serial == k.leaveSerial+1
	if passedOn {
		k.backend.keyboardMoves--
	} else {
		k.backend.keyboardMoves++
	}
	for _, code := range held {
		k.down[int(code)] = true
	}
}

func (k *keyboard) leave(serial uint32, left *wl.Surface) {
	k.focused = false
	k.left = left
	k.leaveSerial = serial
	k.backend.keyboardMoves++
	clear(k.down)
}

func (k *keyboard) report(code int, down bool) {
	const shift, control = 1, 4
	key := display.Key{
		Code:     code,
		Symbol:   k.keymap.symbol(code, k.modifiers.layout),
		Position: display.KeyAt(code),
		Down:     down,
		Shortcut: display.ShortcutHeld(k.down),
		Shift:    k.modifiers.depressed&shift != 0,
		Control:  k.modifiers.depressed&control != 0,
	}
	k.down[code] = down
	k.reported[code] = down
	k.backend.emit(key)

	types := k.backend.typing && down && !key.Control && !key.Shortcut
	if !types {
		return
	}
	if typed := k.keymap.character(code, k.modifiers); unicode.IsGraphic(typed) {
		k.backend.emit(display.Typed{Text: string(typed)})
	}
}

// reportLostKeys reports as up those that we will not hear of again. One that the focus has come back with is still down.
func (k *keyboard) reportLostKeys() {
	for code, reported := range k.reported {
		if reported && !k.down[code] {
			k.report(code, false)
		}
	}
}

func (k *keyboard) Destroy() {
	k.leave(0, nil)
	k.reportLostKeys()
	k.keymap.close()
	k.Keyboard.Destroy()
}
