//go:build !windows

package x11

import (
	"image"

	"github.com/jezek/xgb/xproto"
)

// CreateInputWindow makes an unmapped window that has no pixels, and gets key and focus events.
func (c *Conn) CreateInputWindow() xproto.Window {
	const input = xproto.EventMaskKeyPress | xproto.EventMaskKeyRelease | xproto.EventMaskFocusChange
	return c.create(image.Rect(-1, -1, 0, 0), xproto.WindowClassInputOnly, xproto.CwOverrideRedirect|xproto.CwEventMask, 1, input)
}

// Grabbed reports whether another program holds the keyboard or the pointer, as a menu or a lock does.
// It asks to grab them for an unmapped window. That never succeeds, but how it fails is the answer.
func (c *Conn) Grabbed() bool {
	if c.unmapped == xproto.WindowNone {
		c.unmapped = c.CreateInputWindow()
	}
	const async, now = xproto.GrabModeAsync, xproto.TimeCurrentTime
	keyboard, err := xproto.GrabKeyboard(c.Conn, false, c.unmapped, now, async, async).Reply()
	if err == nil && keyboard.Status == xproto.GrabStatusAlreadyGrabbed {
		return true
	}
	const anywhere, sameCursor = xproto.WindowNone, xproto.CursorNone
	pointer, err := xproto.GrabPointer(c.Conn, false, c.unmapped, 0, async, async, anywhere, sameCursor, now).Reply()
	return err == nil && pointer.Status == xproto.GrabStatusAlreadyGrabbed
}

// KeysDown returns the keys that are held now.
func (c *Conn) KeysDown() []xproto.Keycode {
	keymap, err := xproto.QueryKeymap(c.Conn).Reply()
	if err != nil {
		return nil
	}
	return keysIn(keymap.Keys, 0)
}

// WatchHotkeys asks for a KeymapNotify as a desktop's grab of a key begins. Desktops grab on the root window. Asking
// afterwards would be too late: a laptop's firmware sends a key's press and release at once.
func (c *Conn) WatchHotkeys() { c.Listen(c.Root, xproto.EventMaskKeymapState) }

// KeysDownAt returns the keys that were held at such an event.
func KeysDownAt(e xproto.KeymapNotifyEvent) []xproto.Keycode {
	const firstKeycode = 8
	return keysIn(e.Keys, firstKeycode)
}

// keysIn reads a bit for each key from the first on.
func keysIn(bits []byte, first int) (keys []xproto.Keycode) {
	for i := range 8 * len(bits) {
		if bits[i/8]&(1<<(i%8)) != 0 {
			keys = append(keys, xproto.Keycode(first+i))
		}
	}
	return keys
}

// Keysym is what the first layout puts on a key, unshifted, or 0.
func (c *Conn) Keysym(code xproto.Keycode) uint32 {
	mapping, err := xproto.GetKeyboardMapping(c.Conn, code, 1).Reply()
	if err != nil || len(mapping.Keysyms) == 0 {
		return 0
	}
	return uint32(mapping.Keysyms[0])
}

// Pointer is where the pointer is.
func (c *Conn) Pointer() image.Point {
	if p, err := xproto.QueryPointer(c.Conn, c.Root).Reply(); err == nil {
		return image.Pt(int(p.RootX), int(p.RootY))
	}
	return image.Point{}
}

// A Focus is who gets the keys, and who will if that window goes.
type Focus struct {
	Window   xproto.Window
	RevertTo byte
}

// FocusOn is a focus that goes to whatever is under the pointer if w goes.
func FocusOn(w xproto.Window) Focus { return Focus{Window: w, RevertTo: xproto.InputFocusPointerRoot} }

// Focus returns the present one.
func (c *Conn) Focus() Focus {
	if f, err := xproto.GetInputFocus(c.Conn).Reply(); err == nil {
		return Focus{Window: f.Focus, RevertTo: f.RevertTo}
	}
	return FocusOn(xproto.InputFocusPointerRoot)
}

// SetFocus moves the focus, unless that window has gone or is unmapped.
func (c *Conn) SetFocus(f Focus) {
	_ = xproto.SetInputFocusChecked(c.Conn, f.RevertTo, f.Window, xproto.TimeCurrentTime).Check()
}
