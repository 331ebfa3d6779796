//go:build linux

// Package rig runs programs on a private X server and watches them from
// outside, for the tests and for the speed survey. The product does not use it.
package rig

import (
	"bufio"
	"fmt"
	"image"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/damage"
	"github.com/jezek/xgb/xproto"
)

func init() { xgb.Logger.SetOutput(io.Discard) } // it remarks on every server that needs no authority

// A Server is a running X server.
type Server struct {
	Display string // as in $DISPLAY
	Size    image.Point
	Conn    *xgb.Conn
	Root    xproto.Window
	Process *Process
}

// StartServer starts a server whose screen has that size and depth. Any arguments go to Xvfb.
func StartServer(size image.Point, depth int, args ...string) (*Server, error) {
	geometry := fmt.Sprintf("%dx%dx%d", size.X, size.Y, depth)
	return startServer(size, "Xvfb", append([]string{"-screen", "0", geometry}, args...)...)
}

const dummyConfig = `
Section "ServerFlags"
	Option "AutoAddDevices" "false"
	Option "AutoAddGPU" "false"
EndSection
Section "Device"
	Identifier "dummy"
	Driver "dummy"
	VideoRam 32768
EndSection
Section "Screen"
	Identifier "screen"
	Device "dummy"
	DefaultDepth 24
EndSection
`

// StartDummyServer starts Xorg on its dummy driver, whose outputs xrandr can change, as it cannot Xvfb's. Its files go in dir.
func StartDummyServer(dir string) (*Server, error) {
	config := filepath.Join(dir, "xorg.conf")
	if err := os.WriteFile(config, []byte(dummyConfig), 0o644); err != nil {
		return nil, err
	}
	program := "Xorg"
	if unwrapped, _ := filepath.Glob("/usr/lib/xorg/Xorg"); unwrapped != nil { // Debian's wrapper wants a console
		program = unwrapped[0]
	}
	return startServer(image.Point{}, program, "-config", config, "-configdir", dir, "-logfile", filepath.Join(dir, "log"), "-extension", "GLX")
}

func startServer(size image.Point, program string, args ...string) (*Server, error) {
	server := Command(program, append([]string{"-displayfd", "1", "-nolisten", "tcp", "-noreset"}, args...)...)
	stdout, err := server.StdoutPipe()
	if err != nil {
		return nil, err
	}
	s := &Server{Size: size}
	s.Process, err = Start(server)
	if err != nil {
		return nil, err
	}
	number, err := bufio.NewReader(stdout).ReadString('\n')
	s.Display = ":" + strings.TrimSpace(number)
	if err == nil {
		s.Conn, err = xgb.NewConnDisplay(s.Display)
	}
	if err != nil {
		s.Process.Stop()
		return nil, fmt.Errorf("starting %s: %w: %s", program, err, s.Process.Stderr())
	}
	s.Root = xproto.Setup(s.Conn).DefaultScreen(s.Conn).Root
	return s, nil
}

// Stop stops the server.
func (s *Server) Stop() {
	s.Conn.Close()
	s.Process.Stop()
}

// Command returns a command that runs on this server, apart from the user's own desktop and settings.
func (s *Server) Command(name string, args ...string) *exec.Cmd {
	cmd := Command(name, args...)
	cmd.Env = append(cmd.Env, "DISPLAY="+s.Display)
	return cmd
}

// Command returns a command that has no display, and none of the user's own settings.
func Command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return strings.HasSuffix(name, "DISPLAY") || strings.HasPrefix(name, "SDL_") || strings.HasPrefix(name, "XDG_") || strings.HasPrefix(name, "DBUS_") || name == "XSCREENSAVER_WINDOW"
	})
	cmd.Env = append(cmd.Env, "XDG_CONFIG_HOME=/nonexistent")
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
}

// Capture returns what a part of the screen shows. The depth must be 16 or 24.
func (s *Server) Capture(r image.Rectangle) (*image.RGBA, error) {
	reply, err := xproto.GetImage(s.Conn, xproto.ImageFormatZPixmap, xproto.Drawable(s.Root),
		int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()), ^uint32(0)).Reply()
	if err != nil {
		return nil, err
	}
	img := image.NewRGBA(image.Rectangle{Max: r.Size()})
	for i := range r.Dx() * r.Dy() {
		row, x := reply.Data[i/r.Dx()*(len(reply.Data)/r.Dy()):], i%r.Dx()
		if reply.Depth == 16 {
			p := xgb.Get16(row[2*x:])
			copy(img.Pix[4*i:], []uint8{uint8(p >> 11 << 3), uint8(p >> 5 << 2), uint8(p << 3), 0xff})
		} else {
			copy(img.Pix[4*i:], []uint8{row[4*x+2], row[4*x+1], row[4*x], 0xff})
		}
	}
	return img, nil
}

// An Update is pixels that reached the screen.
type Update struct {
	Time   time.Time
	Pixels int
}

// Watch returns the updates to the screen while during runs.
func (s *Server) Watch(during func()) ([]Update, error) {
	conn, err := xgb.NewConnDisplay(s.Display)
	if err != nil {
		return nil, err
	}
	err = damage.Init(conn)
	if err == nil {
		_, err = damage.QueryVersion(conn, 1, 1).Reply()
	}
	if err == nil {
		id, _ := damage.NewDamageId(conn) // a new connection has ids to spare
		err = damage.CreateChecked(conn, id, xproto.Drawable(s.Root), damage.ReportLevelRawRectangles).Check()
	}
	if err != nil {
		conn.Close()
		return nil, err
	}
	_, _ = conn.PollForEvent() // the whole screen, which starting to watch reports
	result := make(chan []Update)
	go func() {
		var updates []Update
		for event, _ := conn.WaitForEvent(); event != nil; event, _ = conn.WaitForEvent() {
			if e, ok := event.(damage.NotifyEvent); ok {
				updates = append(updates, Update{time.Now(), int(e.Area.Width) * int(e.Area.Height)})
			}
		}
		result <- updates
	}()
	during()
	conn.Close()
	return <-result, nil
}

// CreateWindow maps a black window, as a saver host would.
func (s *Server) CreateWindow(r image.Rectangle) (xproto.Window, error) {
	id, err := xproto.NewWindowId(s.Conn)
	if err != nil {
		return 0, err
	}
	xproto.CreateWindow(s.Conn, 0, id, s.Root, int16(r.Min.X), int16(r.Min.Y), uint16(r.Dx()), uint16(r.Dy()),
		0, xproto.WindowClassInputOutput, 0, xproto.CwBackPixel, []uint32{0})
	return id, xproto.MapWindowChecked(s.Conn, id).Check()
}
