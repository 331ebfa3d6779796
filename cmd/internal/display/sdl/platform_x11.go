//go:build !windows

package sdl

import (
	"errors"
	"fmt"
	"image"
	"math"
	"os"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xproto"
	"github.com/veandco/go-sdl2/sdl"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/x11"
)

const driver = "x11"

const (
	// pollPeriod is how often we ask about display power, which X11 has no event for.
	pollPeriod = 500 * time.Millisecond
	// inspectPeriod is the least time between two looks at the stacking, which a dragged window changes all the time.
	inspectPeriod = 100 * time.Millisecond
)

// A platform is a connection of our own, beside SDL's.
type platform struct {
	conn        *x11.Conn
	input       *takenInput // nil unless it has been taken
	inputWindow xproto.Window
	focusOwner  x11.Focus // who gets the focus back
	scanouts    []x11.Scanout
	blanked     bool
	timer       *time.Timer

	polled    time.Time
	inspected time.Time
	stale     bool // what can be seen may have changed since
}

var (
	_ display.FocusBackend     = (*backend)(nil)
	_ display.WallpaperClaimer = (*backend)(nil)
)

func (b *backend) connect() (err error) {
	if os.Getenv("DISPLAY") == "" {
		return errors.New("DISPLAY is not set")
	}
	b.conn, err = x11.Connect()
	if err != nil {
		return err
	}
	b.conn.WatchMonitors()
	b.conn.WatchBlanking()
	b.scanouts = b.conn.Scanouts()
	b.timer = time.NewTimer(0)
	return nil
}

func (b *backend) initSDL() error {
	if depth := b.conn.Depth(b.conn.Root); depth < 15 || depth > 24 {
		return fmt.Errorf("this display has %d-bit colour, and raymaze needs 16- or 24-bit", depth)
	}
	if os.Getenv("DBUS_SESSION_BUS_ADDRESS") == "" { // or SDL starts a bus, which outlives us
		_ = os.Setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
	}
	handleXlibErrors()       // SDL puts this handler back as it quits
	defer handleXlibErrors() // and has its own until then
	return sdl.Init(sdl.INIT_VIDEO)
}

func (b *backend) disconnect() {
	if b.input != nil {
		b.giveFocusBack()
	}
	b.conn.Close()
}

func (b *backend) listMonitors() (monitors []display.Monitor) {
	for _, bounds := range b.conn.Monitors() {
		monitors = append(monitors, display.Monitor{Bounds: bounds})
	}
	return monitors
}

func (b *backend) hasWindowManager() bool { return b.conn.HasWindowManager() }

func nativeID(window *sdl.Window) uintptr {
	info, err := window.GetWMInfo()
	if err != nil {
		return 0
	}
	return uintptr(info.GetX11Info().Window)
}

func (b *backend) Cover(m display.Monitor) (display.Surface, error) {
	w, err := b.conn.CreateCover(m.Bounds)
	if err != nil {
		return nil, err
	}
	return b.adopt(cover, w)
}

func (b *backend) Wallpaper(m display.Monitor) (display.Surface, error) {
	w, err := b.conn.CreateWallpaper(m.Bounds)
	if err != nil {
		return nil, err
	}
	return b.adopt(wallpaper, w)
}

func (b *backend) ClaimWallpaper() { b.conn.Seize("_RAYMAZE_WALLPAPER") }

func (b *backend) KeepAwake() { b.conn.KeepAwake() }

func (b *backend) Embed(id uint64) (display.Surface, error) {
	switch {
	case id == 0:
		return b.adopt(hosted, b.conn.Root)
	case id > math.MaxUint32:
		return nil, noSuchWindow(id)
	}
	return b.adopt(hosted, xproto.Window(id))
}

func (b *backend) exists(s *surface) bool { return b.conn.Depth(xproto.Window(s.native)) != 0 }

// track brings what is known of a surface up to date, soon.
func (b *backend) track(*surface) { b.stale = true }

