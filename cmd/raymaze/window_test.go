//go:build linux

package main

import (
	"bytes"
	"image"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"
)

// window returns the id of raymaze's window.
func (d *xDesktop) window() string {
	return d.do("search", "--sync", "--onlyvisible", "--name", "^raymaze$")
}

// middle is where a window of 320x240 opens, less what a title bar may shift it by.
var middle = image.Rect(190, 150, 450, 330)

func TestTheWindowShowsAMovingMazeWithoutGL(t *testing.T) {
	for i, depth := range []int{24, 16, 16} {
		d := newDesktopOfDepth(t, depth)
		p := d.raymaze("--size", "640x480", "--present", []string{"auto", "texture", "direct"}[i])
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
	for _, depth := range []int{8, 30} {
		fails(t, newDesktopOfDepth(t, depth).raymaze(), 1, "24-bit")
	}
}

func TestSignalsEndTheWindowCleanly(t *testing.T) {
	d := newDesktop(t)
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		p := d.raymaze("--fullscreen")
		d.awaitMaze(d.screen)
		check(p.Signal(signal))
		exits(t, p, 0)
	}
}

func TestLosingTheServerEndsWithOneLine(t *testing.T) {
	d := newDesktop(t)
	p := d.raymaze("--fullscreen")
	d.awaitMaze(d.screen)
	check(d.Process.Kill())
	fails(t, p, 1, "X server")
}

func TestF11FillsTheScreenAndGivesItBack(t *testing.T) {
	for _, d := range []*xDesktop{newDesktop(t), newDesktop(t).managed()} {
		d.raymaze("--size", "320x240", "--polyhedra", "0")
		d.awaitMaze(middle)
		d.do("key", "F11")
		d.awaitMaze(d.screen)
		d.do("key", "F11")
		eventually(t, "the window is small again", func() bool { return strings.Contains(d.do("getwindowgeometry", d.window()), "320x240") })
		d.awaitMaze(middle)
	}
}

func TestThePictureFollowsAResize(t *testing.T) {
	d := newDesktop(t)
	d.raymaze("--size", "320x240")
	d.do("windowmove", d.window(), "0", "0", "windowsize", d.window(), "601", "333")
	d.awaitMaze(image.Rect(0, 0, 601, 333))
}

func TestAMinimisedWindowStandsStill(t *testing.T) {
	d := newDesktop(t).managed()
	p := d.raymaze("--size", "320x240", "--fps", "0")
	d.awaitMaze(middle)
	window := d.window()
	d.do("windowminimize", "--sync", window)
	awaitRest(t, p)
	d.do("windowactivate", window)
	d.awaitMaze(middle)
}

func TestKeysToggleWhatTheySayInBothShows(t *testing.T) {
	for mode, keys := range map[string][][2]string{
		"3d": {{"F1", "F1"}, {"space", "space"}, {"m", "Tab"}},
		"2d": {{"F1", "F1"}},
	} {
		d := newDesktop(t)
		p := d.raymaze("--fullscreen", "--mode", mode, "--speed", "5")
		eventually(t, "the show is under way", func() bool { return share(d.look(d.screen), brick) > 0 })
		d.do("key", "p")
		paused := d.awaitStill()
		for _, pair := range keys {
			d.do("key", pair[0])
			d.awaitChange(d.screen, paused)
			d.do("key", pair[1])
			eventually(t, pair[1]+" puts the picture back", func() bool { return bytes.Equal(d.look(d.screen).Pix, paused.Pix) })
		}
		for _, key := range []string{"plus", "minus"} { // the speed shows for a moment
			d.do("key", key)
			d.awaitChange(d.screen, paused)
			d.awaitStill()
		}
		d.do("key", "p")
		d.awaitChange(d.screen, paused)
		d.do("key", "q")
		exits(t, p, 0)
	}
}

func TestQQuitsOnAFrenchKeyboard(t *testing.T) {
	d := newDesktop(t)
	check(d.Command("setxkbmap", "fr").Run())
	p := d.raymaze("--fullscreen")
	d.awaitMaze(d.screen)
	d.do("key", "38") // the code of the key that is A in the US
	exits(t, p, 0)
}

func TestSteeringHoldsTheExplorerUntilTheKeysAreLeftAlone(t *testing.T) {
	d := newDesktop(t)
	d.raymaze("--fullscreen", "--speed", "4", "--rats", "0", "--polyhedra", "0")
	d.awaitMaze(d.screen)
	held := func(keys ...string) (view *image.RGBA) {
		eventually(t, "the camera stands", func() bool {
			d.do(append([]string{"key"}, keys...)...)
			keys = []string{"shift"}
			view = d.look(d.screen)
			time.Sleep(300 * time.Millisecond)
			return bytes.Equal(view.Pix, d.look(d.screen).Pix)
		})
		return view
	}
	before, turned := held("Left"), held("d")
	if bytes.Equal(before.Pix, turned.Pix) {
		t.Error("D did not turn the camera")
	}
	d.awaitChange(d.screen, turned)
}

func TestBothWaysOfPresentingShowTheSamePicture(t *testing.T) {
	want := screenshot(t, "--mode", "2d", "--maze", "2x1", "--size", "640x480", "--at", "1")
	for _, present := range []string{"texture", "direct"} {
		d := newDesktop(t)
		d.raymaze("--mode", "2d", "--maze", "2x1", "--size", "640x480", "--present", present)
		eventually(t, "the finished map shows through "+present, func() bool { return bytes.Equal(d.look(d.screen).Pix, want.Pix) })
		says(t, string(must(d.Command(binary, "--benchmark", "--frames", "9", "--size", "99x99", "--present", present).Output())), "x11 ("+present+")")
	}
}

func TestTheBenchmarkRunsOnScreen(t *testing.T) {
	d := newDesktop(t)
	cmd, stdout := d.Command(binary, "--benchmark", "--frames", "30", "--size", "640x480", "--json"), &strings.Builder{}
	cmd.Stdout = stdout
	updates := must(d.Watch(func() { exits(t, start(t, cmd), 0) }))
	if !strings.Contains(stdout.String(), `"output":"x11"`) || len(updates) < 30 {
		t.Errorf("%d updates reached the screen, and it reported %s", len(updates), stdout)
	}
}
