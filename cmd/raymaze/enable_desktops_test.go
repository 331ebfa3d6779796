//go:build linux && desktops

package main

import (
	"strings"
	"testing"
	"time"
)

func TestDesktopOnStockGNOMEPlainEnableEndsInTheMazeBeforeTheScreenDims(t *testing.T) {
	l := newGNOME(t).disableAfterwards()
	says(t, l.run(l.raymaze, "--enable"), "autostart", "away for 2 minutes 20 seconds", "until GNOME blanks")
	l.key()
	left := time.Now()
	l.awaitNoIdleSaver(135 * time.Second)
	eventually(t, "the saver starts", func() bool { return l.idleSavers() != nil })
	if away := time.Since(left); away >= 150*time.Second {
		t.Errorf("it came after %v, when GNOME has dimmed the screen", away)
	}
	l.awaitMaze()
}

func TestDesktopTheAutoWaitFollowsGNOMEsSettings(t *testing.T) {
	l := newGNOME(t).disableAfterwards()
	l.run(l.raymaze, "--enable")
	l.awaitNoIdleSaver(time.Second)
	l.run("gsettings", "set", "org.gnome.desktop.session", "idle-delay", "10")
	l.awaitMaze()
}

func TestDesktopGNOMEHasNoPlaceForAWallpaper(t *testing.T) {
	fails(t, newGNOME(t).start("--wallpaper"), 1, "layer-shell", "GNOME")
}

func TestDesktopOnKWinTheMazeComesBeforeTheLockAndAWallpaperShows(t *testing.T) {
	l := newKWin(t).disableAfterwards()
	says(t, l.run(l.raymaze, "--enable"), "autostart", "stays for 2 minutes 30 seconds, until KDE locks")
	l.start("--wallpaper")
	l.awaitMaze()
}

// testEnabling runs a host, and requires --enable to make it show the maze, and --disable to leave its settings as they were.
func (l *login) testEnabling(host, name string, settings ...string) {
	before := l.run(settings[0], settings[1:]...)
	start(l.t, l.command("/usr/bin/"+host))
	tell := func(order string) bool { return l.command("/usr/bin/"+host+"-command", order).Run() == nil }
	eventually(l.t, host+" runs", func() bool {
		said, _ := l.command("/usr/bin/"+host+"-command", "--query").Output()
		return strings.Contains(string(said), "inactive")
	})
	says(l.t, l.run("/usr/bin/raymaze", "--enable"), "now the saver of "+name)
	says(l.t, l.run("/usr/bin/raymaze", "--enable"), "already")
	tell("--activate")
	l.awaitMaze()
	l.run("/usr/bin/raymaze", "--disable")
	if after := l.run(settings[0], settings[1:]...); after != before {
		l.t.Errorf("the settings were\n%s\nand are\n%s", before, after)
	}
}

func TestDesktopEnableRegistersWithXfceAndMATE(t *testing.T) {
	for host, c := range map[string]struct{ name, prepare, settings string }{
		"xfce4-screensaver": {
			name:     "Xfce",
			prepare:  "/usr/bin/xfconf-query -c xfce4-screensaver -p /saver/themes/list -n -t string -s a -t string -s b",
			settings: "/usr/bin/xfconf-query -c xfce4-screensaver -lv",
		},
		"mate-screensaver": {
			name:     "MATE",
			prepare:  "/usr/bin/gsettings set org.mate.screensaver lock-enabled false",
			settings: "/usr/bin/gsettings list-recursively org.mate.screensaver",
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDesktop(t).managed()
			l := d.loginAs(inTrixie(t, "DISPLAY="+d.Display, "XDG_CURRENT_DESKTOP="+strings.ToUpper(c.name)))
			l.run(strings.Fields(c.prepare)[0], strings.Fields(c.prepare)[1:]...)
			l.testEnabling(host, c.name, strings.Fields(c.settings)...)
		})
	}
}
