package settings

import (
	"context"
	"errors"
	"image"
	"strings"
	"time"

	"raymaze/cmd/internal/display"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/ui"
)

// The parts of the window, which fits a screen of 1024x768.
var (
	size          = image.Pt(990, 610)
	sheetBounds   = image.Rect(8, 32, 572, 570)
	previewBounds = image.Rect(584, 34, 980, 331)
	saverBounds   = image.Rect(582, 386, 982, 570)
)

// The IDs of the buttons that are always there.
const (
	previewID  = "preview"
	defaultsID = "defaults"
	okID       = "ok"
	cancelID   = "cancel"
)

// A dialog joins the parts of the window, and has its main buttons. It is a display.Form.
type dialog struct {
	window   *ui.Window
	tasks    *tasks
	form     *form
	preview  *preview
	sheet    *sheet
	saver    *saverBox
	runSaver func(context.Context, *options.Options) error
	closed   bool
}

func newDialog(ctx context.Context, c Config, clipboard func() string) *dialog {
	const resultsWaiting = 16
	d := &dialog{form: &form{draft: c.Draft}, runSaver: c.RunSaver}
	d.window = ui.NewWindow(ui.Config{Title: Title, Size: size, LayOut: d.layOut, Clipboard: clipboard})
	d.tasks = &tasks{ctx: ctx, window: d.window, results: make(chan func(), resultsWaiting)}
	d.preview = newPreview(d.form, d.tasks, c)
	d.sheet = newSheet(d.form, d.tasks, d.preview, c)
	d.saver = newSaverBox(d.form, d.tasks, c)

	d.form.changed = d.preview.draftChanged
	d.form.check(false)
	d.window.Focus(d.sheet.pages[0].options[0].Name)
	d.tellOfRemarks()
	d.window.Refresh()
	return d
}

func (d *dialog) tellOfRemarks() {
	const mostTold = 3
	if remarks := d.form.draft.Remarks; len(remarks) > 0 {
		told := remarks[:min(len(remarks), mostTold)]
		d.window.Tell("Some of your settings file cannot be used.\n\n"+strings.Join(told, "\n"), nil)
	}
}

// Handle implements display.Form.
func (d *dialog) Handle(event display.Event) {
	if d.tasks.busy {
		return
	}
	if dropped, ok := event.(display.Dropped); ok && !d.window.HasMessage() {
		d.sheet.paths.drop(dropped.Paths)
	}
	d.window.Handle(event)
}

// Update implements display.Form.
func (d *dialog) Update(now time.Time) (open bool) {
	d.tasks.finish()
	d.preview.update(now)
	d.saver.update(now)
	return !d.closed
}

// Draw implements display.Form.
func (d *dialog) Draw(buffer display.Buffer, _ time.Time) (damage image.Rectangle) {
	return d.window.Draw(buffer)
}

func button(id string, x, y int, text string, do func()) ui.Button {
	return ui.Button{Control: ui.Control{ID: id, Bounds: ui.Rect(x, y, ui.ButtonWidth, ui.ControlHeight)}, Text: text, Do: do}
}

func (d *dialog) layOut() {
	const gap = 6
	w := d.window
	d.sheet.layOut()

	w.Add(ui.Animation{Bounds: previewBounds, Draw: d.preview.draw})
	try := button(previewID, saverBounds.Min.X, previewBounds.Max.Y+10, "Preview", d.trySaver)
	w.Add(try)
	beside := image.Rect(try.Bounds.Max.X+10, try.Bounds.Min.Y, saverBounds.Max.X, try.Bounds.Max.Y)
	w.Add(ui.Label{Bounds: beside, Text: "Try it on the whole screen. Any key ends it.", Tone: ui.Quiet})
	d.saver.layOut()

	foot := size.Y - ui.ControlHeight - 8
	cancel := button(cancelID, saverBounds.Max.X-ui.ButtonWidth, foot, "Cancel", d.close)
	cancel.Role = ui.Cancel
	ok := button(okID, cancel.Bounds.Min.X-gap-ui.ButtonWidth, foot, "OK", d.accept)
	ok.Role = ui.Accept
	w.Add(button(defaultsID, sheetBounds.Min.X, foot, "Defaults", d.form.reset))
	w.Add(ok)
	w.Add(cancel)
}

func (d *dialog) close() { d.closed = true }

// whenValid runs then once the draft's files have been read, unless a value cannot be used. It turns to that instead.
func (d *dialog) whenValid(then func()) {
	d.preview.whenLoaded(func() {
		if problem, found := d.form.obstacle(); found {
			d.sheet.reveal(problem.Setting, problem.Entry)
		} else {
			then()
		}
	})
}

func (d *dialog) trySaver() {
	d.whenValid(func() {
		o, _ := d.form.draft.Options() // a copy for the background
		d.tasks.whileBusy(func() func() {
			return d.tasks.failure("The preview could not be shown.", d.runSaver(d.tasks.ctx, o))
		})
	})
}

func (d *dialog) accept() { d.whenValid(func() { d.save(nil) }) }

func (d *dialog) save(agreed *options.Question) {
	draft := d.form.draft.Clone() // the window goes on reading its own
	d.tasks.whileBusy(func() func() {
		err := draft.Save(agreed)
		if question, ok := errors.AsType[*options.Question](err); ok {
			return func() { d.window.Ask(question.Text, "Save", func() { d.save(question) }) }
		}
		if err != nil {
			return d.tasks.failure("Your settings could not be saved.", err)
		}
		return func() {
			d.form.draft = draft
			d.saver.apply(d.close)
		}
	})
}
