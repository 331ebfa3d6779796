//go:build !windows

// Package wl is a Wayland client on libwayland-client. Requests are methods, and
// an event calls its On field. A connection is for one goroutine.
package wl

//go:generate go run ../dev/wlgen protocols.go

// #cgo pkg-config: wayland-client
// #include <wayland-client-core.h>
import "C"

import (
	"errors"
	"fmt"
	"os"
	"runtime/cgo"
	"strings"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// A Conn is a connection to the compositor in $WAYLAND_DISPLAY, or the one in $WAYLAND_SOCKET.
type Conn struct {
	// These hear of each global that comes or goes after Connect.
	OnGlobal       func(Global)
	OnGlobalRemove func(name uint32)

	display  *C.struct_wl_display
	handle   cgo.Handle
	objects  map[*C.struct_wl_proxy]Object
	registry *Registry
	globals  []Global
}

// A Global is something that the compositor offers.
type Global struct {
	Name      uint32
	Interface string
	Version   uint32
}

// Handed reports whether a host has opened the connection for us. There is then only that one.
func Handed() bool { return os.Getenv("WAYLAND_SOCKET") != "" }

// Connect opens a connection, and learns the globals.
func Connect() (*Conn, error) {
	variable := "WAYLAND_DISPLAY"
	if Handed() {
		variable = "WAYLAND_SOCKET"
	}
	if os.Getenv(variable) == "" {
		return nil, errors.New("WAYLAND_DISPLAY is not set")
	}
	display := C.wl_display_connect(nil)
	if display == nil {
		return nil, fmt.Errorf("the compositor at %s=%q does not answer", variable, os.Getenv(variable))
	}
	c := &Conn{display: display, objects: map[*C.struct_wl_proxy]Object{}}
	c.handle = cgo.NewHandle(c)
	root := &Display{}
	root.object = object{conn: c, proxy: (*C.struct_wl_proxy)(unsafe.Pointer(display)), description: describe(root)}
	c.registry = root.GetRegistry()
	c.registry.OnGlobal = func(name uint32, interfaceName string, version uint32) {
		g := Global{Name: name, Interface: interfaceName, Version: version}
		c.globals = append(c.globals, g)
		if c.OnGlobal != nil {
			c.OnGlobal(g)
		}
	}
	c.registry.OnGlobalRemove = func(name uint32) {
		if c.OnGlobalRemove != nil {
			c.OnGlobalRemove(name)
		}
	}
	return c, c.Roundtrip()
}

// Globals lists those that have been announced.
func (c *Conn) Globals() []Global { return c.globals }

// Program is the name of the compositor's process, or "" if that cannot be told.
func (c *Conn) Program() string {
	peer, err := unix.GetsockoptUcred(int(C.wl_display_get_fd(c.display)), unix.SOL_SOCKET, unix.SO_PEERCRED)
	if err != nil {
		return ""
	}
	name, _ := os.ReadFile(fmt.Sprintf("/proc/%d/comm", peer.Pid))
	return strings.TrimSpace(string(name))
}

// A pointerTo is the pointer type of one kind of object.
type pointerTo[T any] interface {
	*T
	Object
}

// Bind returns the global as a T, or nil if it is something else.
func Bind[T any, P pointerTo[T]](c *Conn, g Global) P {
	created := P(new(T))
	p := created.protocol()
	if g.Interface != p.name {
		return nil
	}
	const bind = 0
	version := min(g.Version, p.version)
	c.registry.sendAs(version, bind, g.Name, p.name, version, created)
	return created
}

// BindFirst returns the first global that is a T, or nil.
func BindFirst[T any, P pointerTo[T]](c *Conn) P {
	for _, g := range c.globals {
		if bound := Bind[T, P](c, g); bound != nil {
			return bound
		}
	}
	return nil
}

// Roundtrip handles events until the compositor has dealt with all requests so far.
func (c *Conn) Roundtrip() error {
	C.wl_display_roundtrip(c.display)
	return c.err()
}

// Dispatch sends the requests, and handles the events that have come. If there are none it waits up to timeout.
func (c *Conn) Dispatch(timeout time.Duration) error {
	if C.wl_display_prepare_read(c.display) == 0 {
		c.Flush()
		limit := unix.NsecToTimespec(int64(timeout))
		socket := []unix.PollFd{{Fd: int32(C.wl_display_get_fd(c.display)), Events: unix.POLLIN}}
		if ready, _ := unix.Ppoll(socket, &limit, nil); ready > 0 { // a signal only ends the wait early
			C.wl_display_read_events(c.display)
		} else {
			C.wl_display_cancel_read(c.display)
		}
	}
	C.wl_display_dispatch_pending(c.display)
	return c.err()
}

// Flush sends the requests.
func (c *Conn) Flush() { C.wl_display_flush(c.display) }

func (c *Conn) err() error {
	if code := C.wl_display_get_error(c.display); code != 0 {
		return fmt.Errorf("the connection to the compositor was lost: %w", syscall.Errno(code))
	}
	return nil
}

// Close disconnects, which destroys every object.
func (c *Conn) Close() {
	C.wl_display_disconnect(c.display)
	c.handle.Delete()
}
