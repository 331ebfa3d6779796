//go:build !windows

package wayland

import (
	"slices"
	"time"
)

// Hidden reports whether every monitor is asleep or locked. It is false where there is no layer-shell to try with.
func Hidden() bool {
	opened, err := Open()
	if err != nil {
		return false
	}
	defer opened.Close()
	return opened.(*backend).hidden()
}

// hidden puts a clear pixel on each monitor. No protocol that compositors share tells
// of sleep or a lock, but what cannot be seen gets no frame callback.
func (b *backend) hidden() bool {
	if b.layerShell == nil || len(b.outputs) == 0 {
		return false
	}
	var seen bool
	var err error
	for _, o := range slices.Clone(b.outputs) {
		s := b.newSurface(nil)
		defer s.Close()
		s.makeLayer(o.Output, overlayLayer).SetSize(1, 1)
		err = s.show(withAlpha)
		s.callback = s.Frame()
		s.callback.OnDone = func(uint32) { seen = true }
		s.DamageBuffer(0, 0, 1, 1)
		s.Commit()
	}
	for start := time.Now(); !seen && err == nil && time.Since(start) < 2*time.Second; {
		err = b.conn.Dispatch(time.Second / 10)
	}
	return !seen
}
