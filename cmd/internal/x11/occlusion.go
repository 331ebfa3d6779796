//go:build !windows

package x11

import (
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
		if c.viewable(asked[i]) && !c.shaped(w) && (!composited || !c.translucent(w)) {
			visible = visible.without(c.Bounds(w))
		}
	}
	return visible
}

func (*Conn) viewable(asked xproto.GetWindowAttributesCookie) bool {
	a, err := asked.Reply()
	return err == nil && a.MapState == xproto.MapStateViewable && a.Class == xproto.WindowClassInputOutput
}

func (c *Conn) shaped(w xproto.Window) bool {
	if !c.hasShape {
		return false
	}
	extents, err := shape.QueryExtents(c.Conn, w).Reply()
	return err != nil || extents.BoundingShaped
}

func (c *Conn) translucent(w xproto.Window) bool {
	opacity := c.Numbers(w, "_NET_WM_WINDOW_OPACITY")
	return c.Depth(w) == 32 || (len(opacity) > 0 && opacity[0] < math.MaxUint32)
}
