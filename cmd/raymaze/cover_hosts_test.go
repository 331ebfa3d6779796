//go:build linux && hosts

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/jezek/xgb/screensaver"
	"github.com/jezek/xgb/xfixes"
	"github.com/jezek/xgb/xproto"
)

func TestTheSaverFollowsWhatXrandrDoes(t *testing.T) {
	portrait := image.Rect(0, 0, 480, 800)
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
			{"--output DUMMY0 --mode portrait", []image.Rectangle{portrait}}, // which moves the pointer
			{"--output DUMMY1 --mode 640x480 --right-of DUMMY0", []image.Rectangle{portrait, image.Rect(480, 0, 1120, 480)}},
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

func TestASaverCoversAtOnceAndDoesWithoutAFileUntilItComes(t *testing.T) {
	for _, option := range []string{"--config", "--wall", "--theme", "--pictures"} {
		t.Run(option, func(t *testing.T) {
			t.Parallel()
			d := newDesktop(t)
			dir := t.TempDir()
			picture := quarters(filepath.Join(dir, "wall.png"), 8, 8, blue)
			floor := quarters(filepath.Join(t.TempDir(), "floor.png"), 8, 8, green)
			settings := filepath.Join(dir, "config.toml")
			check(os.WriteFile(settings, []byte("wall = 'wall.png'"), 0o644))
			value, slow := picture, picture
			switch option {
			case "--config":
				value, slow = settings, settings
			case "--theme":
				value = dir
			}
			release := stall(t, slow)
			xproto.ChangeWindowAttributes(d.Conn, d.Root, xproto.CwBackPixel, []uint32{0xffffff})
			check(xproto.ClearAreaChecked(d.Conn, false, d.Root, 0, 0, 0, 0).Check())

			p := d.raymaze("--saver", option, value, "--floor", floor, "--maze", "3x3", "--panels", "8")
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
		{"--saver --config", 0},
		{"--root --config", 0},
		{"--config", 0},
		{"--benchmark --config", 1},
		{"--print-config --config", 1},
		{"--screenshot", 1},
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

func TestTheSaverHidesTheCursorAndLetsTheDisplaySleep(t *testing.T) {
	d := newDesktop(t)
	xproto.SetScreenSaver(d.Conn, 2, 0, xproto.BlankingPreferred, xproto.ExposuresAllowed)
	p := d.raymaze("--saver", "--speed", "4")
	d.awaitMaze(d.screen)
	check(xfixes.Init(d.Conn))
	must(xfixes.QueryVersion(d.Conn, 4, 0).Reply())
	for _, pixel := range must(xfixes.GetCursorImage(d.Conn).Reply()).CursorImage {
		if pixel != 0 {
			t.Fatal("the cursor shows")
		}
	}
	check(screensaver.Init(d.Conn))
	eventually(t, "the server blanks the screen", func() bool {
		return must(screensaver.QueryInfo(d.Conn, xproto.Drawable(d.Root)).Reply()).State == screensaver.StateOn
	})
	if _, ended := p.Exited(0); ended {
		t.Error("it left")
	}
}

func TestAnEmbeddedShowCarriesOnFromWhereItWasStopped(t *testing.T) {
	d := newDesktop(t)
	p := d.raymaze("--root", "--mode", "2d", "--speed", "3")
	mapped := func() float64 { return 1 - share(d.look(d.screen), black) }
	eventually(t, "it draws", func() bool { return mapped() > 0 })
	check(p.Signal(syscall.SIGSTOP))
	d.awaitStill()
	time.Sleep(2 * time.Second) // the length of the stop
	// Catching up would redraw all the cells of those seconds in one frame.
	updates := must(d.Watch(func() {
		before := d.look(d.screen)
		check(p.Signal(syscall.SIGCONT))
		d.awaitChange(d.screen, before)
	}))
	if cell := 22; updates[0].Pixels > 6*cell*6*cell {
		t.Errorf("the first frame after the stop changed %d pixels", updates[0].Pixels)
	}
}

func TestOnX11IdleFiresButNotUnderAnInhibitorAndEndsWithTheLogin(t *testing.T) {
	t.Parallel()
	newDesktop(t).managed().login().testIdleFiresButNotUnderAnInhibitorAndEndsWithTheLogin()
}
