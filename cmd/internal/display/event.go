package display

import "image"

// An Event is one of the types in this file.
type Event interface{ event() }

type (
	// A Key goes down, repeats or goes up.
	Key struct {
		Code     int     // the same for each event of one key
		Symbol   KeyName // what the user's layout puts on it
		Position KeyName // what the US layout would
		Down     bool
		Repeat   bool // it was down already, perhaps since before the program began
		Shortcut bool // left Alt or Super is held, so the key is meant for the desktop

		Shift, Control bool // only in a window
	}

	// A Pointer moves over an ordinary window, or a button goes down or up there. It comes besides any Click or Motion.
	Pointer struct {
		At     image.Point // in the window's pixels
		Button Button
		Down   bool
	}

	// Typed is text for a Dialog, from keys or an input method.
	Typed struct{ Text string }

	// Dropped is files that have been dropped on a Dialog together.
	Dropped struct{ Paths []string }

	// A Click is a button, a turn of the wheel or a touch.
	Click struct{}

	// Motion gives the pointer's new place in the desktop's layout.
	Motion struct{ At image.Point }

	// InputLost says that another program has the input that Backend.TakeInput took.
	InputLost struct{}

	// Grabbed says that another program holds the keyboard or the pointer of a FocusBackend, or did so just now.
	Grabbed struct {
		Held []Key // the keys that were down, as far as that is known
	}

	// FocusLeft says that another window has taken the focus from a FocusBackend.
	FocusLeft struct{}

	// Seen answers a Compositor's Probe: one of its monitors has shown a surface of ours.
	Seen struct{}

	// KeyboardPlugged says that there is a keyboard where there was none, too late for any key that came with it.
	KeyboardPlugged struct{}

	// MonitorsChanged says that Backend.Monitors may have another answer.
	MonitorsChanged struct{}

	// Visibility says whether any of a surface can be seen. At first it can.
	Visibility struct {
		Surface Surface
		Visible bool
	}

	// FrameDone says that the monitor is ready for a surface's next frame.
	FrameDone struct{ Surface Surface }

	// Closed says that the user has closed the window, or a host has destroyed it.
	Closed struct{}
)

func (Key) event()             {}
func (Pointer) event()         {}
func (Typed) event()           {}
func (Dropped) event()         {}
func (Click) event()           {}
func (InputLost) event()       {}
func (Grabbed) event()         {}
func (FocusLeft) event()       {}
func (Seen) event()            {}
func (KeyboardPlugged) event() {}
func (Motion) event()          {}
func (MonitorsChanged) event() {}
func (Visibility) event()      {}
func (FrameDone) event()       {}
func (Closed) event()          {}

// A Button is one of the pointer's.
type Button int

// The buttons that mean something.
const (
	NoButton Button = iota
	LeftButton
	RightButton
)
