//go:build !windows

package desktop

import (
	"context"
	"errors"
	"strings"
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
	giveUp := time.AfterFunc(callTime, func() { _ = conn.Close() })
	defer giveUp.Stop()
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

// An object is a part of a service, with the interface that we speak to it.
type object struct {
	service string
	path    dbus.ObjectPath
	iface   string
}

// rootOf returns the object whose path and interface are named after its service.
func rootOf(service string) object {
	return object{service, dbus.ObjectPath("/" + strings.ReplaceAll(service, ".", "/")), service}
}

// other returns another object of the same service.
func (o object) other(path dbus.ObjectPath, iface string) object {
	return object{o.service, path, iface}
}

func (o object) method(name string, args ...any) method {
	return method{service: o.service, path: o.path, name: o.iface + "." + name, args: args}
}

func (o object) properties() object { return o.other(o.path, "org.freedesktop.DBus.Properties") }

func (o object) property(name string) method { return o.properties().method("Get", o.iface, name) }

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

// An oracle answers questions as the services on a bus do.
type oracle interface {
	// ask returns nil if the service is not there.
	ask(method) any
}

func (b bus) ask(m method) (answer any) {
	if b.call(m, &answer) != nil {
		return nil
	}
	return answer
}

var busDaemon = rootOf("org.freedesktop.DBus")

func hasService(b oracle, service string) bool {
	return b.ask(busDaemon.method("NameHasOwner", service)) == true
}
