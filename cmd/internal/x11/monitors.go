//go:build !windows

package x11

import (
	"image"
	"regexp"
	"slices"
	"strconv"

	"github.com/jezek/xgb/randr"
	"github.com/jezek/xgb/xproto"
)

// WatchMonitors asks for an event whenever Monitors may have another answer: RandR's own,
// or a ConfigureNotify of the root, which is all that xrandr --setmonitor causes.
func (c *Conn) WatchMonitors() {
	c.Listen(c.Root, xproto.EventMaskStructureNotify)
	if c.hasRandR {
		randr.QueryVersion(c.Conn, 1, 5)
		randr.SelectInput(c.Conn, c.Root, randr.NotifyMaskScreenChange|randr.NotifyMaskCrtcChange|randr.NotifyMaskOutputChange)
	}
}

// Monitors lists RandR's monitors, the primary one first. With none, the root window counts as one.
func (c *Conn) Monitors() []image.Rectangle {
	var listed []randr.MonitorInfo
	if c.hasRandR {
		if reply, err := randr.GetMonitors(c.Conn, c.Root, true).Reply(); err == nil {
			listed = reply.Monitors
		}
	}
	if monitors := distinct(listed); monitors != nil {
		return monitors
	}
	return []image.Rectangle{c.Bounds(c.Root)}
}

// distinct leaves out each monitor that the others cover: a mirror, or an output that the user has split.
func distinct(monitors []randr.MonitorInfo) (bounds []image.Rectangle) {
	for _, automatic := range []bool{true, false} { // the user's own are the last to go
		for i := len(monitors) - 1; i >= 0; i-- {
			others := slices.Delete(slices.Clone(monitors), i, i+1)
			if monitors[i].Automatic == automatic && covers(others, monitors[i]) {
				monitors = others
			}
		}
	}
	for _, m := range monitors {
		if m.Primary {
			bounds = slices.Insert(bounds, 0, boundsOf(m))
		} else {
			bounds = append(bounds, boundsOf(m))
		}
	}
	return bounds
}

func boundsOf(m randr.MonitorInfo) image.Rectangle { return rectangle(m.X, m.Y, m.Width, m.Height) }

func covers(others []randr.MonitorInfo, m randr.MonitorInfo) bool {
	uncovered := regionOf(boundsOf(m))
	for _, other := range others {
		uncovered = uncovered.without(boundsOf(other))
	}
	return uncovered == nil
}

// A Scanout is a part of the screen that one CRTC sends to its monitors.
type Scanout struct {
	Bounds image.Rectangle
	Rate   float64 // in hertz
}

// Scanouts lists those whose rate is known.
func (c *Conn) Scanouts() (scanouts []Scanout) {
	if !c.hasRandR {
		return nil
	}
	resources, err := randr.GetScreenResourcesCurrent(c.Conn, c.Root).Reply()
	if err != nil {
		return nil
	}
	for _, id := range resources.Crtcs {
		crtc, err := randr.GetCrtcInfo(c.Conn, id, resources.ConfigTimestamp).Reply()
		if err != nil {
			continue
		}
		i := slices.IndexFunc(resources.Modes, func(mode randr.ModeInfo) bool { return mode.Id == uint32(crtc.Mode) })
		if i < 0 {
			continue
		}
		if rate := refreshRate(resources.Modes[i]); rate > 0 {
			scanouts = append(scanouts, Scanout{Bounds: rectangle(crtc.X, crtc.Y, crtc.Width, crtc.Height), Rate: rate})
		}
	}
	return scanouts
}

// refreshRate is in hertz, or 0 for a mode that has no timings.
func refreshRate(mode randr.ModeInfo) float64 {
	dots := float64(mode.Htotal) * float64(mode.Vtotal)
	if dots == 0 {
		return 0
	}
	if mode.ModeFlags&randr.ModeFlagInterlace != 0 {
		dots /= 2
	}
	return float64(mode.DotClock) / dots
}

var fontDPI = regexp.MustCompile(`(?m)^Xft\.dpi:\s*([\d.]+)`)

// Scale is how much the desktop enlarges windows. Every one of them says so by the resolution that it gives fonts.
func (c *Conn) Scale() float64 {
	resources, err := xproto.GetProperty(c.Conn, false, c.Root, xproto.AtomResourceManager, xproto.AtomString, 0, 1<<16).Reply()
	if err != nil || !fontDPI.Match(resources.Value) {
		return 1
	}
	dpi, _ := strconv.ParseFloat(string(fontDPI.FindSubmatch(resources.Value)[1]), 64)
	return max(dpi/96, 1)
}
