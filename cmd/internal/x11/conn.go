//go:build !windows

// Package x11 asks an X server the things that SDL does not: about monitors,
// grabs, stacking and blanking. Rectangles are in the root window's pixels.
//
// A request fails only if its window has gone or the connection is lost. The
// first is an answer, and Conn.Err reports the second, so few methods return errors.
package x11

// #cgo pkg-config: xcb
// #include <xcb/xcb.h>
import "C"

import (
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"sync/atomic"
	"unsafe"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/dpms"
	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/res"
	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/shape"
	"github.com/jezek/xgb/xproto"
)

func init() { xgb.Logger.SetOutput(io.Discard) } // it remarks on the handshake, which is not its own here

// A Conn is a connection to the server in $DISPLAY.
type Conn struct {
	*xgb.Conn
	Root   xproto.Window
	socket *socket
	atoms  map[string]xproto.Atom

	unmapped xproto.Window // for Grabbed

	hasRandR     bool
	hasShape     bool
	hasSaver     bool
	hasDPMS      bool
	hasResources bool
}

// Connect opens a connection.
func Connect() (*Conn, error) {
	s, screen, err := dial()
	if err != nil {
		return nil, err
	}
	conn, err := xgb.NewConnNet(s)
	if err != nil {
		return nil, err
	}
	conn.DefaultScreen = screen
	return &Conn{
		Conn:         conn,
		Root:         xproto.Setup(conn).DefaultScreen(conn).Root,
		socket:       s,
		atoms:        map[string]xproto.Atom{},
		hasRandR:     randr.Init(conn) == nil,
		hasShape:     shape.Init(conn) == nil,
		hasSaver:     screensaver.Init(conn) == nil,
		hasDPMS:      dpms.Init(conn) == nil,
		hasResources: res.Init(conn) == nil,
	}, nil
}

// Readable is signalled when events may have come, or the connection has been lost.
func (c *Conn) Readable() <-chan struct{} { return c.socket.readable }

// Events returns those that have come. It includes all that were sent before the latest reply.
func (c *Conn) Events() (events []xgb.Event) {
	for {
		event, failure := c.PollForEvent()
		if event != nil {
			events = append(events, event)
		} else if failure == nil {
			return events
		}
	}
}

// Err reports a lost connection.
func (c *Conn) Err() error {
	if c.socket.lost.Load() {
		return errors.New("the connection to the X server was lost")
	}
	return nil
}

// A socket is a connection that libxcb has opened, because it knows every kind of
// address and authority, and xgb only the commonest. It replays the handshake to xgb.
type socket struct {
	net.Conn
	setup     []byte // the server's answer, until xgb has read it
	readEvent bool   // in the latest Read
	readable  chan struct{}
	lost      atomic.Bool
}

func dial() (*socket, int, error) {
	var screen C.int
	conn := C.xcb_connect(nil, &screen) // never disconnected: that would shut the socket down
	if C.xcb_connection_has_error(conn) != 0 {
		return nil, 0, fmt.Errorf("the X server at DISPLAY=%q does not answer, or refuses this user", os.Getenv("DISPLAY"))
	}
	file := os.NewFile(uintptr(C.xcb_get_file_descriptor(conn)), "X server")
	defer func() { _ = file.Close() }()
	duplicate, err := net.FileConn(file)
	if err != nil {
		return nil, 0, err
	}
	const headerLength, wordLength = 8, 4
	setup := C.xcb_get_setup(conn)
	answer := C.GoBytes(unsafe.Pointer(setup), headerLength+wordLength*C.int(setup.length))
	return &socket{Conn: duplicate, setup: answer, readable: make(chan struct{}, 1)}, int(screen), nil
}

func (s *socket) Write(p []byte) (int, error) {
	if len(s.setup) > 0 {
		return len(p), nil
	}
	return s.Conn.Write(p)
}

// Read signals each event at the start of the next call: by then xgb has queued it.
func (s *socket) Read(p []byte) (int, error) {
	if len(s.setup) > 0 {
		n := copy(p, s.setup)
		s.setup = s.setup[n:]
		return n, nil
	}
	if s.readEvent {
		s.signal()
	}
	n, err := io.ReadFull(s.Conn, p)
	if err != nil {
		s.lost.Store(true)
		s.signal()
	}
	const eventLength, firstEventCode = 32, 2
	s.readEvent = n == eventLength && p[0] >= firstEventCode
	return n, err
}

func (s *socket) signal() {
	select {
	case s.readable <- struct{}{}:
	default:
	}
}
