//go:build !windows

package sdl

import (
	"image"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/x11"
)

// An inputServer is the part of an x11.Conn that input comes from.
type inputServer interface {
	Events() []xgb.Event
	KeysDown() []xproto.Keycode
	Keysym(xproto.Keycode) uint32
}

// takenInput translates the events of our own connection, once the input has been taken.
//
// Auto-repeat sends releases too, so a key is up only when the server's keymap says so.
type takenInput struct {
	server      inputServer
	down        map[xproto.Keycode]bool // as reported
	keymap      []xproto.Keycode        // the keys that were down just before the latest events were read
	unconfirmed bool                    // there have been presses since then
}

func newTakenInput(server inputServer) *takenInput {
	in := &takenInput{server: server, down: map[xproto.Keycode]bool{}}
	for _, code := range server.KeysDown() {
		in.down[code] = true
	}
	return in
}

func keyDown(server inputServer, code xproto.Keycode) display.Key {
	return display.Key{Code: int(code), Symbol: display.KeyWithKeysym(server.Keysym(code)), Down: true}
}

func heldKeys(server inputServer, codes []xproto.Keycode) (keys []display.Key) {
	for _, code := range codes {
		keys = append(keys, keyDown(server, code))
	}
	return keys
}

// readEvents asks for the keymap first. The events then include all that came before the answer.
func (in *takenInput) readEvents() []xgb.Event {
	if len(in.down) > 0 {
		in.keymap = in.server.KeysDown()
	}
	events := in.server.Events()
	if slices.ContainsFunc(events, beginsGrab) { // its KeymapNotify may still be on the way
		in.keymap = in.server.KeysDown()
		events = append(events, in.server.Events()...)
	}
	return events
}

func beginsGrab(event xgb.Event) bool {
	switch e := event.(type) {
	case xproto.FocusOutEvent:
		return e.Mode == xproto.NotifyModeGrab
	case xproto.LeaveNotifyEvent:
		return e.Mode == xproto.NotifyModeGrab
	}
	return false
}

// translate takes what readEvents has returned.
func (in *takenInput) translate(events []xgb.Event) (translated []display.Event) {
	var pressed, heldAtGrab []xproto.Keycode
	for _, event := range events {
		switch e := event.(type) {
		case xproto.KeyPressEvent:
			key := keyDown(in.server, e.Detail)
			key.Repeat = in.down[e.Detail]
			translated = append(translated, key)
			in.down[e.Detail] = true
			pressed = append(pressed, e.Detail)
		case xproto.ButtonPressEvent:
			translated = append(translated, display.Click{})
		case xproto.MotionNotifyEvent:
			translated = append(translated, display.Motion{At: image.Pt(int(e.RootX), int(e.RootY))})
		case xproto.EnterNotifyEvent:
			translated = append(translated, display.Motion{At: image.Pt(int(e.RootX), int(e.RootY))})
		case xproto.KeymapNotifyEvent:
			heldAtGrab = append(heldAtGrab, x11.KeysDownAt(e)...)
		case xproto.FocusOutEvent:
			if !beginsGrab(e) {
				translated = append(translated, display.FocusLeft{})
			}
		}
	}
	if slices.ContainsFunc(events, beginsGrab) {
		translated = append(translated, display.Grabbed{Held: heldKeys(in.server, append(heldAtGrab, in.keymap...))})
	}
	in.unconfirmed = len(pressed) > 0
	return append(translated, in.releases(pressed)...)
}

// releases reports the keys that have gone up. Those just pressed may be newer than the keymap.
func (in *takenInput) releases(justPressed []xproto.Keycode) (events []display.Event) {
	for code := range in.down {
		if !slices.Contains(in.keymap, code) && !slices.Contains(justPressed, code) {
			events = append(events, display.Key{Code: int(code)})
			delete(in.down, code)
		}
	}
	return events
}
