//go:build !windows

package wayland

import (
	"image"
	"math"

	"raymaze/cmd/internal/wl"
)

// A cursor is a surface with the pointer's picture on it. The zero one hides the pointer.
type cursor struct {
	*wl.Surface
	hotspot image.Point
}

func (b *backend) updateCursors() {
	for _, s := range b.seats {
		s.updateCursor()
	}
}

// updateCursor shows one only over an ordinary window that is not fullscreen.
func (s *seat) updateCursor() {
	if s.pointer == nil || s.under == nil {
		return
	}
	shown := &cursor{}
	if s.overWindow() && !s.under.fullscreen {
		shown = s.backend.loadArrow()
	}
	s.pointer.SetCursor(s.enterSerial, shown.Surface, shown.hotspot.X, shown.hotspot.Y)
}

func (b *backend) loadArrow() *cursor {
	if b.arrow == nil {
		picture, hotspot := b.shm.Arrow()
		b.arrow = &cursor{Surface: b.compositor.CreateSurface(), hotspot: hotspot}
		b.arrow.Attach(picture, 0, 0)
		b.arrow.DamageBuffer(0, 0, math.MaxInt16, math.MaxInt16)
		b.arrow.Commit()
	}
	return b.arrow
}
