//go:build linux

package main

import (
	"image"
	"testing"

	"github.com/jezek/xgb/xproto"
)

func TestAWallpaperLiesBehindWindowsTakesNoInputAndRestsWhileCovered(t *testing.T) {
	underEachManager(t, func(t *testing.T, d *xDesktop) {
		e := d.editor()
		p := d.raymaze("--wallpaper", "--fps", "0")
		xproto.DestroyWindow(e.conn, e.window)
		d.awaitMaze(d.screen)
		d.requireClicksToMiss()

		e = d.editor()
		eventually(t, "the editor is in front", func() bool { return share(d.look(d.screen), black) > 0.02 })
		d.do("key", "q")
		eventually(t, "the editor gets the key", func() bool { return e.typed() == 1 })
		cover := must(d.CreateWindow(d.screen))
		d.fullscreen(cover)
		awaitRest(t, p)
		xproto.DestroyWindow(d.Conn, cover)
		xproto.DestroyWindow(e.conn, e.window)
		d.awaitMaze(image.Rect(300, 200, 640, 480))
	})
}

// requireClicksToMiss looks at which window the server says that the pointer is in.
func (d *xDesktop) requireClicksToMiss() {
	d.do("mousemove", "600", "400", "click", "1")
	for w := d.Root; w != 0; w = must(xproto.QueryPointer(d.Conn, w).Reply()).Child {
		name := must(xproto.GetProperty(d.Conn, false, w, xproto.AtomWmName, xproto.AtomAny, 0, 9).Reply())
		if string(name.Value) == "raymaze" {
			d.t.Error("the pointer is in the wallpaper")
		}
	}
}

// fullscreen asks the window manager for that, if there is one.
func (d *xDesktop) fullscreen(w xproto.Window) {
	atom := func(name string) xproto.Atom {
		return must(xproto.InternAtom(d.Conn, false, uint16(len(name)), name).Reply()).Atom
	}
	eventually(d.t, "the window shows", func() bool {
		return must(xproto.GetWindowAttributes(d.Conn, w).Reply()).MapState == xproto.MapStateViewable
	})
	message := xproto.ClientMessageEvent{
		Format: 32, Window: w, Type: atom("_NET_WM_STATE"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{1, uint32(atom("_NET_WM_STATE_FULLSCREEN")), 0, 0, 0}),
	}
	xproto.SendEvent(d.Conn, false, d.Root, xproto.EventMaskSubstructureRedirect, string(message.Bytes()))
}

func (l *login) testASecondWallpaperReplacesTheFirst() {
	first := l.start("--wallpaper")
	l.awaitMaze()
	second := l.start("--wallpaper")
	if said := exits(l.t, first, 0); said != "" {
		l.t.Errorf("the first said %q", said)
	}
	l.awaitMaze()
	l.start("--wallpaper")
	exits(l.t, second, 0)
}

func TestASecondWallpaperReplacesTheFirst(t *testing.T) {
	t.Parallel()
	newDesktop(t).managed().login().testASecondWallpaperReplacesTheFirst()
}
