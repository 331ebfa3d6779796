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

// A backend is a display.Compositor.
type backend struct {
	conn       *wl.Conn
	compositor *wl.Compositor
	shm        *wl.Shm

	// Any of these may be nil. A locker that hosts a wallpaper has no shell.
	shell       *wl.XdgWmBase
	layerShell  *wl.LayerShell
	layout      *wl.XdgOutputManager
	viewporter  *wl.Viewporter
	fractions   *wl.FractionalScaleManager
	decorations *wl.XdgDecorationManager
	inhibitors  *wl.IdleInhibitManager
	tablets     *wl.TabletManager // bound only by TakeInput: a client that has it is no longer sent a pen as a pointer

	outputs      []*output
	outputsStale bool
	surfaces     map[*wl.Surface]*surface
	seats        []*seat
	arrow        *cursor // nil until a window needs it
	keepAwake    bool
	typing       bool // a dialog is open
	events       []display.Event

	holders       []*surface // of the keyboard
	keyboardMoves int
	layerLocks    bool
	probe         probe
}

var (
	_ display.Compositor       = (*backend)(nil)
	_ display.DialogOpener     = (*backend)(nil)
	_ display.WallpaperClaimer = (*backend)(nil)
)

// Open connects to the compositor.
func Open() (display.Backend, error) {
	b, err := open()
	if err != nil {
		return nil, fmt.Errorf("%w: %w", display.ErrNoDisplay, err)
	}
	return b, nil
}

func open() (*backend, error) {
	conn, err := wl.Connect()
	if err != nil {
		return nil, err
	}
	b := &backend{
		conn:        conn,
		compositor:  wl.BindFirst[wl.Compositor](conn),
		shm:         wl.BindFirst[wl.Shm](conn),
		shell:       wl.BindFirst[wl.XdgWmBase](conn),
		layerShell:  wl.BindFirst[wl.LayerShell](conn),
		layout:      wl.BindFirst[wl.XdgOutputManager](conn),
		viewporter:  wl.BindFirst[wl.Viewporter](conn),
		fractions:   wl.BindFirst[wl.FractionalScaleManager](conn),
		decorations: wl.BindFirst[wl.XdgDecorationManager](conn),
		inhibitors:  wl.BindFirst[wl.IdleInhibitManager](conn),
		surfaces:    map[*wl.Surface]*surface{},
	}
	if err := b.start(); err != nil {
		b.Close()
		return nil, err
	}
	return b, nil
}

// start learns of the monitors and the input devices.
func (b *backend) start() error {
	if b.compositor == nil || b.shm == nil {
		return errors.New("this compositor lacks shared memory")
	}
	if b.shell != nil {
		b.shell.OnPing = b.shell.Pong
	}
	b.layerLocks = b.offers("zwlr_input_inhibit_manager_v1")
	b.conn.OnGlobal = b.bind
	b.conn.OnGlobalRemove = b.removeOutput
	for _, g := range b.conn.Globals() {
		b.bind(g)
	}
	for range 2 { // the seats' devices, and then what those have to say
		if err := b.conn.Roundtrip(); err != nil {
			return err
		}
	}
	b.events = nil
	b.outputsStale = false
	return nil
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
	moves := b.keyboardMoves
	err := b.conn.Dispatch(timeout)
	if err == nil && (b.outputsStale || b.keyboardMoves != moves) {
		err = b.conn.Roundtrip() // for the rest of the same change
	}
	if b.outputsStale {
		b.outputsStale = false
		b.events = slices.Insert(b.events, 0, display.Event(display.MonitorsChanged{}))
	}
	for _, s := range b.seats {
		if s.keyboard != nil {
			s.keyboard.reportLostKeys()
		}
	}
	events := b.events
	b.events = nil
	return events, err
}
