// Package settings is the settings window: controls made from the option table, beside a live preview.
//
// It is laid out afresh after each event, as a list of widgets. Lengths are in units of
// the layout, which are pixels at a scale of 1. All that may wait runs in the background.
package settings

import (
	"context"
	"errors"
	"image"
	"slices"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// Title is that of the window.
const Title = "Raymaze Setup"

// size fits a screen of 1024x768.
var size = image.Pt(990, 610)

// A Config is the draft to edit, and all that the window needs done. Each function is called in the background.
type Config struct {
	Draft *options.Draft

	// Load returns a player even when there are problems. Each of those is an options.Blamed.
	Load func(context.Context, *options.Options) (Loaded, []error)
	// RunSaver returns when the saver has ended.
	RunSaver func(context.Context, *options.Options) error
	// Choose returns "" if the user picks nothing.
	Choose func(ctx context.Context, title string, folder bool) (string, error)

	// Inspect returns false where raymaze cannot make itself the saver. Enable returns what it has done.
	Inspect func() (desktop.Standing, bool)
	Enable  func(on bool) (string, error)
}

// Loaded is a show for the preview.
type Loaded struct {
	Player   *show.Player
	Scale    int
	Swatches map[string]raycast.Frame // by the name of an option
}

type window struct {
	Config
	ctx     context.Context
	dialog  display.Dialog
	results chan func() // from the background
	closed  bool

	canvas  canvas
	widgets []widget // from back to front, which is also the order of Tab
	stale   bool     // they need drawing

	pages   []page
	page    int
	focus   string // the id of a widget
	pressed string // the one that the button went down on
	editor  editor // of the field that has the focus
	menu    *menu  // nil unless one has dropped down
	message *message
	busy    bool // with another window, or with saving

	polyhedra string           // what rolling was turned off from
	problems  map[string]error // by setting
	preview   preview
	saver     saverChoice
}

// Run shows the window until it is closed, or ctx ends.
func Run(ctx context.Context, backend display.Backend, c Config) error {
	opener, ok := backend.(display.DialogOpener)
	if !ok {
		return errors.New("the settings window needs a desktop; here, edit " + c.Draft.Path)
	}
	dialog, err := opener.OpenDialog(Title, size)
	if err != nil {
		return err
	}
	defer dialog.Close()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	w := &window{Config: c, ctx: ctx, dialog: dialog, results: make(chan func(), 16), pages: makePages(), focus: "mode"}
	defer w.preview.close()
	w.begin()
	return w.run(backend)
}

func (w *window) begin() {
	w.changed(0)
	w.inspect()
	if remarks := errors.Join(w.Draft.Remarks[:min(len(w.Draft.Remarks), 3)]...); remarks != nil {
		w.tell("Some of the settings file cannot be used:\n\n"+remarks.Error(), nil)
	}
	w.layOut()
}

func (w *window) run(backend display.Backend) error {
	const interval = time.Second / 60
	hidden, inFlight, due := false, false, time.Now()
	for !w.closed && w.ctx.Err() == nil {
		events, err := backend.Wait(max(time.Until(due), 0))
		if err != nil {
			return err
		}
		for _, event := range events {
			switch e := event.(type) {
			case display.Visibility:
				hidden = !e.Visible
			case display.FrameDone:
				inFlight = false
			default:
				w.handle(event)
			}
		}
		for len(w.results) > 0 {
			(<-w.results)()
			w.layOut()
		}
		if now := time.Now(); !now.Before(due) {
			due = now.Add(interval - min(now.Sub(due), interval/2))
			w.reloadIfDue(now)
			if !hidden && !inFlight {
				if inFlight, err = w.draw(now); err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// inBackground runs work, and then what that returns as the window's own.
func (w *window) inBackground(work func() (then func())) {
	go func() {
		select {
		case w.results <- work():
		case <-w.ctx.Done():
		}
	}()
}

// draw reports whether a FrameDone will follow.
func (w *window) draw(now time.Time) (bool, error) {
	buffer, err := w.dialog.Acquire(display.Request{Scale: 1})
	if err != nil {
		return false, err
	}
	if buffer.Bounds() != w.canvas.Bounds() {
		w.canvas = newCanvas(buffer.Bounds().Size())
		w.layOut()
	}
	damage := w.canvas.pixels(previewBounds)
	w.preview.draw(w.canvas.part(damage), now, w.stale)
	if w.stale || buffer.Age != 1 {
		damage = buffer.Bounds()
	}
	if w.stale {
		w.canvas.clearAround(previewBounds)
		for _, item := range w.widgets {
			item.draw()
		}
	}
	for y := damage.Min.Y; y < damage.Max.Y; y++ {
		copy(buffer.Row(y)[damage.Min.X:damage.Max.X], w.canvas.Row(y)[damage.Min.X:])
	}
	w.stale = false
	return buffer.Synced, w.dialog.Present(damage)
}

func (w *window) find(id string) *widget {
	if i := slices.IndexFunc(w.widgets, func(item widget) bool { return item.id == id && id != "" }); i >= 0 {
		return &w.widgets[i]
	}
	return &widget{}
}
