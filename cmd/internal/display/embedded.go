package display

import "context"

// embedded is the role inside a host's window. Input is the host's.
type embedded struct{}

func (embedded) handle(Event) error { return nil }

func (embedded) leave(context.Context) {}

// OpenEmbedded draws in the window with that id, or with 0 on the root window, until it goes.
func (d *Display) OpenEmbedded(id uint64) error {
	surface, err := d.backend.Embed(id)
	if err == nil {
		d.role, d.screens = embedded{}, []*screen{{surface: surface}}
	}
	return err
}
