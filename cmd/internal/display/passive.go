package display

import "context"

// passive is the role that ignores input. With open set, it keeps a surface on every monitor.
type passive struct {
	display *Display
	open    func(Monitor) (Surface, error)
}

func (p passive) handle(event Event) error {
	if _, changed := event.(MonitorsChanged); changed && p.open != nil {
		return p.display.coverMonitors(p.open)
	}
	return nil
}

func (passive) update() error { return nil }

func (passive) leave(context.Context) {}

// OpenEmbedded draws in the window with that id, or with 0 on the root window, until it goes.
func (d *Display) OpenEmbedded(id uint64) error {
	host, ok := d.backend.(Embedder)
	if !ok {
		return ErrNoDisplay
	}
	surface, err := host.Embed(id)
	if err != nil {
		return err
	}
	d.role = passive{}
	d.screens = []*screen{{surface: surface}}
	return nil
}

// OpenWallpaper draws behind the windows, on every monitor, in place of any earlier wallpaper of ours.
func (d *Display) OpenWallpaper() error {
	d.role = passive{display: d, open: d.backend.Wallpaper}
	d.isWallpaper = true
	if err := d.role.handle(MonitorsChanged{}); err != nil {
		return err
	}
	if claimer, ok := d.backend.(WallpaperClaimer); ok { // last, so that one that fails leaves the earlier one be
		claimer.ClaimWallpaper()
	}
	return nil
}
