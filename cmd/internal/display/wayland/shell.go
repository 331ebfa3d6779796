//go:build !windows

package wayland

import (
	"cmp"
	"image"
	"math"
	"slices"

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

// allEdges is the anchor of a layer that fills what room there is.
const allEdges = 15

// Cover uses the overlay layer, and where there is no layer-shell, as on GNOME, a fullscreen window.
func (b *backend) Cover(m display.Monitor) (display.Surface, error) {
	if b.layerShell == nil && b.shell == nil {
		return nil, errNoShell
	}
	s := b.surfaceOn(m, cover)
	switch {
	case s.closed:
	case b.layerShell != nil:
		s.fillMonitor(overlayLayer)
	default:
		s.makeToplevel(m.Bounds.Size())
		s.toplevel.OnClose = func() { b.emit(display.Closed{}) }
		s.toplevel.SetFullscreen(s.output.Output)
	}
	if b.keepAwake && b.inhibitors != nil {
		keep(s, b.inhibitors.CreateInhibitor(s.Surface))
	}
	return s, s.show(opaque)
}

func (b *backend) surfaceOn(m display.Monitor, k kind) *surface {
	s := b.newSurface(b.findOutput(func(o *output) bool { return o.monitor().ID == m.ID }))
	s.kind = k
	s.closed = s.output == nil // it went while another was being covered, and MonitorsChanged is on its way

	everywhere := b.compositor.CreateRegion()
	defer everywhere.Destroy()
	everywhere.Add(0, 0, math.MaxInt32, math.MaxInt32)
	s.SetOpaqueRegion(everywhere)
	return s
}

func (s *surface) ignorePointer() {
	nowhere := s.backend.compositor.CreateRegion()
	defer nowhere.Destroy()
	s.SetInputRegion(nowhere)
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
		offered = image.Pt(cmp.Or(width, floating.X), cmp.Or(height, floating.Y))
		s.fullscreen = slices.Contains(states, fullscreen)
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

// makeLayer puts the surface in that layer of its output.
func (s *surface) makeLayer(layer uint32) *wl.LayerSurface {
	role := keep(s, s.backend.layerShell.GetLayerSurface(s.Surface, s.output.Output, layer, appID))
	role.OnConfigure = func(serial, width, height uint32) {
		role.AckConfigure(serial)
		s.configured(image.Pt(max(int(width), 1), max(int(height), 1)))
	}
	role.OnClosed = func() {
		s.closed = true
		if s.kind != helper {
			s.output.closures++
			s.backend.outputsStale = true
		}
	}
	return role
}

// fillMonitor takes the room of the panels too.
func (s *surface) fillMonitor(layer uint32) {
	const overPanels = -1
	role := s.makeLayer(layer)
	role.SetAnchor(allEdges)
	role.SetExclusiveZone(overPanels)
	s.fullscreen = true
}
