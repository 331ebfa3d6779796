//go:build !windows

package x11

import (
	"image"
	"math"
	"os"
	"slices"

	"github.com/jezek/xgb/shape"
	"github.com/jezek/xgb/xproto"
)

// Showing reports whether any of w is on screen, and not behind other windows. It asks
// for the structure events after which the answer may differ.
//
// VisibilityNotify would not do: under a compositor, it calls every window unobscured.
func (c *Conn) Showing(w xproto.Window) bool {
	c.Listen(w, xproto.EventMaskStructureNotify)
	if !c.viewable(xproto.GetWindowAttributes(c.Conn, w)) {
		return false
	}
	if os.Getenv("WAYLAND_DISPLAY") != "" { // Xwayland's stacking is not the one on screen
		return true
	}
	composited := c.owned(c.screenAtom("_NET_WM_CM"))
	visible := regionOf(c.Bounds(w).Intersect(c.Bounds(c.Root)))
	for child := xproto.Window(xproto.WindowNone); w != xproto.WindowNone && visible != nil; {
		c.Listen(w, xproto.EventMaskSubstructureNotify)
		tree, err := xproto.QueryTree(c.Conn, w).Reply()
		if err != nil {
			return false
		}
		below := slices.Index(tree.Children, child)
		if below < 0 && child != xproto.WindowNone { // the compositor's overlay window is unlisted, and over all
			break
		}
		visible = c.occlude(visible, tree.Children[below+1:], composited)
		child, w = w, tree.Parent
	}
	return visible != nil
}

// occlude takes from visible what those windows are sure to hide.
func (c *Conn) occlude(visible region, windows []xproto.Window, composited bool) region {
	asked := make([]xproto.GetWindowAttributesCookie, len(windows)) // all at once, as most will be unmapped
	for i, w := range windows {
		asked[i] = xproto.GetWindowAttributes(c.Conn, w)
	}
	for i, w := range windows {
		if c.viewable(asked[i]) && (!composited || !c.translucent(w)) {
			for _, part := range c.outline(w) {
				visible = visible.without(part)
			}
		}
	}
	return visible
}

func (*Conn) viewable(asked xproto.GetWindowAttributesCookie) bool {
	a, err := asked.Reply()
	return err == nil && a.MapState == xproto.MapStateViewable && a.Class == xproto.WindowClassInputOutput
}

// outline is the rectangles that a window is made of, border included.
func (c *Conn) outline(w xproto.Window) (parts []image.Rectangle) {
	bounds := c.Bounds(w)
	if !c.hasShape {
		return regionOf(bounds)
	}
	if shaped, err := shape.GetRectangles(c.Conn, w, shape.SkBounding).Reply(); err == nil {
		for _, r := range shaped.Rectangles {
			parts = append(parts, rectangle(r.X, r.Y, r.Width, r.Height).Add(bounds.Min))
		}
	}
	return parts
}

func (c *Conn) translucent(w xproto.Window) bool {
	opacity := c.Numbers(w, "_NET_WM_WINDOW_OPACITY")
	return c.Depth(w) == 32 || (len(opacity) > 0 && opacity[0] < math.MaxUint32)
}
