//go:build linux

package main

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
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
	d := &xDesktop{server, t, image.Rect(0, 0, 640, 480)}
	d.xrandr("--addmode DUMMY1 640x480 --output DUMMY0 --mode 640x480")
	return d
}

func TestTheSaverFollowsWhatXrandrDoes(t *testing.T) {
	for _, manager := range []string{"none", "openbox"} {
		d := newDummyDesktop(t)
		d.xrandr("--newmode portrait 30 480 490 500 510 800 810 820 830")
		d.xrandr("--addmode DUMMY0 portrait")
		d.managedBy(manager).do("mousemove", "600", "400")
		p := d.saver()
		for _, step := range []struct {
			change   string
			monitors []image.Rectangle
		}{
			{"--output DUMMY0 --mode 1024x768", []image.Rectangle{image.Rect(0, 0, 1024, 768)}},
			{"--output DUMMY0 --mode portrait", []image.Rectangle{image.Rect(0, 0, 480, 800)}}, // which moves the pointer
			{"--output DUMMY1 --mode 640x480 --right-of DUMMY0", []image.Rectangle{image.Rect(0, 0, 480, 800), image.Rect(480, 0, 1120, 480)}},
			{"--output DUMMY0 --off", []image.Rectangle{d.screen}},
			{"--output DUMMY1 --off", nil},
			{"--output DUMMY0 --mode 800x600", []image.Rectangle{image.Rect(0, 0, 800, 600)}},
		} {
			d.xrandr(step.change)
			for _, monitor := range step.monitors {
				d.awaitMaze(monitor)
			}
		}
		d.stays(p)
		d.do("key", "x")
		exits(t, p, 0)
	}
}

func TestMonitorsThatTheUserMakesCount(t *testing.T) {
	d := newDesktop(t)
	d.saver("--monitors", "primary")
	d.splitScreen()
	eventually(t, "the other monitor is black", func() bool { return share(d.look(rightMonitor), black) == 1 })
	d.awaitMaze(leftMonitor)
}

func TestSDLsOwnVariableDoesNotKeepItFromAHost(t *testing.T) {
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

func TestASaverCoversAtOnceAndDoesWithoutAFileUntilItComes(t *testing.T) {
	for _, option := range []string{"--config", "--wall", "--theme", "--pictures"} {
		t.Run(option, func(t *testing.T) {
			t.Parallel()
			dir, d := t.TempDir(), newDesktop(t)
			picture, floor := quarters(filepath.Join(dir, "wall.png"), 8, 8, blue), quarters(filepath.Join(t.TempDir(), "floor.png"), 8, 8, green)
			settings := filepath.Join(dir, "config.toml")
			check(os.WriteFile(settings, []byte("wall = 'wall.png'"), 0o644))
			value, slow := map[string]string{"--config": settings, "--theme": dir}[option], picture
			if option == "--config" {
				slow = settings
			}
			release := stall(t, slow)
			xproto.ChangeWindowAttributes(d.Conn, d.Root, xproto.CwBackPixel, []uint32{0xffffff})
			check(xproto.ClearAreaChecked(d.Conn, false, d.Root, 0, 0, 0, 0).Check())

			p := d.raymaze("--saver", option, cmp.Or(value, picture), "--floor", floor, "--maze", "3x3", "--panels", "8")
			eventually(t, "the screen is black", func() bool { return share(d.look(d.screen), black) == 1 })
			eventually(t, "it shows brick, and the floor that did come", func() bool {
				view := d.look(d.screen)
				return share(view, brick) > 0.1 && share(view, like(green)) > 0.01
			})
			release()
			eventually(t, "the late picture shows", func() bool { return share(d.look(d.screen), like(blue)) > 0.02 })
			if said := p.Stderr(); !strings.Contains(said, "slow to read") {
				t.Errorf("said %q", said)
			}
		})
	}
}

func TestASignalEndsEveryJobWhateverItWaitsFor(t *testing.T) {
	d, dir := newDesktop(t), t.TempDir()
	pipe := filepath.Join(dir, "pipe")
	check(syscall.Mkfifo(pipe, 0o644))
	signals := []syscall.Signal{syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP}
	for i, c := range []struct {
		args   string
		status int
	}{
		{"--saver --config", 0}, {"--root --config", 0}, {"--config", 0}, {"--benchmark --config", 1}, {"--print-config --config", 1}, {"--screenshot", 1},
	} {
		p := d.raymaze(append(strings.Fields(c.args), pipe)...)
		eventually(t, "it waits for the pipe", func() bool { return opening(p) })
		check(p.Signal(signals[i%len(signals)]))
		exits(t, p, c.status)
	}

	p := d.saver()
	check(d.Process.Signal(syscall.SIGSTOP))
	defer func() { check(d.Process.Signal(syscall.SIGCONT)) }()
	check(p.Signal(syscall.SIGTERM))
	exits(t, p, 0)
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

func TestNothingIsDrawnBehindABlankedScreenOrAnotherWindow(t *testing.T) {
	t.Parallel()
	for _, compositor := range []bool{false, true} {
		for _, job := range []string{"--saver", "--fullscreen", "--window-id"} {
			d := newDesktop(t)
			if compositor {
				start(t, d.Command("xcompmgr"))
			}
			if job == "--window-id" {
				job += fmt.Sprint("=", must(d.CreateWindow(d.screen)))
			}
			p := d.raymaze(job, "--fps", "0")
			d.awaitMaze(d.screen)

			check(xproto.ForceScreenSaverChecked(d.Conn, xproto.ScreenSaverActive).Check())
			awaitRest(t, p)
			check(xproto.ForceScreenSaverChecked(d.Conn, xproto.ScreenSaverReset).Check())
			d.awaitMaze(d.screen)

			must(d.CreateWindow(image.Rect(400, 0, 640, 480)))
			d.stays(p)
			left := must(d.CreateWindow(leftMonitor))
			awaitRest(t, p)
			check(xproto.DestroyWindowChecked(d.Conn, left).Check())
			d.awaitMaze(leftMonitor)
			p.Stop()
		}
	}
}
