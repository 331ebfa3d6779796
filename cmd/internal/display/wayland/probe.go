//go:build !windows

package wayland

import (
	"slices"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/wl"
)

// Hidden reports whether every monitor is asleep or locked. It is false where there is no layer-shell to try with.
func Hidden() bool {
	b, err := open()
	if err != nil {
		return false
	}
	defer b.Close()
	return display.Hidden(b, time.Now)
}

// A probe is a frame callback on each monitor. What cannot be seen gets none.
type probe struct {
	callbacks []*wl.Callback
	pixels    []*surface // made for it, where there were no covers to ask about
}

func (b *backend) Probe() error {
	b.endProbe()
	var targets []*surface
	for _, s := range b.surfaces {
		if s.kind == cover && s.alive() {
			targets = append(targets, s)
		}
	}
	if targets == nil {
		if err := b.openProbePixels(); err != nil {
			return err
		}
		targets = b.probe.pixels
	}
	for _, s := range targets {
		callback := s.Frame()
		callback.OnDone = func(uint32) {
			b.endProbe()
			b.emit(display.Seen{})
		}
		b.probe.callbacks = append(b.probe.callbacks, callback)
		s.DamageBuffer(0, 0, 1, 1) // or there may be no next frame
		s.Commit()
	}
	b.conn.Flush()
	return nil
}

func (b *backend) openProbePixels() error {
	for _, o := range slices.Clone(b.outputs) {
		s, _ := b.newPixel(o)
		b.probe.pixels = append(b.probe.pixels, s)
		if err := s.show(withAlpha); err != nil {
			return err
		}
	}
	return nil
}

func (b *backend) endProbe() {
	for _, callback := range b.probe.callbacks {
		callback.Destroy()
	}
	closeAll(b.probe.pixels)
	b.probe = probe{}
}
