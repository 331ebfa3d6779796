package display

import "slices"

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
		s := &screen{monitor: monitor}
		if i := slices.IndexFunc(old, func(s *screen) bool { return s.monitor == monitor }); i >= 0 {
			s = old[i]
			old = slices.Delete(old, i, i+1)
		} else {
			surface, err := open(monitor)
			if err != nil {
				return err
			}
			s.surface = surface
		}
		d.screens = append(d.screens, s)
	}
	d.assignShows()
	return nil
}

func (d *Display) assignShows() {
	for n, s := range d.screens {
		s.assign(d.showOn(n))
	}
}

// showOn returns the number of the simulation that the nth monitor shows.
func (d *Display) showOn(n int) int {
	if n > 0 && d.config.Monitors == Primary {
		return noShow
	}
	return n
}
