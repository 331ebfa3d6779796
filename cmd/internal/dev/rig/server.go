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
	"regexp"
	"slices"
	"strings"
	"syscall"

	"github.com/jezek/xgb"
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

// StartDummyServer starts Xorg on its dummy driver, whose outputs xrandr can change. Its files go in dir.
func StartDummyServer(dir string) (*Server, error) {
	config := filepath.Join(dir, "xorg.conf")
	if err := os.WriteFile(config, []byte(dummyConfig), 0o644); err != nil {
		return nil, err
	}
	program := "Xorg"
	if unwrapped, _ := filepath.Glob("/usr/lib/xorg/Xorg"); unwrapped != nil { // Debian's wrapper wants a console
		program = unwrapped[0]
	}
	log := filepath.Join(dir, "log")
	return startServer(image.Point{}, program, "-config", config, "-configdir", dir, "-logfile", log, "-extension", "GLX")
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
	if err := s.connect(stdout); err != nil {
		return nil, fmt.Errorf("starting %s: %w: %s", program, err, s.Process.Stderr())
	}
	return s, nil
}

// connect waits for the server to print the number of its display.
func (s *Server) connect(stdout io.Reader) error {
	number, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		return err
	}
	s.Display = ":" + strings.TrimSpace(number)
	s.Conn, err = xgb.NewConnDisplay(s.Display)
	if err != nil {
		return err
	}
	s.Root = xproto.Setup(s.Conn).DefaultScreen(s.Conn).Root
	return nil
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

// desktopVariable matches the entries of an environment that lead to the user's own desktop.
var desktopVariable = regexp.MustCompile(`^(\w*DISPLAY|WAYLAND_SOCKET|XSCREENSAVER_WINDOW|(SDL|XDG|DBUS)_\w*)=`)

// Command returns a command that has no display, and none of the user's own settings.
func Command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), desktopVariable.MatchString)
	cmd.Env = append(cmd.Env, "XDG_CONFIG_HOME=/nonexistent")
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	return cmd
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
