//go:build !windows

package wayland

import (
	"errors"
	"strings"
	"syscall"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/lockfile"
	"raymaze/cmd/internal/wl"
)

func (b *backend) Wallpaper(m display.Monitor) (display.Surface, error) {
	if b.layerShell == nil {
		return nil, errors.New("--wallpaper needs layer-shell, which this compositor lacks, as GNOME does; " +
			"use --fullscreen, or log in on X11")
	}
	s := b.surfaceOn(m, wallpaper)
	s.ignorePointer()
	switch {
	case s.closed:
	case b.offers("org_kde_plasma_shell"): // a click would raise Plasma's own desktop over the background layer
		s.fillMonitor(bottomLayer)
	case b.onSway():
		// Its swaybg may lie over us in the background layer, whichever came first. Its bar shares the bottom one.
		s.makeLayer(bottomLayer).SetAnchor(allEdges)
	default:
		s.fillMonitor(backgroundLayer)
	}
	return s, s.show(opaque)
}

// onSway goes by the process, as no protocol names a compositor. Some distributions wrap it under a longer name.
func (b *backend) onSway() bool { return !wl.Handed() && strings.Contains(b.conn.Program(), "sway") }

// ClaimWallpaper leaves one in a locker alone, as that has no bearing on the desktop's.
func (*backend) ClaimWallpaper() {
	if wl.Handed() {
		return
	}
	const (
		part   = "wallpaper"
		tries  = 150
		period = 20 * time.Millisecond
	)
	asked := 0
	for range tries { // one that will not go is left beneath ours
		if !errors.Is(lockfile.Acquire(part), lockfile.ErrHeld) {
			return
		}
		if holder := lockfile.Holder(part); holder > 0 && holder != asked {
			asked = holder
			_ = syscall.Kill(holder, syscall.SIGTERM) // it may have just ended
		}
		time.Sleep(period)
	}
}
