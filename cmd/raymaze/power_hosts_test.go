//go:build linux && hosts

package main

import (
	"sync/atomic"
	"testing"

	"github.com/godbus/dbus/v5"
)

func TestAWallpaperStandsStillWithItsWallsUpWhileThePlugIsOut(t *testing.T) {
	t.Parallel()
	const (
		service    = "org.freedesktop.UPower"
		path       = "/org/freedesktop/UPower"
		properties = "org.freedesktop.DBus.Properties"
	)
	d := newDesktop(t)
	l := d.login()
	l.withBus(t)
	var pluggedIn atomic.Bool
	upower := l.serve(service, path, properties, map[string]any{
		"Get": func(_, _ string) (dbus.Variant, *dbus.Error) { return dbus.MakeVariant(!pluggedIn.Load()), nil },
	})
	plug := func(in bool) {
		pluggedIn.Store(in)
		changed := map[string]dbus.Variant{"OnBattery": dbus.MakeVariant(!in)}
		check(upower.Emit(path, properties+".PropertiesChanged", service, changed, []string{}))
	}

	l.start("--wallpaper", "--seed", "1")
	for range 2 {
		eventually(t, "the maze shows", func() bool { return showsMaze(d.look(d.screen)) })
		still := d.awaitStill()
		d.save("")
		if !showsMaze(still) {
			t.Error("it stands with its walls down")
		}
		plug(true)
		d.awaitChange(d.screen, still)
		plug(false)
	}
}
