// Package platform is what differs from one operating system to the next: which
// window system to draw on, and how the program is started and heard.
package platform

// A Use is what a back end is wanted for.
type Use int

// The uses.
const (
	Window     Use = iota // an ordinary one, or a dialog
	Fullscreen            // a window that starts so
	Saver
	Kiosk
	Wallpaper
	Hosted // another program's window
)
