//go:build !windows

package wayland

// #cgo pkg-config: xkbcommon
// #include <xkbcommon/xkbcommon.h>
import "C"

import (
	"unicode"
	"unsafe"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

type keyboard struct {
	*wl.Keyboard
	focused bool
	down    map[int]bool // by Linux input code

	source    []byte               // the keymap's text, until a window needs it compiled
	keymap    *C.struct_xkb_keymap // nil until then
	layout    uint32
	modifiers [3]uint32 // depressed, latched and locked
}

func (s *seat) newKeyboard() *keyboard {
	k, b := &keyboard{Keyboard: s.GetKeyboard(), down: map[int]bool{}}, s.backend
	k.OnKeymap = func(_ uint32, fd int, size uint32) {
		k.dropKeymap()
		k.source, _ = unix.Mmap(fd, 0, int(size), unix.PROT_READ, unix.MAP_PRIVATE) // without it, keys go by position
		_ = unix.Close(fd)
	}
	k.OnModifiers = func(_, depressed, latched, locked, group uint32) {
		k.modifiers, k.layout = [3]uint32{depressed, latched, locked}, group
	}
	b.focus.allow(crossingTime)
	report := func(code int, down bool) {
		key := display.Key{Code: code, Position: display.KeyAt(code), Down: down, Shortcut: display.ShortcutHeld(k.down)}
		if !b.focus.taken {
			key.Symbol = k.symbol(code)
		}
		const shift, control = 1, 4
		key.Shift, key.Control, k.down[code] = k.modifiers[0]&shift != 0, k.modifiers[0]&control != 0, down
		if b.emit(key); b.typing && down && !key.Control && !key.Shortcut {
			if typed := k.character(code); unicode.IsGraphic(typed) {
				b.emit(display.Typed{Text: string(typed)})
			}
		}
	}
	k.OnKey = func(_, _, code, state uint32) { report(int(code), state == pressed) }
	k.OnEnter = func(_ uint32, _ *wl.Surface, held []uint32) {
		k.focused = true
		for _, code := range held {
			k.down[int(code)] = true
		}
	}
	k.OnLeave = func(_ uint32, left *wl.Surface) {
		k.focused = false
		b.focus.left = b.focus.left || (b.focus.taken && left != nil)
		b.focus.allow(crossingTime)
		for code, down := range k.down { // we will not hear of them going up
			if down {
				report(code, false)
			}
		}
	}
	return k
}

func (k *keyboard) Destroy() {
	k.OnLeave(0, nil)
	k.dropKeymap()
	k.Keyboard.Destroy()
}

func (k *keyboard) dropKeymap() {
	C.xkb_keymap_unref(k.keymap)
	_ = unix.Munmap(k.source) // there may be none
	k.keymap, k.source = nil, nil
}

// xkbOffset is what XKB adds to Linux's input codes.
const xkbOffset = 8

// character is what a key types now, or 0.
func (k *keyboard) character(code int) rune {
	if k.keymap == nil {
		return 0
	}
	state := C.xkb_state_new(k.keymap)
	defer C.xkb_state_unref(state)
	C.xkb_state_update_mask(state, C.xkb_mod_mask_t(k.modifiers[0]), C.xkb_mod_mask_t(k.modifiers[1]), C.xkb_mod_mask_t(k.modifiers[2]), 0, 0, C.xkb_layout_index_t(k.layout))
	return rune(C.xkb_state_key_get_utf32(state, C.xkb_keycode_t(code+xkbOffset)))
}

// symbol is what the layout puts on a key, unshifted.
func (k *keyboard) symbol(code int) display.KeyName {
	if k.keymap == nil && len(k.source) > 0 {
		context := C.xkb_context_new(C.XKB_CONTEXT_NO_DEFAULT_INCLUDES)
		k.keymap = C.xkb_keymap_new_from_string(context, (*C.char)(unsafe.Pointer(&k.source[0])), C.XKB_KEYMAP_FORMAT_TEXT_V1, 0)
		C.xkb_context_unref(context)
	}
	var symbols *C.xkb_keysym_t
	if found := &symbols; k.keymap != nil {
		C.xkb_keymap_key_get_syms_by_level(k.keymap, C.xkb_keycode_t(code+xkbOffset), C.xkb_layout_index_t(k.layout), 0, found)
	}
	if symbols == nil {
		return display.KeyAt(code)
	}
	if name, ok := namedKeys[*symbols]; ok {
		return name
	}
	return display.KeyName(unicode.ToLower(rune(C.xkb_keysym_to_utf32(*symbols))))
}

var namedKeys = map[C.xkb_keysym_t]display.KeyName{
	C.XKB_KEY_F1: display.KeyF1, C.XKB_KEY_F2: display.KeyF2, C.XKB_KEY_F11: display.KeyF11,
	C.XKB_KEY_Home: display.KeyHome, C.XKB_KEY_End: display.KeyEnd, C.XKB_KEY_Insert: display.KeyInsert,
	C.XKB_KEY_Up: display.KeyUp, C.XKB_KEY_Down: display.KeyDown, C.XKB_KEY_Left: display.KeyLeft, C.XKB_KEY_Right: display.KeyRight,
}
