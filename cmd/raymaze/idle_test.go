//go:build linux

package main

import (
	"image"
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

func TestEnableRegistersWithXScreenSaverAndDisablePutsItsFileBack(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login()
	tell := l.runXScreenSaver(t, "# caf\xe9\nmode:  blank\n", "sleep 99")
	file := filepath.Join(l.home, ".xscreensaver")
	before := string(must(os.ReadFile(file)))
	says(t, l.run(l.raymaze, "--enable"), "now the saver of xscreensaver")
	says(t, l.run(l.raymaze, "--enable"), "already")
	tell("--activate")
	l.awaitMaze()
	l.run(l.raymaze, "--disable")
	if after := string(must(os.ReadFile(file))); after != before || l.waiting() != nil {
		t.Errorf("the file is now %q", after)
	}
}

func TestAKioskSwallowsInputAndKeepsTheScreenFromBlanking(t *testing.T) {
	t.Parallel()
	d := newDesktop(t).managed()
	e := d.editor()
	xproto.SetScreenSaver(d.Conn, 1, 0, xproto.BlankingPreferred, xproto.ExposuresAllowed)
	p := d.raymaze("--kiosk")
	d.awaitMaze(d.screen)
	d.do("key", "Escape", "q", "click", "1", "mousemove", "9", "9", "sleep", "2") // longer than it takes to blank
	d.stays(p)
	p.Stop()
	if exits(t, p, 0); e.typed() != 0 {
		t.Errorf("the editor got %d keys", e.typed())
	}
}

func TestAWallpaperLiesBehindWindowsTakesNoInputAndRestsWhileCovered(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		e := d.editor()
		p := d.raymaze("--wallpaper", "--fps", "0")
		xproto.DestroyWindow(e.conn, e.window)
		d.awaitMaze(d.screen)
		d.requireClicksToMiss()

		e = d.editor()
		eventually(t, "the editor is in front", func() bool { return share(d.look(d.screen), black) > 0.02 })
		d.do("key", "q")
		eventually(t, "the editor gets the key", func() bool { return e.typed() == 1 })
		cover := must(d.CreateWindow(d.screen))
		d.fullscreen(cover)
		awaitRest(t, p)
		xproto.DestroyWindow(d.Conn, cover)
		xproto.DestroyWindow(e.conn, e.window)
		d.awaitMaze(image.Rect(300, 200, 640, 480))
	})
}

// requireClicksToMiss looks at which window the server says that the pointer is in.
func (d *xDesktop) requireClicksToMiss() {
	d.do("mousemove", "600", "400", "click", "1")
	for w := d.Root; w != 0; w = must(xproto.QueryPointer(d.Conn, w).Reply()).Child {
		if name := must(xproto.GetProperty(d.Conn, false, w, xproto.AtomWmName, xproto.AtomAny, 0, 9).Reply()); string(name.Value) == "raymaze" {
			d.t.Error("the pointer is in the wallpaper")
		}
	}
}

// fullscreen asks the window manager for that, if there is one.
func (d *xDesktop) fullscreen(w xproto.Window) {
	atom := func(name string) xproto.Atom {
		return must(xproto.InternAtom(d.Conn, false, uint16(len(name)), name).Reply()).Atom
	}
	eventually(d.t, "the window shows", func() bool {
		return must(xproto.GetWindowAttributes(d.Conn, w).Reply()).MapState == xproto.MapStateViewable
	})
	message := xproto.ClientMessageEvent{
		Format: 32, Window: w, Type: atom("_NET_WM_STATE"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{1, uint32(atom("_NET_WM_STATE_FULLSCREEN")), 0, 0, 0}),
	}
	xproto.SendEvent(d.Conn, false, d.Root, xproto.EventMaskSubstructureRedirect, string(message.Bytes()))
}
