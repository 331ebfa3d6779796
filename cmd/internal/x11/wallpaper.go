//go:build !windows

package x11

import (
	"image"
	"math"
	"slices"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/shape"
	"github.com/jezek/xgb/xproto"
)

const (
	desktopType   = "_NET_WM_WINDOW_TYPE_DESKTOP"
	wallpaperMark = "_RAYMAZE_WALLPAPER"
)

// CreateWallpaper maps a black window that takes no input, behind all but the desktop's own.
// A window manager that knows of desktop windows is asked to keep it there. Under one that
// does not, as under none, it is override-redirect.
func (c *Conn) CreateWallpaper(bounds image.Rectangle) (xproto.Window, error) {
	managed := c.managesDesktops()
	overrideRedirect := uint32(1)
	if managed {
		overrideRedirect = 0
	}
	w := c.create(bounds, xproto.WindowClassInputOutput, xproto.CwBackPixel|xproto.CwOverrideRedirect, 0, overrideRedirect)
	if c.hasShape {
		shape.Rectangles(c.Conn, shape.SoSet, shape.SkInput, 0, w, 0, 0, nil)
	}
	// ICCCM's hints are records whose first field says which of the others count.
	const inputHint, userPositionAndSize = 1, 3
	noFocus := [9]uint32{inputHint}
	placed := [18]uint32{userPositionAndSize}
	c.setNumbers(w, "WM_HINTS", xproto.AtomWmHints, noFocus[:]...)
	c.setNumbers(w, "WM_NORMAL_HINTS", xproto.AtomWmSizeHints, placed[:]...)
	c.setNumbers(w, "_NET_WM_WINDOW_TYPE", xproto.AtomAtom, uint32(c.Atom(desktopType)))
	c.setNumbers(w, "_NET_WM_DESKTOP", xproto.AtomCardinal, math.MaxUint32) // every workspace
	c.setNumbers(w, wallpaperMark, xproto.AtomCardinal, 1)
	if !managed {
		c.lower(w)
	}
	return w, c.show(w)
}

func (c *Conn) managesDesktops() bool {
	return c.HasWindowManager() && slices.Contains(c.Numbers(c.Root, "_NET_SUPPORTED"), uint32(c.Atom(desktopType)))
}

// KeepWallpapers puts them back over another program's desktop window, which a click on it
// may have raised, or else under all that a window manager without desktops has lowered.
func (c *Conn) KeepWallpapers(ours []xproto.Window) {
	if c.managesDesktops() {
		c.keepOverDesktops(ours)
	} else {
		c.keepLowest(ours)
	}
}

func (c *Conn) keepLowest(ours []xproto.Window) {
	tree, err := xproto.QueryTree(c.Conn, c.Root).Reply()
	if err != nil {
		return
	}
	for _, w := range ours {
		place := slices.Index(tree.Children, w) // from the bottom up
		if place > 0 && slices.ContainsFunc(tree.Children[:place], c.notWallpaper) {
			c.lower(w)
		}
	}
}

func (c *Conn) lower(w xproto.Window) {
	xproto.ConfigureWindow(c.Conn, w, xproto.ConfigWindowStackMode, []uint32{xproto.StackModeBelow})
}

func (c *Conn) keepOverDesktops(ours []xproto.Window) {
	var below []xproto.Window
	for _, id := range c.Numbers(c.Root, "_NET_CLIENT_LIST_STACKING") { // from the bottom up
		switch w := xproto.Window(id); {
		case slices.Contains(ours, w):
			below = append(below, w)
		case !slices.Contains(c.Numbers(w, "_NET_WM_WINDOW_TYPE"), uint32(c.Atom(desktopType))):
			return
		case c.notWallpaper(w):
			for _, hidden := range below {
				c.restack(hidden, w)
			}
			below = nil
		}
	}
}

// notWallpaper keeps two of us from fighting over a place.
func (c *Conn) notWallpaper(w xproto.Window) bool { return c.Numbers(w, wallpaperMark) == nil }

// restack asks the window manager to put w just above sibling. It asks as a pager, which is not refused.
func (c *Conn) restack(w, sibling xproto.Window) {
	if c.managerName() == "Xfwm4" { // it restacks no desktop window, but puts a new one above the rest
		xproto.UnmapWindow(c.Conn, w)
		xproto.MapWindow(c.Conn, w)
		return
	}
	const pager = 2
	message := xproto.ClientMessageEvent{
		Format: 32, Window: w, Type: c.Atom("_NET_RESTACK_WINDOW"),
		Data: xproto.ClientMessageDataUnionData32New([]uint32{pager, uint32(sibling), xproto.StackModeAbove, 0, 0}),
	}
	const toManager = xproto.EventMaskSubstructureRedirect | xproto.EventMaskSubstructureNotify
	xproto.SendEvent(c.Conn, false, c.Root, toManager, string(message.Bytes()))
}

func (c *Conn) managerName() string {
	for _, w := range c.Numbers(c.Root, "_NET_SUPPORTING_WM_CHECK") {
		name, err := xproto.GetProperty(c.Conn, false, xproto.Window(w), c.Atom("_NET_WM_NAME"), xproto.AtomAny, 0, 16).Reply()
		if err == nil {
			return string(name.Value)
		}
	}
	return ""
}

func (c *Conn) setNumbers(w xproto.Window, property string, kind xproto.Atom, values ...uint32) {
	data := make([]byte, 4*len(values))
	for i, value := range values {
		xgb.Put32(data[4*i:], value)
	}
	xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, w, c.Atom(property), kind, 32, uint32(len(values)), data)
}
