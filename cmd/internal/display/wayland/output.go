//go:build !windows

package wayland

import (
	"image"
	"slices"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

// An output is a monitor.
type output struct {
	*wl.Output
	name     uint32 // of its global
	closures uint32 // how often the compositor has closed a surface of ours on it

	origin   image.Point
	size     image.Point // zero without xdg-output
	mode     image.Point // in pixels
	sideways bool
	scale    int
	refresh  float64
}

func (b *backend) addOutput(name uint32, proxy *wl.Output) {
	o := &output{Output: proxy, name: name, scale: 1}
	b.outputs = append(b.outputs, o)
	b.outputsStale = true
	o.OnGeometry = func(x, y, _, _, _ int, _, _ string, transform int) {
		if b.layout == nil {
			o.origin = image.Pt(x, y)
		}
		o.sideways = transform%2 == 1
		b.outputsStale = true
	}
	o.OnMode = func(flags uint32, width, height, millihertz int) {
		const current = 1
		if flags&current != 0 {
			o.mode = image.Pt(width, height)
			o.refresh = float64(millihertz) / 1000
			b.outputsStale = true
		}
	}
	o.OnScale = func(factor int) {
		o.scale = max(factor, 1)
		b.outputsStale = true
	}
	if b.layout == nil {
		return
	}
	logical := b.layout.GetXdgOutput(proxy)
	logical.OnLogicalPosition = func(x, y int) {
		o.origin = image.Pt(x, y)
		b.outputsStale = true
	}
	logical.OnLogicalSize = func(width, height int) {
		o.size = image.Pt(width, height)
		b.outputsStale = true
	}
}

func (b *backend) removeOutput(name uint32) {
	if i := slices.IndexFunc(b.outputs, func(o *output) bool { return o.name == name }); i >= 0 {
		b.outputs = slices.Delete(b.outputs, i, i+1)
		b.outputsStale = true
	}
}

// pixels is its size as it stands.
func (o *output) pixels() image.Point {
	if o.sideways {
		return image.Pt(o.mode.Y, o.mode.X)
	}
	return o.mode
}

// monitor has another ID after a closure, so that it is covered afresh.
func (o *output) monitor() display.Monitor {
	size := o.size
	if size == (image.Point{}) {
		size = o.pixels().Div(o.scale)
	}
	return display.Monitor{Bounds: image.Rectangle{Min: o.origin, Max: o.origin.Add(size)}, ID: o.name + o.closures<<16}
}

// Monitors puts the one at the origin first, as Wayland has no primary. Mirrors do each
// need a surface: to a compositor they are separate outputs, or else one.
func (b *backend) Monitors() (monitors []display.Monitor) {
	for _, o := range b.outputs {
		switch m := o.monitor(); {
		case m.Bounds.Empty():
		case o.origin == image.Point{}:
			monitors = slices.Insert(monitors, 0, m)
		default:
			monitors = append(monitors, m)
		}
	}
	return monitors
}

// findOutput returns nil for one that has gone.
func (b *backend) findOutput(matches func(*output) bool) *output {
	if i := slices.IndexFunc(b.outputs, matches); i >= 0 {
		return b.outputs[i]
	}
	return nil
}
