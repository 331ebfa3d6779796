//go:build linux

package main

import (
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/godbus/dbus/v5"
	"github.com/jezek/xgb/xproto"
)

// serve offers methods on the account's bus, as a part of the desktop would.
func (l *login) serve(name string, path dbus.ObjectPath, owner string, methods map[string]any) *dbus.Conn {
	conn := must(dbus.Connect("unix:path=" + filepath.Join(l.home, "bus")))
	l.t.Cleanup(func() { _ = conn.Close() })
	check(conn.ExportMethodTable(methods, path, owner))
	must(conn.RequestName(name, 0))
	return conn
}

func TestIdleStaysAwayWhileTheScreenIsBlankedOrLockedOrAVideoPlays(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	l := d.login()
	l.withBus(t)
	var locked, playing atomic.Bool
	l.serve("org.freedesktop.ScreenSaver", "/ScreenSaver", "org.freedesktop.ScreenSaver", map[string]any{
		"GetActive": func() (bool, *dbus.Error) { return locked.Load(), nil },
	})
	l.serve("org.kde.Solid.PowerManagement", "/org/kde/Solid/PowerManagement/PolicyAgent", "org.kde.Solid.PowerManagement.PolicyAgent", map[string]any{
		"HasInhibition": func(kinds uint32) (bool, *dbus.Error) { return kinds == 4 && playing.Load(), nil },
	})
	blank := func(on bool) {
		check(xproto.ForceScreenSaverChecked(d.Conn, map[bool]byte{true: xproto.ScreenSaverActive}[on]).Check())
	}
	for _, set := range []func(bool){blank, locked.Store, playing.Store} {
		set(true)
		idle := l.start("--idle", "--idle-after", "1")
		l.awaitNoIdleSaver(2500 * time.Millisecond)
		set(false)
		l.awaitMaze()
		idle.Stop()
		l.awaitNoIdleSaver(0)
	}
}

// disableAfterwards stops what --enable has left running.
func (l *login) disableAfterwards() *login {
	l.t.Cleanup(func() { _ = l.command(l.raymaze, "--disable").Run() })
	return l
}

func (l *login) waiting() []int { return processes(l.raymaze+"\x00--idle", "") }

func says(t *testing.T, said string, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(said, word) {
			t.Errorf("said %q, without %q", said, word)
		}
	}
}

func TestEnableAddsAnAutostartEntryAndStartsAtOnceAndDisableUndoesIt(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	l := d.login("XDG_CURRENT_DESKTOP=LXQt").disableAfterwards()
	entry, wall := filepath.Join(l.home, ".config/autostart/raymaze-idle.desktop"), "100% \"$HOME\" it's `a\\b`.png"
	quarters(filepath.Join(l.home, wall), 8, 8, blue)
	fails(t, l.start("--enable", "--wall", "gone.png"), 2, "gone.png")

	says(t, l.run(l.raymaze, "--enable"), "Wrote "+entry, "5m0s")
	written, waiting := must(os.Stat(entry)), l.waiting()
	says(t, l.run(l.raymaze, "--enable"), "already starts", "already waiting")
	if !os.SameFile(written, must(os.Stat(entry))) || len(waiting) != 1 || l.waiting()[0] != waiting[0] {
		t.Errorf("the second time changed the entry, or %v to %v", waiting, l.waiting())
	}
	check(xproto.SetScreenSaverChecked(d.Conn, 100, 0, xproto.BlankingPreferred, xproto.ExposuresAllowed).Check())
	says(t, l.run(l.raymaze, "--enable", "--idle-after", "200"), "blanks the screen after 1m40s", "--idle-after 50")

	l.run(l.raymaze, "--enable", "--idle-after", "1", "--wall", wall)
	blueWalls := func() bool { return share(l.look(), like(blue)) > 0.2 }
	eventually(t, "the saver has the wall", blueWalls)
	kept := l.write("kept.desktop", string(must(os.ReadFile(entry))))
	says(t, l.run(l.raymaze, "--disable"), "Removed", "Stopped")
	l.awaitNoIdleSaver(0)
	if exists(entry) || l.waiting() != nil {
		t.Error("the entry or the process is left")
	}
	says(t, l.run(l.raymaze, "--disable"), "not enabled")

	start(t, l.command("gio", "launch", kept)) // as a desktop does at login
	eventually(t, "the entry starts a saver with the same wall", blueWalls)
}
