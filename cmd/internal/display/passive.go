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

func (passive) leave(context.Context) {}

// OpenEmbedded draws in the window with that id, or with 0 on the root window, until it goes.
func (d *Display) OpenEmbedded(id uint64) error {
	host, ok := d.backend.(Embedder)
	if !ok {
		return ErrNoDisplay
	}
	surface, err := host.Embed(id)
	if err == nil {
		d.role, d.screens = passive{}, []*screen{{surface: surface}}
	}
	return err
}

// OpenWallpaper draws behind the windows, on every monitor.
func (d *Display) OpenWallpaper() error {
	d.role = passive{d, d.backend.Wallpaper}
	return d.role.handle(MonitorsChanged{})
}

// OpenKiosk covers every monitor, swallows the input, and keeps the monitors awake.
func (d *Display) OpenKiosk() error {
	if err := d.takeInput(); err != nil {
		return err
	}
	d.backend.KeepAwake()
	d.role = passive{d, d.backend.Cover}
	return d.role.handle(MonitorsChanged{})
}
