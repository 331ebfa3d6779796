package settings

import (
	"image"
	"strings"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/ui"
)

const (
	enableID      = "enable"
	desktopPageID = "desktop page"
)

// A saverBox is where the user says whether raymaze is to be their saver, and when it comes.
type saverBox struct {
	window          *ui.Window
	form            *form
	tasks           *tasks
	inspect         func() (desktop.Status, bool)
	enable          func(on bool) (desktop.Report, error)
	openDesktopPage func() error

	offered bool // false until the desktop has been inspected
	status  desktop.Status
	wanted  bool

	// Once the desktop's own page has been opened, the status follows what is chosen there.
	following  bool
	inspecting bool
	inspected  time.Time
}

func newSaverBox(f *form, t *tasks, c Config) *saverBox {
	s := &saverBox{window: t.window, form: f, tasks: t, inspect: c.Inspect, enable: c.Enable, openDesktopPage: c.OpenDesktopPage}
	t.start(func() func() {
		status, offered := s.inspect()
		return func() {
			s.offered = offered
			s.status = status
			s.wanted = status.Enabled
		}
	})
	return s
}

func (s *saverBox) update(now time.Time) {
	const interval = 2 * time.Second
	if !s.following || s.inspecting || now.Sub(s.inspected) < interval {
		return
	}
	s.inspecting = true
	s.inspected = now
	s.tasks.start(func() func() {
		status, offered := s.inspect()
		return func() {
			s.inspecting = false
			if offered {
				s.status = status
			}
		}
	})
}

// wait is zero for automatic.
func (s *saverBox) wait() time.Duration { return time.Duration(s.form.options.IdleAfter) * time.Second }

func (s *saverBox) layOut() {
	const margin, gap = 14, 4
	if !s.offered {
		return
	}
	w := s.window
	inside := saverBounds.Inset(margin)
	row := ui.Rect(inside.Min.X, inside.Min.Y-gap, inside.Dx(), ui.ControlHeight)
	w.Add(ui.Group{Bounds: saverBounds, Title: "Screensaver"})
	w.Add(ui.Checkbox{Control: ui.Control{ID: enableID, Bounds: row}, Text: "Use as my screensaver", On: s.wanted, Set: s.want})

	row = row.Add(image.Pt(0, ui.ControlHeight+gap))
	waitIsWrong := len(s.form.problemsOf(waitName)) > 0
	if s.status.Host == "" || waitIsWrong {
		s.layOutWait(row)
	}
	if s.status.HasSettingsPage {
		const width = 160
		bounds := image.Rect(row.Max.X-width, row.Min.Y, row.Max.X, row.Max.Y)
		w.Add(ui.Button{Control: ui.Control{ID: desktopPageID, Bounds: bounds}, Text: "Blanking and locking…", Do: s.openPage})
	}

	text := ui.Paragraph{At: image.Pt(row.Min.X, row.Max.Y+2*gap), Width: row.Dx(), MostLines: 6, Tone: ui.Quiet}
	text.Text = s.forecast()
	if waitIsWrong {
		text.Text = "Type a number of minutes, up to a whole day, or pick from the list."
	}
	if waitIsWrong || (s.wanted && s.status.Hides(s.wait())) {
		text.Tone = ui.Alarm
	}
	w.Add(text)
}

func (s *saverBox) forecast() string {
	text := s.status.Forecast(s.wait()) + " The maze does not lock the screen."
	if s.wanted {
		return text
	}
	return "With the box ticked, " + strings.ToLower(text[:1]) + text[1:]
}

func (s *saverBox) layOutWait(row image.Rectangle) {
	const labelWidth, fieldWidth = 40, 120
	label := ui.Rect(row.Min.X, row.Min.Y, labelWidth, ui.ControlHeight)
	s.window.Add(ui.Label{Bounds: label, Text: s.form.options.Option(waitName).Label + ":"})
	s.window.Add(ui.Field{
		Control: ui.Control{ID: waitName, Bounds: ui.Rect(label.Max.X, row.Min.Y, fieldWidth, ui.ControlHeight)},
		Value:   waitInWords(s.form.draft.Text(waitName)),
		Items:   waitItems(),
		Set:     func(words string, _ bool) { s.form.set(waitName, waitFromWords(words)) },
	})
}

// want makes a wait automatic if the desktop would hide the maze before it came.
func (s *saverBox) want(on bool) {
	s.wanted = on
	if on && s.status.Hides(s.wait()) {
		s.form.set(waitName, autoWait)
	}
}

func (s *saverBox) openPage() {
	s.following = true
	s.tasks.start(func() func() {
		return s.tasks.failure("The desktop's settings could not be opened.", s.openDesktopPage())
	})
}

// apply does what the checkbox asks for, and runs done once the user has read that it went well.
func (s *saverBox) apply(done func()) {
	if s.wanted == s.status.Enabled {
		done()
		return
	}
	wanted := s.wanted
	s.tasks.whileBusy(func() func() {
		report, err := s.enable(wanted)
		if err != nil {
			return s.tasks.failure("Your settings are saved, but your screensaver could not be changed.", err)
		}
		return func() { s.window.Tell(outcome(wanted, report), done) }
	})
}

// outcome leaves out which files and processes have been dealt with.
func outcome(enabled bool, report desktop.Report) string {
	switch {
	case report.ToDo != "":
		return "Raymaze has done what it can by itself.\n\n" + report.ToDo
	case enabled:
		return "Raymaze is now your screensaver.\n\n" + report.Forecast
	}
	return "Raymaze is no longer your screensaver."
}
