//go:build !windows

package desktop

import (
	"context"
	"errors"
	"time"

	"github.com/godbus/dbus/v5"
)

// callTime is the longest that we wait for a service, which may be hung.
const callTime = time.Second

// A bus is a D-Bus connection. The zero bus stands for none, on which every call fails.
type bus struct{ conn *dbus.Conn }

var errNoBus = errors.New("there is no D-Bus")

// sessionBus never starts one.
func sessionBus() bus { return connect(dbus.SessionBusPrivateNoAutoStartup) }

func systemBus() bus { return connect(dbus.SystemBusPrivate) }

func connect(dial func(...dbus.ConnOption) (*dbus.Conn, error)) bus {
	conn, err := dial()
	if err != nil {
		return bus{}
	}
	defer time.AfterFunc(callTime, func() { _ = conn.Close() }).Stop()
	if conn.Auth(nil) != nil || conn.Hello() != nil {
		_ = conn.Close()
		return bus{}
	}
	return bus{conn}
}

func (b bus) close() {
	if b.conn != nil {
		_ = b.conn.Close()
	}
}

// A method is a call to a service, which is not started for it.
type method struct {
	service string
	path    dbus.ObjectPath
	name    string
	args    []any
}

func property(service string, path dbus.ObjectPath, owner, name string) method {
	return method{service, path, "org.freedesktop.DBus.Properties.Get", []any{owner, name}}
}

func (b bus) call(m method, results ...any) error {
	if b.conn == nil {
		return errNoBus
	}
	ctx, cancel := context.WithTimeout(context.Background(), callTime)
	defer cancel()
	call := b.conn.Object(m.service, m.path).CallWithContext(ctx, m.name, dbus.FlagNoAutoStart, m.args...)
	if call.Err != nil || results == nil {
		return call.Err
	}
	return call.Store(results...)
}

// says reports whether m gives true, or a number above 0.
func (b bus) says(m method) bool {
	var answer any
	_ = b.call(m, &answer) // a service that is not there says no
	number, _ := answer.(int32)
	return answer == true || number > 0
}

func (b bus) has(service string) bool {
	return b.says(method{"org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus.NameHasOwner", []any{service}})
}

// CloseOverview leaves GNOME's overview, in which a fullscreen window is only a thumbnail.
func CloseOverview() {
	b := sessionBus()
	defer b.close()
	_ = b.call(method{"org.gnome.Shell", "/org/gnome/Shell", "org.freedesktop.DBus.Properties.Set", // other desktops have none
		[]any{"org.gnome.Shell", "OverviewActive", dbus.MakeVariant(false)}})
}

// gnomeIdle is GNOME's flag for inhibiting the saver.
const gnomeIdle = uint32(8)

// Inhibit asks the desktop not to blank or lock until we end, in whichever way it knows.
func Inhibit() {
	const name, reason = "raymaze", "Running as a kiosk"
	b := sessionBus()
	_ = b.call(method{"org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver.Inhibit", []any{name, reason}})
	_ = b.call(method{"org.gnome.SessionManager", "/org/gnome/SessionManager", "org.gnome.SessionManager.Inhibit", []any{name, uint32(0), reason, gnomeIdle}})
}
