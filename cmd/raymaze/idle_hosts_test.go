//go:build linux && hosts

package main

import (
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/jezek/xgb/xproto"
)

// serveProperty has the bus answer with value() when asked for that property of a service, and returns when it does.
func (l *login) serveProperty(service string, path dbus.ObjectPath, name string, value func() any) {
	l.serve(service, path, "org.freedesktop.DBus.Properties", map[string]any{
		"Get": func(_, asked string) (dbus.Variant, *dbus.Error) {
			if asked != name {
				return dbus.Variant{}, &dbus.ErrMsgInvalidArg
			}
			return dbus.MakeVariant(value()), nil
		},
	})
}

// requireIdleToStayAway holds it back by calling set with true, and lets it come by calling set with false.
func (l *login) requireIdleToStayAway(set func(bool)) {
	set(true)
	l.start("--idle", "--idle-after", "1")
	l.awaitNoIdleSaver(2500 * time.Millisecond)
	set(false)
	l.awaitMaze()
}

func TestIdleStaysAwayWhileTheScreenIsBlanked(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.login().requireIdleToStayAway(func(blank bool) {
		mode := byte(xproto.ScreenSaverReset)
		if blank {
			mode = xproto.ScreenSaverActive
		}
		check(xproto.ForceScreenSaverChecked(d.Conn, mode).Check())
	})
}

func TestIdleStaysAwayWhileKDEsLockIsUp(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login()
	l.withBus(t)
	var locked atomic.Bool
	l.serve("org.freedesktop.ScreenSaver", "/ScreenSaver", "org.freedesktop.ScreenSaver", map[string]any{
		"GetActive": func() (bool, *dbus.Error) { return locked.Load(), nil },
	})
	l.requireIdleToStayAway(locked.Store)
}

func TestIdleStaysAwayWhilePowerDevilKnowsOfAVideo(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login()
	l.withBus(t)
	var playing atomic.Bool
	const service = "org.kde.Solid.PowerManagement"
	l.serve(service, "/org/kde/Solid/PowerManagement/PolicyAgent", service+".PolicyAgent", map[string]any{
		"HasInhibition": func(kinds uint32) (bool, *dbus.Error) { return kinds == 4 && playing.Load(), nil },
	})
	l.requireIdleToStayAway(playing.Store)
}

func TestIdleStaysAwayUnderAnInhibitorOfLoginds(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login()
	l.withBus(t)
	var inhibited atomic.Bool
	l.serveProperty("org.freedesktop.login1", "/org/freedesktop/login1", "BlockInhibited", func() any {
		if inhibited.Load() {
			return "sleep:idle"
		}
		return "sleep"
	})
	l.requireIdleToStayAway(inhibited.Store)
}

func TestTheAutoWaitFollowsThePlug(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login("XDG_CURRENT_DESKTOP=KDE")
	l.withBus(t)
	l.write(".config/powerdevilrc", "[Battery][Display]\nTurnOffDisplayIdleTimeoutSec=2\n")
	var pluggedIn atomic.Bool
	l.serveProperty("org.freedesktop.UPower", "/org/freedesktop/UPower", "OnBattery", func() any { return !pluggedIn.Load() })
	pluggedIn.Store(true)
	l.start("--idle")
	l.awaitNoIdleSaver(2500 * time.Millisecond)
	pluggedIn.Store(false)
	l.awaitMaze()
}

// serve offers methods on the account's bus, as a part of the desktop would.
func (l *login) serve(name string, path dbus.ObjectPath, owner string, methods map[string]any) *dbus.Conn {
	conn := must(dbus.Connect("unix:path=" + filepath.Join(l.home, "bus")))
	l.t.Cleanup(func() { _ = conn.Close() })
	check(conn.ExportMethodTable(methods, path, owner))
	must(conn.RequestName(name, 0))
	return conn
}
