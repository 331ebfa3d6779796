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
)

// xkbOffset is what XKB adds to Linux's input codes.
const xkbOffset = 8

// A keymap is the user's layouts. The zero one names keys by their position, and types nothing.
type keymap struct {
	source   []byte
	compiled *C.struct_xkb_keymap // nil until the first key, which a saver may never see
}

// modifiers is the state that a keymap is read in.
type modifiers struct{ depressed, latched, locked, layout uint32 }

// mapKeymap takes charge of fd.
func mapKeymap(fd, size int) keymap {
	source, _ := unix.Mmap(fd, 0, size, unix.PROT_READ, unix.MAP_PRIVATE) // without it, keys go by position
	_ = unix.Close(fd)
	return keymap{source: source}
}

func (m *keymap) close() {
	C.xkb_keymap_unref(m.compiled)
	_ = unix.Munmap(m.source) // there may be none
	*m = keymap{}
}

// compile reports whether there is a keymap to ask.
func (m *keymap) compile() bool {
	if m.compiled == nil && len(m.source) > 0 {
		context := C.xkb_context_new(C.XKB_CONTEXT_NO_DEFAULT_INCLUDES)
		defer C.xkb_context_unref(context)
		text := (*C.char)(unsafe.Pointer(&m.source[0]))
		m.compiled = C.xkb_keymap_new_from_string(context, text, C.XKB_KEYMAP_FORMAT_TEXT_V1, 0)
	}
	return m.compiled != nil
}

// character is what a key types, or 0.
func (m *keymap) character(code int, now modifiers) rune {
	if !m.compile() {
		return 0
	}
	state := C.xkb_state_new(m.compiled)
	defer C.xkb_state_unref(state)
	C.xkb_state_update_mask(state,
		C.xkb_mod_mask_t(now.depressed), C.xkb_mod_mask_t(now.latched), C.xkb_mod_mask_t(now.locked),
		0, 0, C.xkb_layout_index_t(now.layout))
	return rune(C.xkb_state_key_get_utf32(state, C.xkb_keycode_t(code+xkbOffset)))
}

// symbol is what a layout puts on a key, unshifted.
func (m *keymap) symbol(code int, layout uint32) display.KeyName {
	var keysyms *C.xkb_keysym_t
	if m.compile() {
		found := &keysyms
		C.xkb_keymap_key_get_syms_by_level(m.compiled, C.xkb_keycode_t(code+xkbOffset), C.xkb_layout_index_t(layout), 0, found)
	}
	if keysyms == nil {
		return display.KeyAt(code)
	}
	if name := display.KeyWithKeysym(uint32(*keysyms)); name != 0 {
		return name
	}
	return display.KeyName(unicode.ToLower(rune(C.xkb_keysym_to_utf32(*keysyms))))
}
