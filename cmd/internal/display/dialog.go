package display

import (
	"context"
	"errors"
	"image"
	"time"
)

// ErrNoDialogs means that the back end is no DialogOpener.
var ErrNoDialogs = errors.New("a dialog needs a desktop")

// A Form is what a dialog shows. The display's loop calls its methods, one at a time.
type Form interface {
	// Handle takes a Key, Pointer, Typed, Dropped or other event of input.
	Handle(Event)

	// Update follows the events of each turn of the loop, and reports whether the dialog is to stay open.
	// It comes before each frame, and a few times a second while the dialog is hidden.
	Update(now time.Time) (open bool)

	// Draw brings buffer up to date, going by its Age, and returns what differs from the last frame.
	// If that is empty, nothing is presented.
	Draw(buffer Buffer, now time.Time) (damage image.Rectangle)
}

// dialog is the role that passes input on to a form.
type dialog struct{ display *Display }

// RunDialog opens a dialog, and shows the form that newForm makes for it until the
// form or the user closes it, or ctx ends. It stands in place of an Open method and Run.
func (d *Display) RunDialog(ctx context.Context, title string, size image.Point, newForm func(Dialog) Form) error {
	opener, ok := d.backend.(DialogOpener)
	if !ok {
		return ErrNoDialogs
	}
	surface, err := opener.OpenDialog(title, size)
	if err != nil {
		return err
	}
	d.screens = []*screen{{surface: surface}}
	defer d.closeScreens()
	d.role = dialog{display: d}
	d.config = Config{FPS: Auto, Scale: 1}
	d.form = newForm(surface)
	return d.Run(ctx, nil)
}

func (r dialog) handle(event Event) error {
	switch event.(type) {
	case Visibility, FrameDone, MonitorsChanged:
	default:
		r.display.form.Handle(event)
	}
	return nil
}

func (r dialog) update() error {
	if !r.display.form.Update(r.display.clock()) {
		return ErrClosed
	}
	return nil
}

func (dialog) leave(context.Context) {}