func (b *backend) destroy(s *surface) {
	_ = s.window.Destroy() // nothing is left to do about a failure
	if s.kind == cover || s.kind == wallpaper {
		b.conn.Destroy(xproto.Window(s.native))
	}
}

// sleep ends early for an event on our own connection. Only an ordinary window
// gets input through SDL's, and then only while it can be seen.
func (b *backend) sleep(timeout time.Duration) {
	windowShows := len(b.surfaces) > 0 && b.surfaces[0].kind == ordinary && !b.surfaces[0].hidden
	if windowShows {
		timeout = min(timeout, longestNap)
	}
	if b.stale {
		timeout = min(timeout, inspectPeriod)
	}
	if b.input != nil && b.input.unconfirmed {
		timeout = 0
	}
	if timeout > 0 {
		b.timer.Reset(timeout)
		select {
		case <-b.timer.C:
		case <-b.conn.Readable():
		}
	}
}

func (b *backend) poll() error {
	if time.Since(b.polled) >= pollPeriod {
		b.polled = time.Now()
		b.updateBlanked()
	}
	events := b.readEvents()
	// This comes first: a smaller screen moves the pointer, and says so before it gives the reason.
	if b.layoutMayHaveChanged(events) {
		b.scanouts = b.conn.Scanouts()
		if b.updateMonitors() {
			b.emit(display.Motion{At: b.conn.Pointer()})
		}
	}
	for _, event := range events {
		b.handle(event)
	}
	if b.input != nil {
		b.events = append(b.events, b.input.translate(events)...)
	}
	if b.stale && time.Since(b.inspected) >= inspectPeriod {
		b.inspect()
	}
	return b.conn.Err()
}

func (b *backend) readEvents() []xgb.Event {
	if b.input == nil {
		return b.conn.Events()
	}
	return b.input.readEvents()
}

func (b *backend) layoutMayHaveChanged(events []xgb.Event) bool {
	for _, event := range events {
		switch e := event.(type) {
		case randr.ScreenChangeNotifyEvent, randr.NotifyEvent, xproto.MotionNotifyEvent, xproto.EnterNotifyEvent:
			return true
		case xproto.ConfigureNotifyEvent:
			if e.Window == b.conn.Root {
				return true
			}
		}
	}
	return false
}

func (b *backend) handle(event xgb.Event) {
	switch event.(type) {
	case screensaver.NotifyEvent:
		b.updateBlanked()
	case xproto.SelectionClearEvent: // a later wallpaper has claimed our place
		b.emit(display.Closed{})
	case xproto.ConfigureNotifyEvent, xproto.MapNotifyEvent, xproto.UnmapNotifyEvent, xproto.DestroyNotifyEvent,
		xproto.ReparentNotifyEvent, xproto.CirculateNotifyEvent:
		b.stale = true
	}
}

func (b *backend) updateBlanked() {
	if blanked := b.conn.Blanked(); blanked != b.blanked {
		b.blanked = blanked
		b.stale = true
	}
}

// inspect finds out which surfaces can be seen, and on which monitors.
func (b *backend) inspect() {
	b.stale = false
	b.inspected = time.Now()
	var wallpapers []xproto.Window
	for _, s := range b.surfaces {
		w := xproto.Window(s.native)
		if s.kind == wallpaper {
			wallpapers = append(wallpapers, w)
		}
		s.setVisible(b.conn.Showing(w) && !b.blanked && !s.minimised())
		bounds := b.conn.Bounds(w)
		if bounds.Empty() {
			b.emit(display.Closed{})
		}
		s.refresh = b.refreshRateAt(bounds.Min.Add(bounds.Max).Div(2))
	}
	if wallpapers != nil {
		b.conn.KeepWallpapers(wallpapers)
	}
}

func (b *backend) refreshRateAt(p image.Point) float64 {
	for _, scanout := range b.scanouts {
		if p.In(scanout.Bounds) {
			return scanout.Rate
		}
	}
	return 0
}

func (b *backend) desktopScale() float64 { return b.conn.Scale() }
