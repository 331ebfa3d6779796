//go:build !windows

package sdl

import (
	"image"
	"maps"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/x11"
)

const (
	// A window manager grabs the keyboard while the hotkey that launched us is held. That is excused
	// until hotkeyLag after it goes up, as events may be on their way, but not if it seems to be stuck.
	hotkeyLag, hotkeyLimit = 300 * time.Millisecond, 10 * time.Second

	// mostThefts is how often in a poll period the focus is taken back. A program that wants it more than that wins.
	mostThefts = 10
)

// saverInput holds the keyboard by the focus alone. A grab would keep a screen lock from starting.
type saverInput struct {
	backend *backend
	conn    *x11.Conn
	window  xproto.Window
	owner   x11.Focus // who gets the focus back
	thefts  int

	taken      time.Time
	hotkeys    map[xproto.Keycode]bool // held ever since then
	hotkeySeen time.Time

	// Auto-repeat sends releases too, so a key is up only when the server's keymap says so.
	down, keymap map[xproto.Keycode]bool
	unconfirmed  bool // there have been presses since the keymap was read
	grabbed      bool
}

func (b *backend) ClaimSaver() bool { return b.conn.Claim("_RAYMAZE_SAVER") }

func (b *backend) TakeInput() error {
	down := b.conn.KeysDown()
	if len(down) == 0 && b.conn.Grabbed() {
		return display.ErrInputBusy
	}
	in := &saverInput{backend: b, conn: b.conn, window: b.conn.CreateInputWindow(), taken: time.Now(), down: down, hotkeys: maps.Clone(down)}
	b.input = in
	xproto.MapWindow(b.conn.Conn, in.window)
	in.takeFocus()
	return nil
}

// sdlHasInput is false for a saver. SDL then sees no keys, but makes up a press for each modifier that is held.
func (b *backend) sdlHasInput() bool { return b.input == nil }

func (in *saverInput) takeFocus() {
	if now := in.conn.Focus(); now.Window != in.window {
		in.owner = now
		in.conn.SetFocus(x11.FocusOn(in.window))
	}
}

func (in *saverInput) release() {
	if in.conn.Focus().Window == in.window {
		in.conn.SetFocus(in.owner)
	}
}

// prepare asks the server what the next events are to be judged by. They then include all that came before the answers.
func (in *saverInput) prepare(poll bool) {
	if len(in.down) > 0 {
		in.keymap = in.conn.KeysDown()
	}
	if len(in.hotkeys) > 0 && time.Since(in.taken) < hotkeyLimit {
		in.hotkeySeen = time.Now()
	}
	if poll {
		in.thefts, in.grabbed = 0, in.conn.Grabbed()
	}
}

func (in *saverInput) handle(events []xgb.Event) {
	pressed := map[xproto.Keycode]bool{}
	for _, event := range events {
		switch e := event.(type) {
		case xproto.KeyPressEvent:
			in.backend.emit(display.Key{Code: int(e.Detail), Down: true, Repeat: in.down[e.Detail]})
			in.down[e.Detail], pressed[e.Detail] = true, true
		case xproto.ButtonPressEvent:
			in.backend.emit(display.Click{})
		case xproto.MotionNotifyEvent:
			in.backend.emit(display.Motion{At: image.Pt(int(e.RootX), int(e.RootY))})
		case xproto.EnterNotifyEvent:
			in.backend.emit(display.Motion{At: image.Pt(int(e.RootX), int(e.RootY))})
		case xproto.LeaveNotifyEvent:
			in.grabbed = in.grabbed || e.Mode == xproto.NotifyModeGrab
		case xproto.FocusOutEvent:
			in.focusLeft(e)
		}
	}
	for code := range in.down {
		if !in.keymap[code] && !pressed[code] {
			in.backend.emit(display.Key{Code: int(code)})
			delete(in.down, code)
			delete(in.hotkeys, code)
		}
	}
	if (in.grabbed && time.Since(in.hotkeySeen) > hotkeyLag) || in.thefts > mostThefts {
		in.backend.emit(display.InputLost{})
	}
	in.grabbed, in.unconfirmed = false, len(pressed) > 0
}

// focusLeft tells a grab, as of a lock or a shortcut, from a window that has opened and taken the focus.
// We never rise above the first, and go back above the second.
func (in *saverInput) focusLeft(e xproto.FocusOutEvent) {
	if e.Mode == xproto.NotifyModeGrab {
		in.grabbed = true
		return
	}
	in.thefts++
	if in.thefts > mostThefts {
		return
	}
	in.takeFocus()
	if in.conn.Grabbed() {
		in.grabbed = true
		return
	}
	for _, s := range in.backend.surfaces {
		in.conn.Raise(xproto.Window(s.native))
	}
}
