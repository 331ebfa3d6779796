//go:build !windows

package x11

import (
	"fmt"
	"image"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// Atom returns the atom with that name.
func (c *Conn) Atom(name string) xproto.Atom {
	if _, known := c.atoms[name]; !known {
		if reply, err := xproto.InternAtom(c.Conn, false, uint16(len(name)), name).Reply(); err == nil {
			c.atoms[name] = reply.Atom
		}
	}
	return c.atoms[name]
}

// Numbers returns a property that is a list of 32-bit values, or nothing.
func (c *Conn) Numbers(w xproto.Window, property string) (values []uint32) {
	reply, err := xproto.GetProperty(c.Conn, false, w, c.Atom(property), xproto.AtomAny, 0, 1024).Reply()
	if err != nil || reply.Format != 32 {
		return nil
	}
	for i := range reply.ValueLen {
		values = append(values, xgb.Get32(reply.Value[4*i:]))
	}
	return values
}

// HasWindowManager reports whether one is running.
func (c *Conn) HasWindowManager() bool {
	root, err := xproto.GetWindowAttributes(c.Conn, c.Root).Reply()
	return err == nil && root.AllEventMasks&xproto.EventMaskSubstructureRedirect != 0
}

// Listen adds to the events that this connection gets from a window.
func (c *Conn) Listen(w xproto.Window, mask uint32) {
	if now, err := xproto.GetWindowAttributes(c.Conn, w).Reply(); err == nil && now.YourEventMask&mask != mask {
		xproto.ChangeWindowAttributes(c.Conn, w, xproto.CwEventMask, []uint32{now.YourEventMask | mask})
	}
}

// Depth is a window's bits to a pixel. It is 0 for one that has no pixels, or does not exist.
func (c *Conn) Depth(w xproto.Window) int {
	if geometry, err := xproto.GetGeometry(c.Conn, xproto.Drawable(w)).Reply(); err == nil {
		return int(geometry.Depth)
	}
	return 0
}

// Bounds is where a window's inside is. It is empty if the window does not exist.
func (c *Conn) Bounds(w xproto.Window) image.Rectangle {
	placing := xproto.TranslateCoordinates(c.Conn, w, c.Root, 0, 0)
	geometry, err := xproto.GetGeometry(c.Conn, xproto.Drawable(w)).Reply()
	if err != nil {
		return image.Rectangle{}
	}
	origin, err := placing.Reply()
	if err != nil {
		return image.Rectangle{}
	}
	return rectangle(origin.DstX, origin.DstY, geometry.Width, geometry.Height)
}

func rectangle(x, y int16, width, height uint16) image.Rectangle {
	return image.Rect(0, 0, int(width), int(height)).Add(image.Pt(int(x), int(y)))
}

// CreateCover maps a black window with no cursor over all others. It is override-redirect,
// so every window manager, or none, gives it the same place, and adds no frame to shift it.
func (c *Conn) CreateCover(bounds image.Rectangle) (xproto.Window, error) {
	const input = xproto.EventMaskButtonPress | xproto.EventMaskPointerMotion |
		xproto.EventMaskEnterWindow | xproto.EventMaskLeaveWindow
	cursor := c.emptyCursor()
	defer xproto.FreeCursor(c.Conn, cursor)
	w := c.create(bounds, xproto.WindowClassInputOutput,
		xproto.CwBackPixel|xproto.CwOverrideRedirect|xproto.CwEventMask|xproto.CwCursor, 0, 1, input, uint32(cursor))
	return w, c.show(w)
}

// create makes an unmapped child of the root. There is a value for each bit of mask.
func (c *Conn) create(r image.Rectangle, class uint16, mask uint32, values ...uint32) xproto.Window {
	w, _ := xproto.NewWindowId(c.Conn) // a connection has millions
	x, y := int16(r.Min.X), int16(r.Min.Y)
	xproto.CreateWindow(c.Conn, 0, w, c.Root, x, y, uint16(r.Dx()), uint16(r.Dy()), 0, class, 0, mask, values)
	return w
}

// show names a window and maps it.
func (c *Conn) show(w xproto.Window) error {
	c.setText(w, xproto.AtomWmName, "raymaze")
	c.setText(w, xproto.AtomWmClass, "raymaze\x00raymaze\x00")
	if err := xproto.MapWindowChecked(c.Conn, w).Check(); err != nil {
		return fmt.Errorf("cannot open a window: %w", err)
	}
	return nil
}

func (c *Conn) setText(w xproto.Window, property xproto.Atom, text string) {
	xproto.ChangeProperty(c.Conn, xproto.PropModeReplace, w, property, xproto.AtomString, 8, uint32(len(text)), []byte(text))
}

func (c *Conn) emptyCursor() xproto.Cursor {
	pixmap, _ := xproto.NewPixmapId(c.Conn)
	gc, _ := xproto.NewGcontextId(c.Conn)
	cursor, _ := xproto.NewCursorId(c.Conn)
	xproto.CreatePixmap(c.Conn, 1, pixmap, xproto.Drawable(c.Root), 1, 1)
	xproto.CreateGC(c.Conn, gc, xproto.Drawable(pixmap), 0, nil)
	xproto.PolyPoint(c.Conn, xproto.CoordModeOrigin, xproto.Drawable(pixmap), gc, []xproto.Point{{}})
	xproto.CreateCursor(c.Conn, cursor, pixmap, pixmap, 0, 0, 0, 0, 0, 0, 0, 0)
	xproto.FreeGC(c.Conn, gc)
	xproto.FreePixmap(c.Conn, pixmap)
	return cursor
}

// Raise puts a window above its siblings.
func (c *Conn) Raise(w xproto.Window) {
	xproto.ConfigureWindow(c.Conn, w, xproto.ConfigWindowStackMode, []uint32{xproto.StackModeAbove})
}

// Destroy destroys a window of ours, and waits until that is done.
func (c *Conn) Destroy(w xproto.Window) { _ = xproto.DestroyWindowChecked(c.Conn, w).Check() }
