//go:build linux

package main

import (
	"fmt"
	"image"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// managers has a stacking window manager. The tests of hosts add a tiling one, and none.
var managers = []string{"openbox"}

func underEachManager(t *testing.T, test func(*testing.T, *xDesktop)) {
	t.Parallel()
	for _, manager := range managers {
		t.Run(manager, func(t *testing.T) { test(t, newDesktop(t).managedBy(manager)) })
	}
}

// An editor is another program's window, which counts the keys that it is sent.
type editor struct {
	conn   *xgb.Conn
	window xproto.Window
	keys   int
}

// editor opens one. It takes the focus, whether or not a window manager gives it that.
func (d *xDesktop) editor() *editor {
	client := *d.Server
	client.Conn = must(xgb.NewConnDisplay(d.Display))
	d.t.Cleanup(client.Conn.Close)
	e := &editor{conn: client.Conn, window: must(client.CreateWindow(image.Rect(10, 10, 110, 110)))}
	xproto.ChangeWindowAttributes(e.conn, e.window, xproto.CwEventMask, []uint32{xproto.EventMaskKeyPress})
	eventually(d.t, "the editor takes the focus", func() bool {
		return xproto.SetInputFocusChecked(e.conn, xproto.InputFocusNone, e.window, xproto.TimeCurrentTime).Check() == nil
	})
	return e
}

func (e *editor) focused() bool { return must(xproto.GetInputFocus(e.conn).Reply()).Focus == e.window }

// typed is the number of keys so far.
func (e *editor) typed() int {
	e.conn.Sync()
	for event, _ := e.conn.PollForEvent(); event != nil; event, _ = e.conn.PollForEvent() {
		if _, ok := event.(xproto.KeyPressEvent); ok {
			e.keys++
		}
	}
	return e.keys
}

// grab takes the keyboard or the pointer, as a menu or a lock does.
func (e *editor) grab(device string) {
	const async = xproto.GrabModeAsync
	var status byte
	if device == "keyboard" {
		status = must(xproto.GrabKeyboard(e.conn, false, e.window, 0, async, async).Reply()).Status
	} else {
		status = must(xproto.GrabPointer(e.conn, false, e.window, 0, async, async, 0, 0, 0).Reply()).Status
	}
	if status != xproto.GrabStatusSuccess {
		panic("another program holds the " + device)
	}
}

func (e *editor) ungrab() {
	xproto.UngrabKeyboard(e.conn, 0)
	xproto.UngrabPointer(e.conn, 0)
	e.conn.Sync()
}

func (d *xDesktop) awaitUncovered() {
	d.t.Helper()
	eventually(d.t, "the maze has gone", func() bool { return share(d.look(d.screen), brick) < 0.01 })
}

func TestTheSaverLeavesOnInput(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		slowMove := strings.Repeat("mousemove_relative 1 0 sleep 0.02 ", 14)
		for _, input := range []string{"key x", "key shift", "click 1", "click 4", "mousemove 100 100", slowMove} {
			p := d.saver()
			d.do(strings.Fields(input)...)
			exits(t, p, 0)
		}
	})
}

func TestTheSaverStaysThroughJitterAndLeavesThePointerAlone(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		before := d.do("mousemove", "300", "200", "getmouselocation")
		p := d.saver()
		d.do(strings.Fields(strings.Repeat("mousemove_relative 3 2 mousemove_relative -- -3 -2 ", 20))...)
		d.stays(p)
		if after := d.do("getmouselocation"); after[:len("x:300 y:200")] != before[:len("x:300 y:200")] {
			t.Errorf("the pointer went from %s to %s", before, after)
		}
	})
}

func TestTheSaverStaysThroughTheKeyThatLaunchedIt(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		for _, key := range []string{"Return", "super+l"} {
			d.do("keydown", key)
			p := d.saver()
			d.do("keyup", key)
			d.stays(p)
			d.do("key", key)
			exits(t, p, 0)
		}
	})
}

func TestAHeldKeyEndsTheSaverWithoutReachingTheWindowBeneathWhichThenHasTheFocus(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		e := d.editor()
		p := d.saver()
		d.do("keydown", "Return")
		d.awaitUncovered()
		d.do("sleep", "0.5", "keyup", "Return") // long enough for it to repeat
		exits(t, p, 0)
		if n := e.typed(); n != 0 {
			t.Errorf("the editor got %d keys", n)
		}
		d.do("key", "x")
		eventually(t, "the editor gets the next key", func() bool { return e.typed() == 1 })
	})
}

func TestAWindowThatOpensUnderTheSaverGetsNoKeys(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		p := d.saver()
		e := d.editor()
		d.stays(p)
		d.awaitMaze(d.screen)
		d.do("key", "x")
		exits(t, p, 0)
		eventually(t, "the editor has the focus", e.focused)
		if n := e.typed(); n != 0 {
			t.Errorf("the editor got %d keys", n)
		}
	})
}

func TestASecondSaverLeavesAtOnceButAHostMayRunSeveral(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	first := d.saver()
	if said := exits(t, d.raymaze("--saver"), 0); said != "" {
		t.Errorf("the second said %q", said)
	}
	d.stays(first)
	first.Stop()
	for _, area := range []image.Rectangle{leftMonitor, rightMonitor} {
		d.raymaze("--window-id", fmt.Sprint(must(d.CreateWindow(area))))
	}
	d.awaitMaze(leftMonitor)
	d.awaitMaze(rightMonitor)
}

var mediaKeys = []string{
	"XF86AudioRaiseVolume", "XF86AudioLowerVolume", "XF86AudioMute", "XF86AudioMicMute",
	"XF86MonBrightnessUp", "XF86MonBrightnessDown", "XF86AudioPlay", "XF86AudioNext", "XF86AudioPrev",
}

// hotkey grabs a key as a desktop does, and returns how often it has been pressed.
func (d *xDesktop) hotkey(code xproto.Keycode) (presses func() int) {
	desktop := &editor{conn: must(xgb.NewConnDisplay(d.Display))}
	d.t.Cleanup(desktop.conn.Close)
	const async = xproto.GrabModeAsync
	check(xproto.GrabKeyChecked(desktop.conn, false, d.Root, xproto.ModMaskAny, code, async, async).Check())
	return desktop.typed
}

func TestMediaKeysDoTheirJobAndLeaveTheSaverUpButOtherHotkeysEndIt(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		const volumeUp, f8 = 123, 74
		louder := d.hotkey(volumeUp)
		d.hotkey(f8)
		p := d.saver()
		d.do(append([]string{"key", "--delay", "0"}, mediaKeys...)...) // with no time between down and up, as on a laptop
		d.stays(p)
		if n := louder(); n != 1 {
			t.Errorf("the desktop got the volume key %d times", n)
		}
		d.do("keydown", fmt.Sprint(volumeUp), "sleep", "0.9", "keyup", fmt.Sprint(volumeUp))
		d.stays(p)
		eventually(t, "another hotkey ends it", func() bool {
			d.do("key", "F8")
			_, ended := p.Exited(0)
			return ended
		})
	})
}
