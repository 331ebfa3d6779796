package display

import (
	"image"
	"slices"

	"raymaze/cmd/internal/show"
)

// coverMonitors gives each monitor a screen, and keeps those that still fit. The
// shows carry on, whichever screens they end up on.
func (d *Display) coverMonitors(open func(Monitor) (Surface, error)) error {
	old := d.screens
	defer func() { // last, so that the desktop never shows
		for _, s := range old {
			s.close()
		}
		d.dropUnusedSimulations()
	}()
	d.screens = nil
	for _, monitor := range d.backend.Monitors() {
		if i := slices.IndexFunc(old, func(s *screen) bool { return s.monitor == monitor }); i >= 0 {
			d.screens = append(d.screens, old[i])
			old = slices.Delete(old, i, i+1)
			continue
		}
		surface, err := open(monitor)
		if err != nil {
			return err
		}
		d.screens = append(d.screens, &screen{surface: surface, monitor: monitor})
	}
	d.assignShows()
	return nil
}

func (d *Display) assignShows() {
	var layout []image.Rectangle
	for _, s := range d.screens {
		layout = append(layout, s.monitor.Bounds)
	}
	for n, s := range d.screens {
		switch {
		case d.config.Monitors == Span && len(layout) > 1:
			s.assign(0, show.Viewport{Layout: layout, Index: n})
		case d.config.Monitors == Primary && n > 0:
			s.assign(noShow, show.Viewport{})
		default:
			s.assign(n, show.Viewport{})
		}
	}
}
