//go:build !windows

// Package wayland is the back end for Wayland. It draws in shared memory, where SDL would need EGL.
//
// Lengths are in the compositor's logical units, unless they are said to be pixels.
package wayland

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/lockfile"
	"raymaze/cmd/internal/wl"
)

// A backend is a display.Backend.
type backend struct {
	conn       *wl.Conn
	compositor *wl.Compositor
	shm        *wl.Shm
	shell      *wl.XdgWmBase

	// Any of these may be nil.
	layerShell  *wl.LayerShell
	layout      *wl.XdgOutputManager
	viewporter  *wl.Viewporter
	fractions   *wl.FractionalScaleManager
	decorations *wl.XdgDecorationManager
	inhibitors  *wl.IdleInhibitManager

	outputs      []*output
	outputsStale bool
	surfaces     map[*wl.Surface]*surface
	seats        []*seat
	focus        focus
	arrow        *cursor // nil until a window needs it
	keepAwake    bool
	typing       bool // a dialog is open
	events       []display.Event
}

// Open connects to the compositor.
func Open() (display.Backend, error) {
	conn, err := wl.Connect()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", display.ErrNoDisplay, err)
	}
	b := &backend{
		conn: conn, compositor: wl.BindFirst[wl.Compositor](conn), shm: wl.BindFirst[wl.Shm](conn), shell: wl.BindFirst[wl.XdgWmBase](conn),
		layerShell: wl.BindFirst[wl.LayerShell](conn), layout: wl.BindFirst[wl.XdgOutputManager](conn),
		viewporter: wl.BindFirst[wl.Viewporter](conn), fractions: wl.BindFirst[wl.FractionalScaleManager](conn),
		decorations: wl.BindFirst[wl.XdgDecorationManager](conn), inhibitors: wl.BindFirst[wl.IdleInhibitManager](conn),
		surfaces: map[*wl.Surface]*surface{},
	}
	if b.compositor == nil || b.shm == nil || b.shell == nil {
		return nil, fmt.Errorf("%w: this compositor lacks xdg-shell or shared memory", display.ErrNoDisplay)
	}
	b.shell.OnPing = b.shell.Pong
	conn.OnGlobal, conn.OnGlobalRemove = b.bind, b.removeOutput
	for _, g := range conn.Globals() {
		b.bind(g)
	}
	err = errors.Join(conn.Roundtrip(), conn.Roundtrip()) // the seats' devices, and then what those have to say
	b.events, b.outputsStale = nil, false
	return b, err
}

func (b *backend) bind(g wl.Global) {
	if o := wl.Bind[wl.Output](b.conn, g); o != nil {
		b.addOutput(g.Name, o)
	}
	if s := wl.Bind[wl.Seat](b.conn, g); s != nil {
		b.addSeat(s)
	}
}

func (*backend) Name() string { return "wayland" }

func (b *backend) Close() { b.conn.Close() }

func (*backend) ClaimSaver() bool { return !errors.Is(lockfile.Acquire("saver"), lockfile.ErrHeld) }

func (b *backend) KeepAwake() { b.keepAwake = true }

func (b *backend) offers(interfaceName string) bool {
	return slices.ContainsFunc(b.conn.Globals(), func(g wl.Global) bool { return g.Interface == interfaceName })
}

func (b *backend) emit(e display.Event) { b.events = append(b.events, e) }

func (b *backend) Wait(timeout time.Duration) ([]display.Event, error) {
	if len(b.events) > 0 || b.outputsStale {
		timeout = 0
	}
	err := b.conn.Dispatch(timeout)
	if err == nil && b.outputsStale {
		err = b.conn.Roundtrip() // for the rest of what there is to know of them
		b.outputsStale, b.focus.rearranged = false, time.Now()
		b.events = slices.Insert(b.events, 0, display.Event(display.MonitorsChanged{}))
	}
	b.checkFocus()
	events := b.events
	b.events = nil
	return events, err
}
