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
	askedKeyboard := xproto.GrabKeyboard(c.Conn, false, c.unmapped, now, async, async)
	pointer, err := xproto.GrabPointer(c.Conn, false, c.unmapped, 0, async, async, xproto.WindowNone, xproto.CursorNone, now).Reply()
	keyboard, other := askedKeyboard.Reply()
	return err == nil && other == nil && (keyboard.Status == xproto.GrabStatusAlreadyGrabbed || pointer.Status == xproto.GrabStatusAlreadyGrabbed)
}

// KeysDown returns the keys that are held now.
func (c *Conn) KeysDown() map[xproto.Keycode]bool {
	down := map[xproto.Keycode]bool{}
	if keymap, err := xproto.QueryKeymap(c.Conn).Reply(); err == nil {
		for code := range 8 * len(keymap.Keys) {
			if keymap.Keys[code/8]>>(code%8)&1 != 0 {
				down[xproto.Keycode(code)] = true
			}
		}
	}
	return down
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
func FocusOn(w xproto.Window) Focus { return Focus{w, xproto.InputFocusPointerRoot} }

// Focus returns the present one.
func (c *Conn) Focus() Focus {
	if f, err := xproto.GetInputFocus(c.Conn).Reply(); err == nil {
		return Focus{f.Focus, f.RevertTo}
	}
	return FocusOn(xproto.InputFocusPointerRoot)
}

// SetFocus moves the focus, unless that window has gone or is unmapped.
func (c *Conn) SetFocus(f Focus) {
	_ = xproto.SetInputFocusChecked(c.Conn, f.RevertTo, f.Window, xproto.TimeCurrentTime).Check()
}
