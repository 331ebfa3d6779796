//go:build !windows

package sdl

import (
	"github.com/jezek/xgb/xproto"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/x11"
)

func (b *backend) ClaimSaver() bool { return b.conn.Claim("_RAYMAZE_SAVER") }

// TakeInput gives the focus to a window that has no pixels, and outlives the covers.
func (b *backend) TakeInput() error {
	b.input = newTakenInput(b.conn)
	b.inputWindow = b.conn.CreateInputWindow()
	b.conn.WatchHotkeys()
	xproto.MapWindow(b.conn.Conn, b.inputWindow)
	b.Refocus()
	return nil
}

// sdlHasInput is false for a saver. SDL then sees no keys, but makes up a press for each modifier that is held.
func (b *backend) sdlHasInput() bool { return b.input == nil }

func (b *backend) HeldKeys() []display.Key { return heldKeys(b.conn, b.conn.KeysDown()) }

func (b *backend) IsGrabbed() bool { return b.conn.Grabbed() }

func (b *backend) Refocus() {
	if now := b.conn.Focus(); now.Window != b.inputWindow {
		b.focusOwner = now
		b.conn.SetFocus(x11.FocusOn(b.inputWindow))
	}
}

func (b *backend) RaiseCovers() {
	for _, s := range b.surfaces {
		b.conn.Raise(xproto.Window(s.native))
	}
}

func (b *backend) giveFocusBack() {
	if b.conn.Focus().Window == b.inputWindow {
		b.conn.SetFocus(b.focusOwner)
	}
}
