//go:build linux

package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"raymaze/cmd/internal/dev/rig"
)

// A login is a user's desktop of any kind. The tests in this file are run on each.
type login struct {
	*account
	t        *testing.T
	server   *rig.Process
	monitors []image.Rectangle
	look     func() *image.RGBA // at all of them
	key      func()             // presses one
	press    func(code uint32)  // presses the one with that Linux input code; nil on sway
}

func decode(encoded []byte) *image.RGBA {
	img := must(png.Decode(bytes.NewReader(encoded)))
	return crop(img, img.Bounds())
}

func crop(img image.Image, r image.Rectangle) *image.RGBA {
	part := image.NewRGBA(image.Rectangle{Max: r.Size()})
	draw.Draw(part, part.Rect, img, r.Min, draw.Src)
	return part
}

func (l *login) run(name string, args ...string) string {
	l.t.Helper()
	cmd, said := l.command(name, args...), &strings.Builder{}
	cmd.Stderr = said
	printed, err := cmd.Output()
	if err != nil {
		l.t.Fatalf("%s %v: %v: %s%s", name, args, err, printed, said)
	}
	return string(printed)
}

func (l *login) start(args ...string) *rig.Process {
	p := start(l.t, l.command(l.raymaze, append([]string{"--seed", "1", "--speed", "2"}, args...)...))
	l.t.Cleanup(func() {
		if l.t.Failed() {
			_, ended := p.Exited(0)
			l.t.Logf("%v had ended: %v, and said %q", args, ended, p.Stderr())
		}
	})
	return p
}

// awaitMaze waits until each of those parts of the layout, or else each monitor, is filled with the maze, moving.
func (l *login) awaitMaze(parts ...image.Rectangle) {
	l.t.Helper()
	if parts == nil {
		parts = l.monitors
	}
	first := map[image.Rectangle]*image.RGBA{}
	waiting := slices.Clone(parts)
	eventually(l.t, fmt.Sprint("a moving maze shows in ", parts), func() bool {
		view := l.look()
		save(l.t, "", view)
		waiting = slices.DeleteFunc(waiting, func(part image.Rectangle) (moved bool) {
			now := crop(view, part)
			if !showsMaze(now) {
				return false
			}
			if first[part] == nil {
				first[part] = now
			}
			return !bytes.Equal(now.Pix, first[part].Pix)
		})
		return len(waiting) == 0
	})
}

func (l *login) stays(p *rig.Process) {
	l.t.Helper()
	drawsOn(l.t, p, 10, l.look)
}

// idleSavers returns the ids of the savers that --idle has started.
func (l *login) idleSavers() []int { return processes(l.raymaze+"\x00--saver", "") }

// awaitNoIdleSaver requires that none comes in that time.
func (l *login) awaitNoIdleSaver(d time.Duration) {
	l.t.Helper()
	eventually(l.t, "the saver has gone", func() bool { return l.idleSavers() == nil })
	for start := time.Now(); time.Since(start) < d; time.Sleep(20 * time.Millisecond) {
		if l.idleSavers() != nil {
			l.t.Fatal("the saver came")
		}
	}
}

var glLibrary = regexp.MustCompile(`lib(GL|EGL|LLVM|vulkan)\S*|\S*_dri\.so`)

func (l *login) testTheSaverCoversEachMonitorWithoutGLUntilAKey() {
	p := l.start("--saver")
	l.awaitMaze()
	l.stays(p)
	exits(l.t, l.start("--saver"), 0)
	if library := glLibrary.FindString(p.Proc("maps")); library != "" {
		l.t.Errorf("%s is loaded", library)
	}
	frames := 0.0
	for _, m := range l.monitors {
		frames += float64(4*m.Dx()*m.Dy()) / (1 << 20)
	}
	if p.MiB("RssShmem") > 3.1*frames {
		l.t.Error("it shares more than three frames on each monitor")
	}
	l.key()
	if said := exits(l.t, p, 0); said != "" {
		l.t.Errorf("it said %q", said)
	}
}

// The kiosk stands for a video player: it inhibits idling in the desktop's own way.
func (l *login) testIdleFiresButNotUnderAnInhibitorAndEndsWithTheLogin() {
	l.write(".config/raymaze/config.toml", "idle-after = 9999")
	idle := l.start("--idle")
	l.awaitNoIdleSaver(time.Second)
	exits(l.t, l.start("--idle"), 0)
	l.write(".config/raymaze/config.toml", "idle-after = 2")
	l.awaitMaze()
	check(syscall.Kill(l.idleSavers()[0], syscall.SIGKILL))
	l.awaitNoIdleSaver(0)
	l.awaitMaze()
	l.key()
	l.awaitNoIdleSaver(0)

	kiosk := l.start("--kiosk", "--mode", "2d")
	l.awaitNoIdleSaver(5 * time.Second)
	l.key()
	l.stays(kiosk)
	kiosk.Stop()
	l.awaitMaze()

	if idle.MiB("VmHWM") >= 20 {
		l.t.Error("waiting takes 20 MiB or more")
	}
	l.server.Stop()
	exits(l.t, idle, 0)
	l.awaitNoIdleSaver(0)
}

// login is a user of an X server.
func (d *xDesktop) login(env ...string) *login {
	return d.loginAs(newAccount(d.t, append(env, "DISPLAY="+d.Display)...))
}

func (d *xDesktop) loginAs(a *account) *login {
	const xkbOffset = 8
	return &login{
		account:  a,
		t:        d.t,
		server:   d.Process,
		monitors: []image.Rectangle{d.screen},
		look:     func() *image.RGBA { return d.look(d.screen) },
		key:      func() { d.do("key", "x") },
		press:    func(code uint32) { d.do("key", fmt.Sprint(code+xkbOffset)) },
	}
}
