package display

import (
	"errors"
	"image"
	"time"

	"raymaze/raycast"
)

var (
	// ErrNoDisplay means that a back end has nowhere to draw.
	ErrNoDisplay = errors.New("there is no display to open a window on")
	// ErrInputBusy means that another program will not let go of the input.
	ErrInputBusy = errors.New("a menu, a lock or another program holds the keyboard or the pointer, " +
		"so nothing could end the saver; close it, and try again")
	// ErrUnseen means that no monitor would show a cover.
	ErrUnseen = errors.New("the screen is locked or asleep, so the maze would not be seen")
	// ErrSaverRunning means that the display has a saver already.
	ErrSaverRunning = errors.New("the saver is already running")
)

// A Backend is a window system: it makes surfaces and reports events, and has no rules.
type Backend interface {
	Name() string

	// Monitors lists those that are on, the primary one first. Mirrors count once.
	Monitors() []Monitor

	// OpenWindow opens an ordinary window, which has that size unless it is fullscreen.
	OpenWindow(size image.Point, fullscreen bool) (Window, error)

	// ClaimSaver reports whether we are the only saver on this display. The claim ends with the program.
	ClaimSaver() bool

	// TakeInput has keys come to us until Close, whichever surfaces are open, and then gives the focus back.
	// It never keeps a lock from starting. Where others can take the input away, the back end either sends
	// InputLost, or is a FocusBackend or a Compositor, and leaves the display to judge.
	TakeInput() error

	// Cover opens a surface over all else on a monitor, with no cursor.
	Cover(Monitor) (Surface, error)

	// Wallpaper opens a surface behind the windows of a monitor, which takes no input.
	Wallpaper(Monitor) (Surface, error)

	// KeepAwake keeps the monitors that are covered from now on from blanking.
	KeepAwake()

	// Wait returns the events that have come. If there are none it waits for some,
	// but never for longer than timeout.
	Wait(timeout time.Duration) ([]Event, error)

	Close()
}

// An Embedder is a back end that can draw in another program's window, or with 0 on the root window.
type Embedder interface {
	Embed(id uint64) (Surface, error)
}

// A WallpaperClaimer is a back end that can tell an earlier wallpaper of ours to go.
type WallpaperClaimer interface {
	// ClaimWallpaper ends any other on this display, as a later one will end ours.
	ClaimWallpaper()
}

// A DialogOpener is a back end that can open a window for text to be typed in.
type DialogOpener interface {
	// OpenDialog enlarges size as the desktop does its own windows.
	OpenDialog(title string, size image.Point) (Dialog, error)
}

// A Dialog is a surface for which Typed and Dropped events come.
type Dialog interface {
	Surface
	Clipboard() string
}

// A Monitor is a screen of the desktop.
type Monitor struct {
	Bounds image.Rectangle // in the desktop's layout
	ID     uint32          // if the back end needs more to tell it by
}

// A Surface is a rectangle of pixels on screen. It starts out black.
type Surface interface {
	// Acquire returns the buffer for the next frame: the same one until Present.
	Acquire(Request) (Buffer, error)

	// Present shows the buffer. Outside damage it must equal the last frame.
	Present(damage image.Rectangle) error

	// RefreshRate is that of its monitor in hertz, or 0 if that is not known.
	RefreshRate() float64

	Close()
}

// A Window is a surface that the user can move and resize.
type Window interface {
	Surface
	SetFullscreen(bool) error
}

// A Request says what kind of buffer is wanted. A back end does what it can of that.
type Request struct {
	Scale   int  // a frame that much smaller, which the window system enlarges
	Texture bool // an SDL streaming texture, not the window system's own memory
	VSync   bool // have Present wait for the monitor
}

// A Buffer is memory to draw a frame in.
type Buffer struct {
	raycast.Frame
	Size    image.Point // on screen: the frame's own, unless the window system scales it
	Texture bool

	// Age is how many frames ago it was presented: 1 for a single buffer, 2 for a
	// pair that alternate, and 0 if what it holds is undefined.
	Age int

	// Synced says that a FrameDone follows each Present.
	Synced bool
}
