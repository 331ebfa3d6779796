//go:build linux

package main

import (
	"image"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb/xproto"
)

// window returns the id of raymaze's window. A search fails if any window goes while it is under way.
func (d *xDesktop) window() string {
	var found []byte
	eventually(d.t, "there is a window", func() bool {
		found, _ = d.Command("xdotool", "search", "--onlyvisible", "--name", "^raymaze$").Output()
		return len(found) > 0
	})
	return strings.TrimSpace(string(found))
}

// middle is where a window of 320x240 opens, less what a title bar may shift it by.
var middle = image.Rect(190, 150, 450, 330)

func TestTheWindowShowsAMovingMazeWithoutGL(t *testing.T) {
	t.Parallel()
	for present, depth := range map[string]int{"auto": 24, "texture": 16, "direct": 16} {
		d := newDesktopOfDepth(t, depth)
		p := d.raymaze("--size", "640x480", "--present", present)
		d.awaitMaze(d.screen)
		if library := glLibrary.FindString(p.Proc("maps")); library != "" {
			t.Errorf("at depth %d, %s is loaded", depth, library)
		}
		if sdl := os.Getenv("RAYMAZE_TEST_SDL"); !strings.Contains(p.Proc("maps"), sdl+"/libSDL2") {
			t.Errorf("the SDL in %q is not loaded", sdl)
		}
		d.do("key", "Escape")
		if said := exits(t, p, 0); said != "" {
			t.Errorf("said %q", said)
		}
	}
}

func TestADisplayOfUnusualDepthIsNamedAsTheCause(t *testing.T) {
	t.Parallel()
	for _, depth := range []int{8, 30} {
		fails(t, newDesktopOfDepth(t, depth).raymaze(), 1, "24-bit")
	}
}

func TestSignalsEndTheWindowCleanly(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		p := d.raymaze("--fullscreen")
		d.awaitMaze(d.screen)
		check(p.Signal(signal))
		exits(t, p, 0)
	}
}

func TestLosingTheServerEndsWithOneLine(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	p := d.raymaze("--fullscreen")
	d.awaitMaze(d.screen)
	check(d.Process.Kill())
	fails(t, p, 1, "X server")
}

func TestF11FillsTheScreenAndGivesItBack(t *testing.T) {
	t.Parallel()
	for _, d := range []*xDesktop{newDesktop(t), newDesktop(t).managed()} {
		d.raymaze("--size", "320x240", "--polyhedra", "0")
		d.awaitMaze(middle)
		d.do("key", "F11")
		d.awaitMaze(d.screen)
		d.do("key", "F11")
		eventually(t, "the window is small again", func() bool {
			return strings.Contains(d.do("getwindowgeometry", d.window()), "320x240")
		})
		d.awaitMaze(middle)
	}
}

func TestThePictureFollowsAResize(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.raymaze("--size", "320x240")
	d.do("windowmove", d.window(), "0", "0", "windowsize", d.window(), "601", "333")
	d.awaitMaze(image.Rect(0, 0, 601, 333))
}

func TestAMinimisedWindowStandsStill(t *testing.T) {
	t.Parallel()
	d := newDesktop(t).managed()
	p := d.raymaze("--size", "320x240", "--fps", "0")
	d.awaitMaze(middle)
	window := d.window()
	d.do("windowminimize", "--sync", window)
	awaitRest(t, p)
	d.do("windowactivate", window)
	d.awaitMaze(middle)
}

func TestTheBenchmarkRunsOnScreen(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	cmd := d.Command(binary, "--benchmark", "--frames", "30", "--size", "640x480", "--json")
	stdout := &strings.Builder{}
	cmd.Stdout = stdout
	updates := must(d.Watch(func() { exits(t, start(t, cmd), 0) }))
	if !strings.Contains(stdout.String(), `"output":"x11"`) || len(updates) < 30 {
		t.Errorf("%d updates reached the screen, and it reported %s", len(updates), stdout)
	}
}

func TestTheWindowFitsASmallScreenWithItsTitleBarAndAPanel(t *testing.T) {
	t.Parallel()
	d := newDesktopOfSize(t, image.Pt(1366, 768)).managed()
	d.raymaze()
	id := xproto.Window(must(strconv.Atoi(d.window())))
	const titleBar, panel = 37, 48 // GNOME's and Windows'
	height := must(xproto.GetGeometry(d.Conn, xproto.Drawable(id)).Reply()).Height
	if height < 600 || height > 768-titleBar-panel {
		t.Errorf("it is %d high", height)
	}
	d.awaitMaze(image.Rect(400, 200, 900, 600))
	d.save("")
}
