//go:build !windows

package wayland

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math"
	"os/exec"
	"slices"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

const appID = "raymaze"

// The layers of layer-shell, from the back.
const (
	backgroundLayer = iota
	bottomLayer
	_
	overlayLayer
)

func (b *backend) OpenWindow(size image.Point, fullscreen bool) (display.Window, error) {
	s := b.newSurface(nil)
	s.window = true
	s.makeToplevel(size)
	s.toplevel.OnClose = func() { b.emit(display.Closed{}) }
	if b.decorations != nil {
		const serverSide = 2
		keep(s, b.decorations.GetToplevelDecoration(s.toplevel)).SetMode(serverSide)
	}
	if fullscreen {
		s.toplevel.SetFullscreen(nil)
	}
	return s, s.show(opaque)
}

func (b *backend) OpenDialog(title string, size image.Point) (display.Dialog, error) {
	w, err := b.OpenWindow(size, false)
	s := w.(*surface)
	s.toplevel.SetTitle(title)
	b.typing = true
	return s, err
}

// Clipboard asks wl-clipboard. This back end serves a dialog only where there is no Xwayland.
func (*surface) Clipboard() string {
	ctx, stop := context.WithTimeout(context.Background(), time.Second)
	defer stop()
	text, _ := exec.CommandContext(ctx, "wl-paste", "--no-newline", "--type", "text").Output() // without it there is nothing to paste
	return string(text)
}

func (s *surface) SetFullscreen(on bool) error {
	if on {
		s.toplevel.SetFullscreen(nil)
	} else {
		s.toplevel.UnsetFullscreen()
	}
	return nil
}

// Cover uses the overlay layer, and where there is no layer-shell, as on GNOME, a fullscreen window.
func (b *backend) Cover(m display.Monitor) (display.Surface, error) {
	s := b.surfaceOn(m)
	switch {
	case s.dead:
	case b.layerShell != nil:
		s.fillLayer(overlayLayer)
	default:
		s.makeToplevel(m.Bounds.Size())
		s.toplevel.OnClose = func() { b.emit(display.Closed{}) }
		s.toplevel.SetFullscreen(s.output.Output)
	}
	if b.keepAwake && b.inhibitors != nil {
		keep(s, b.inhibitors.CreateInhibitor(s.Surface))
	}
	b.focus.allow(openingTime)
	return s, s.show(opaque)
}

func (b *backend) Wallpaper(m display.Monitor) (display.Surface, error) {
	if b.layerShell == nil {
		return nil, errors.New("--wallpaper needs layer-shell, which this compositor lacks, as GNOME does; use --fullscreen, or log in on X11")
	}
	s, layer := b.surfaceOn(m), uint32(backgroundLayer)
	if b.offers("org_kde_plasma_shell") { // there, a click would raise Plasma's own desktop over the background layer
		layer = bottomLayer
	}
	if !s.dead {
		s.fillLayer(layer)
		s.setRegion(s.SetInputRegion, 0)
	}
	return s, s.show(opaque)
}

func (b *backend) surfaceOn(m display.Monitor) *surface {
	s := b.newSurface(b.findOutput(func(o *output) bool { return o.monitor().ID == m.ID }))
	s.dead = s.output == nil // it went while another was being covered, and MonitorsChanged is on its way
	s.setRegion(s.SetOpaqueRegion, math.MaxInt32)
	return s
}

// setRegion calls set with a square from the surface's top left.
func (s *surface) setRegion(set func(*wl.Region), side int) {
	region := s.backend.compositor.CreateRegion()
	defer region.Destroy()
	if side > 0 {
		region.Add(0, 0, side, side)
	}
	set(region)
}

// makeToplevel gives the surface that size until the compositor picks another.
func (s *surface) makeToplevel(floating image.Point) {
	const maximised, fullscreen = 1, 2
	var offered image.Point
	role := keep(s, s.backend.shell.GetXdgSurface(s.Surface))
	s.toplevel = keep(s, role.GetToplevel())
	s.toplevel.SetTitle(appID)
	s.toplevel.SetAppId(appID)
	s.toplevel.OnConfigure = func(width, height int, states []uint32) {
		offered, s.fullscreen = image.Pt(cmp.Or(width, floating.X), cmp.Or(height, floating.Y)), slices.Contains(states, fullscreen)
		if !s.fullscreen && !slices.Contains(states, maximised) {
			floating = offered
		}
		s.backend.updateCursors()
	}
	role.OnConfigure = func(serial uint32) {
		role.AckConfigure(serial)
		s.configured(offered)
	}
}

func (s *surface) makeLayer(on *wl.Output, layer uint32) *wl.LayerSurface {
	role := keep(s, s.backend.layerShell.GetLayerSurface(s.Surface, on, layer, appID))
	role.OnConfigure = func(serial, width, height uint32) {
		role.AckConfigure(serial)
		s.configured(image.Pt(max(int(width), 1), max(int(height), 1)))
	}
	role.OnClosed = func() {
		s.dead = true
		if s.output != nil {
			s.output.closures, s.backend.outputsStale = s.output.closures+1, true
		}
	}
	return role
}

func (s *surface) fillLayer(layer uint32) {
	const allEdges, overPanels = 15, -1
	role := s.makeLayer(s.output.Output, layer)
	role.SetAnchor(allEdges)
	role.SetExclusiveZone(overPanels)
	s.fullscreen = true
}
