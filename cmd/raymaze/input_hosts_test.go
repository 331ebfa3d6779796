//go:build linux && hosts

package main

import (
	"bytes"
	"image"
	"path/filepath"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"
)

func init() { managers = append(managers, "none", "i3") }

func TestTheSaverCoversNothingUnderAGrabAndLeavesWhenOneBegins(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		e := d.editor()
		for _, device := range []string{"keyboard", "pointer"} {
			e.grab(device)
			d.awaitStill()
			if updates := must(d.Watch(func() { fails(t, d.raymaze("--saver"), 1, "menu") })); len(updates) > 0 {
				t.Errorf("with the %s grabbed, the screen changed", device)
			}
			e.ungrab()
			p := d.saver()
			e.grab(device) // which it could not, if the saver held one
			exits(t, p, 0)
			e.ungrab()
		}
	})
}

func TestAHeldHotkeyStartsOneSaver(t *testing.T) {
	for _, manager := range []string{"openbox", "i3"} {
		d := newDesktop(t).managedBy(manager)
		savers := func() []int { return processes(binary+"\x00--saver\x00--seed", "DISPLAY="+d.Display) }
		d.do("keydown", "F9", "sleep", "1", "keyup", "F9")
		d.awaitMaze(d.screen)
		eventually(t, "one saver is left", func() bool { return len(savers()) == 1 })
		for range 20 {
			d.awaitMaze(d.screen)
		}
		d.do("key", "x")
		eventually(t, "it has left", func() bool { return savers() == nil })
	}
}

func TestAKioskSwallowsInputAndKeepsTheScreenFromBlanking(t *testing.T) {
	t.Parallel()
	d := newDesktop(t).managed()
	e := d.editor()
	xproto.SetScreenSaver(d.Conn, 1, 0, xproto.BlankingPreferred, xproto.ExposuresAllowed)
	p := d.raymaze("--kiosk")
	d.awaitMaze(d.screen)
	d.do("key", "Escape", "q", "click", "1", "mousemove", "9", "9", "sleep", "2") // longer than it takes to blank
	d.stays(p)
	p.Stop()
	exits(t, p, 0)
	if e.typed() != 0 {
		t.Errorf("the editor got %d keys", e.typed())
	}
}

func TestKeysToggleWhatTheySayInBothShows(t *testing.T) {
	t.Parallel()
	for mode, keys := range map[string][][2]string{
		"3d": {{"F1", "F1"}, {"space", "space"}, {"m", "Tab"}},
		"2d": {{"F1", "F1"}},
	} {
		d := newDesktop(t)
		p := d.raymaze("--fullscreen", "--mode", mode, "--speed", "5")
		eventually(t, "the show is under way", func() bool { return share(d.look(d.screen), brick) > 0 })
		d.do("key", "p")
		time.Sleep(4 * time.Second) // the line about F1 and F2 goes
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
		eventually(t, "the finished map shows through "+present, func() bool {
			return bytes.Equal(d.look(d.screen).Pix, want.Pix)
		})
		benchmark := d.Command(binary, "--benchmark", "--frames", "9", "--size", "99x99", "--present", present)
		says(t, string(must(benchmark.Output())), "x11 ("+present+")")
	}
}

func TestHoldingEscEndsAKioskOnlyIfItWasTypedInATerminal(t *testing.T) {
	t.Parallel()
	d := newDesktop(t).managed()
	e := d.editor()
	service := d.raymaze("--kiosk")
	d.awaitMaze(d.screen)
	d.do("keydown", "Escape", "sleep", "4", "keyup", "Escape")
	d.stays(service)
	service.Stop()
	d.awaitUncovered()

	cmd := d.Command("script", "--quiet", "--return", "--command", binary+" --kiosk --seed 1", filepath.Join(t.TempDir(), "log"))
	keyboard := must(cmd.StdinPipe())
	defer func() { _ = keyboard.Close() }()
	typed := start(t, cmd)
	d.awaitMaze(d.screen)
	d.save("-hint")
	d.do("key", "Escape")
	d.stays(typed)
	d.do("keydown", "Escape")
	d.awaitUncovered()
	d.do("sleep", "0.5", "keyup", "Escape") // long enough for it to repeat
	exits(t, typed, 0)
	if n := e.typed(); n != 0 {
		t.Errorf("the editor got %d keys", n)
	}
}
