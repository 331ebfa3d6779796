//go:build linux && desktops

package main

import (
	"image"
	"os"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/godbus/dbus/v5"
	"github.com/godbus/dbus/v5/prop"
	"github.com/jezek/xgb/xproto"
)

// newGNOME is headless GNOME Shell with two monitors, and its overview open.
func newGNOME(t *testing.T) *login {
	l := &login{account: newAccount(t, "WAYLAND_DISPLAY=gnome", "XDG_CURRENT_DESKTOP=GNOME").withBus(t), t: t}
	l.monitors = []image.Rectangle{image.Rect(0, 0, 1024, 768), image.Rect(1024, 0, 1824, 600)}
	conn := l.serveSessionManager()
	l.run("gsettings", "set", "org.gnome.shell", "welcome-dialog-last-shown-version", "999")
	l.server = start(t, l.command("gnome-shell", "--headless", "--wayland", "--no-x11", "--unsafe-mode", "--sm-disable",
		"--wayland-display", "gnome", "--virtual-monitor", "1024x768", "--virtual-monitor", "800x600"))
	eventually(t, "the overview is open", func() bool {
		var ok bool
		var answer string
		const question = "Main.overview.visible && !Main.layoutManager._startingUp"
		_ = conn.Object("org.gnome.Shell", "/org/gnome/Shell").Call("org.gnome.Shell.Eval", 0, question).Store(&ok, &answer)
		return answer == "true"
	})
	l.look = func() *image.RGBA {
		shot := filepath.Join(l.home, "shot.png")
		camera := conn.Object("org.gnome.Shell.Screenshot", "/org/gnome/Shell/Screenshot")
		check(camera.Call("org.gnome.Shell.Screenshot.Screenshot", 0, false, false, shot).Err)
		return decode(must(os.ReadFile(shot)))
	}
	// The settings daemon would ask for this.
	const inEveryMode = ^uint32(0)
	shell := conn.Object("org.gnome.Shell", "/org/gnome/Shell")
	check(shell.Call("org.gnome.Shell.GrabAccelerator", 0, "XF86AudioRaiseVolume", inEveryMode, uint32(0)).Err)
	const remote = "org.gnome.Mutter.RemoteDesktop"
	var path dbus.ObjectPath
	check(conn.Object(remote, "/org/gnome/Mutter/RemoteDesktop").Call(remote+".CreateSession", 0).Store(&path))
	check(conn.Object(remote, path).Call(remote+".Session.Start", 0).Err)
	l.press = func(code uint32) {
		for _, down := range []bool{true, false} {
			check(conn.Object(remote, path).Call(remote+".Session.NotifyKeyboardKeycode", 0, code, down).Err)
		}
	}
	const keyLeftShift = 42
	l.key = func() { l.press(keyLeftShift) }
	l.key() // which plugs the keyboard in
	return l
}

// serveSessionManager stands in for gnome-session, which needs logind, as far as it keeps the inhibitors that mutter honours.
func (l *login) serveSessionManager() *dbus.Conn {
	const name, path = "org.gnome.SessionManager", "/org/gnome/SessionManager"
	var properties *prop.Properties
	var holder atomic.Value
	conn := l.serve(name, path, name, map[string]any{
		"Inhibit": func(sender dbus.Sender, _ string, _ uint32, _ string, flags uint32) (uint32, *dbus.Error) {
			holder.Store(string(sender))
			properties.SetMust(name, "InhibitedActions", flags)
			return 1, nil
		},
	})
	properties = must(prop.Export(conn, path, prop.Map{name: {"InhibitedActions": {Value: uint32(0), Emit: prop.EmitTrue}}}))
	gone := make(chan *dbus.Signal, 99)
	conn.Signal(gone)
	check(conn.AddMatchSignal(dbus.WithMatchMember("NameOwnerChanged")))
	go func() {
		for signal := range gone {
			if len(signal.Body) == 3 && signal.Body[0] == holder.Load() {
				properties.SetMust(name, "InhibitedActions", uint32(0))
			}
		}
	}()
	return conn
}

