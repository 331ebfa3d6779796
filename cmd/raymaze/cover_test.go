//go:build linux

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"raymaze/cmd/internal/dev/rig"
)

var leftMonitor, rightMonitor = image.Rect(0, 0, 400, 480), image.Rect(400, 0, 640, 300)

func (d *xDesktop) xrandr(args string) {
	d.t.Helper()
	if printed, err := d.Command("xrandr", strings.Fields(args)...).CombinedOutput(); err != nil {
		d.t.Fatalf("xrandr %s: %v: %s", args, err, printed)
	}
}

// splitScreen makes leftMonitor and rightMonitor.
func (d *xDesktop) splitScreen() {
	d.xrandr("--setmonitor *left 400/100x480/120+0+0 screen")
	d.xrandr("--setmonitor right 240/60x300/75+400+0 none")
}

// newDummyDesktop has the outputs DUMMY0, which is on, and DUMMY1.
func newDummyDesktop(t *testing.T) *xDesktop {
	server := must(rig.StartDummyServer(t.TempDir()))
	t.Cleanup(server.Stop)
	d := &xDesktop{Server: server, t: t, screen: image.Rect(0, 0, 640, 480)}
	d.xrandr("--addmode DUMMY1 640x480 --output DUMMY0 --mode 640x480")
	return d
}

func TestSDLsOwnVariableDoesNotKeepItFromAHost(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	cmd := d.Command(binary, "--root")
	cmd.Env = append(cmd.Env, "SDL_VIDEODRIVER=wayland", "SDL_VIDEO_DRIVER=wayland")
	start(t, cmd)
	d.awaitMaze(d.screen)
}

// stall makes opening a file hang, as on a mount that does not answer, until release is called.
func stall(t *testing.T, name string) (release func()) {
	file := must(os.Open(name))
	must(unix.FcntlInt(file.Fd(), unix.F_SETLEASE, unix.F_WRLCK))
	release = func() { _ = file.Close() }
	t.Cleanup(release)
	return release
}

// opening reports whether p is waiting for a stalled file, or for the other end of a pipe.
func opening(p *rig.Process) bool {
	return slices.ContainsFunc(must(filepath.Glob(fmt.Sprintf("/proc/%d/task/*/wchan", p.Pid))), func(name string) bool {
		where, _ := os.ReadFile(name)
		return regexp.MustCompile("break_lease|wait_for_partner|fifo_open").Match(where)
	})
}

// awaitRest waits until p uses no processor time that can be measured.
func awaitRest(t *testing.T, p *rig.Process) {
	t.Helper()
	eventually(t, "it rests", func() bool {
		before := p.CPU()
		time.Sleep(300 * time.Millisecond)
		return p.CPU() == before
	})
	if status, ended := p.Exited(0); ended {
		t.Fatalf("it ended with status %d", status)
	}
}