// newKWin is KWin with two monitors, each a window on an X server.
func newKWin(t *testing.T) *login {
	d := newDesktopOfSize(t, image.Pt(1280, 480))
	l := d.loginAs(newAccount(t, "KWIN_COMPOSE=Q", "XDG_CURRENT_DESKTOP=KDE").withBus(t))
	l.monitors = []image.Rectangle{image.Rect(0, 0, 640, 480), image.Rect(640, 0, 1280, 480)}
	kwin := filepath.Join(l.home, "kwin_wayland") // a copy asks for no capabilities, which a container lacks
	check(os.WriteFile(kwin, must(os.ReadFile("/usr/bin/kwin_wayland")), 0o755))
	l.server = start(t, l.command(kwin, "--x11-display", d.Display, "--output-count", "2",
		"--width", "640", "--height", "480", "--socket", "kwin"))
	var windows []xproto.Window
	eventually(t, "KWin has two windows", func() bool {
		windows = nil
		for _, w := range must(xproto.QueryTree(d.Conn, d.Root).Reply()).Children {
			if a, err := xproto.GetWindowAttributes(d.Conn, w).Reply(); err == nil && a.MapState == xproto.MapStateViewable {
				windows = append(windows, w)
			}
		}
		return len(windows) == 2 && exists(filepath.Join(l.home, "kwin"))
	})
	check(xproto.ConfigureWindowChecked(d.Conn, windows[1], xproto.ConfigWindowX, []uint32{640}).Check())
	d.do("mousemove", "5", "5")
	l.env = append(l.env, "WAYLAND_DISPLAY=kwin")
	return l
}

func onEachCompositor(t *testing.T, test func(*login)) {
	for name, open := range map[string]func(*testing.T) *login{"GNOME": newGNOME, "KWin": newKWin} {
		t.Run(name, func(t *testing.T) { test(open(t)) })
	}
}

func TestDesktopTheSaverCoversEachMonitorWithoutGLUntilAKey(t *testing.T) {
	onEachCompositor(t, (*login).testTheSaverCoversEachMonitorWithoutGLUntilAKey)
}

func TestDesktopIdleFiresButNotUnderAnInhibitorAndEndsWithTheLogin(t *testing.T) {
	onEachCompositor(t, (*login).testIdleFiresButNotUnderAnInhibitorAndEndsWithTheLogin)
}

func TestDesktopMediaKeysLeaveTheSaverUp(t *testing.T) {
	onEachCompositor(t, func(l *login) {
		const (
			keyMute         = 113
			keyVolumeUp     = 115
			keyPlayPause    = 164
			keyBrightnessUp = 225
		)
		p := l.start("--saver")
		l.awaitMaze()
		for _, code := range []uint32{keyMute, keyVolumeUp, keyPlayPause, keyBrightnessUp} {
			l.press(code)
		}
		l.stays(p)
		l.key()
		exits(l.t, p, 0)
	})
}

func TestDesktopAWallpaperStaysOverXfcesOwnDesktop(t *testing.T) {
	d := newDesktopOfSize(t, image.Pt(1024, 768))
	l := d.login()
	l.withBus(t)
	start(t, l.command("xfwm4", "--compositor=on", "--vblank=off"))
	eventually(t, "xfwm4 runs", func() bool { return d.Command("xdotool", "get_num_desktops").Run() == nil })
	p := l.start("--wallpaper", "--fps", "0")
	l.awaitMaze()
	start(t, l.command("xfdesktop"))
	d.do("search", "--sync", "--onlyvisible", "--name", "^Desktop$", "sleep", "1")
	l.awaitMaze()
	d.requireClicksToMiss()
	d.stays(p)
	l.awaitMaze()
	d.editor()
	eventually(t, "a window is in front", func() bool { return share(l.look(), black) > 0.01 })
	d.save("-window")
	d.fullscreen(must(d.CreateWindow(d.screen)))
	awaitRest(t, p)
}
