package settings

import (
	"image"
	"slices"
	"strconv"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/ui"
)

const tabsID = "tabs"

// The columns of a page, and the sizes in it.
const (
	labelLeft   = 22
	controlLeft = 142
	hintLeft    = 308 // beside a short control
	swatchLeft  = 494
	pageRight   = 560

	shortField = 154
	longField  = 254
	rowGap     = 10
)

// A page is a tab's worth of settings.
type page struct {
	title   options.Page
	options []options.Option
}

func (p page) has(name string) bool {
	return slices.ContainsFunc(p.options, func(option options.Option) bool { return option.Name == name })
}

func makePages() (pages []page) {
	table := options.Defaults().Table()
	for _, title := range options.Pages {
		p := page{title: title}
		for _, group := range table {
			for _, option := range group.Options {
				if option.Page == title {
					p.options = append(p.options, option)
				}
			}
		}
		pages = append(pages, p)
	}
	return pages
}

// A sheet is the tabs, and the page that is in front.
type sheet struct {
	window  *ui.Window
	form    *form
	pages   []page
	current int
	paths   *pathRows
	rolling rollingBox
}

func newSheet(f *form, t *tasks, p *preview, c Config) *sheet {
	s := &sheet{window: t.window, form: f, pages: makePages(), rolling: rollingBox{form: f}}
	s.paths = &pathRows{sheet: s, form: f, tasks: t, preview: p, choose: c.Choose}
	s.paths.photos.Current = len(f.draft.List(photosName)) // so that typing adds one
	return s
}

// reveal turns to a setting, or to an entry of a list, and gives it the focus.
func (s *sheet) reveal(name, entry string) {
	if i := slices.IndexFunc(s.pages, func(p page) bool { return p.has(name) }); i >= 0 {
		s.current = i
	}
	if row := slices.Index(s.form.draft.List(name), entry); name == photosName && row >= 0 {
		s.paths.photos.Current = row
	}
	s.window.Focus(name)
}

func (s *sheet) layOut() {
	s.layOutTabs()
	y := sheetBounds.Min.Y + 14
	for _, option := range s.pages[s.current].options {
		switch option.Kind() {
		case conf.KindSwitch:
			y = s.layOutSwitch(option, y)
		case conf.KindFile, conf.KindFolder:
			y = s.paths.layOutPath(option, y)
		case conf.KindPaths:
			y = s.paths.layOutList(option, y)
		default:
			y = s.layOutField(option, y)
		}
		if option.Name == turnsName {
			y = s.layOutRolling(y)
		}
	}
}

// layOutTabs makes one red if it has a setting that is wrong.
func (s *sheet) layOutTabs() {
	const height = 21
	strip := image.Rect(sheetBounds.Min.X, sheetBounds.Min.Y-height, sheetBounds.Max.X, sheetBounds.Min.Y)
	tabs := ui.Tabs{
		Control:     ui.Control{ID: tabsID, Bounds: strip},
		SheetHeight: sheetBounds.Dy(),
		Current:     s.current,
		Turn:        func(page int) { s.current = page },
	}
	for _, p := range s.pages {
		tab := ui.Tab{Title: string(p.title)}
		if slices.ContainsFunc(s.form.problems, func(problem options.Problem) bool { return p.has(problem.Setting) }) {
			tab.Tone = ui.Alarm
		}
		tabs.Pages = append(tabs.Pages, tab)
	}
	s.window.Add(tabs)
}

// Each of the layOut methods for a setting takes where its row starts, and returns where the next one does.

func (s *sheet) layOutSwitch(option options.Option, y int) int {
	s.window.Add(ui.Checkbox{
		Control: s.control(option, y, shortField),
		Text:    option.Label,
		On:      s.form.draft.Text(option.Name) == "true",
		Set:     func(on bool) { s.form.set(option.Name, strconv.FormatBool(on)) },
	})
	return s.explainBeside(option, y)
}

func (s *sheet) layOutField(option options.Option, y int) int {
	s.label(option, y)
	field := s.field(option, y, shortField)
	field.Set = func(value string, _ bool) { s.form.set(option.Name, value) }
	s.window.Add(field)
	return s.explainBeside(option, y)
}

func (s *sheet) layOutRolling(y int) int {
	s.window.Add(ui.Checkbox{
		Control: s.control(rollingOption, y, shortField),
		Text:    rollingOption.Label,
		On:      s.rolling.isOn(),
		Set:     s.rolling.set,
	})
	return s.explainBeside(rollingOption, y)
}

func (s *sheet) control(option options.Option, y, width int) ui.Control {
	bounds := ui.Rect(controlLeft, y, width, ui.ControlHeight)
	return ui.Control{ID: option.Name, Bounds: bounds, Disabled: s.form.isGreyed(option)}
}

// field lacks only its Set.
func (s *sheet) field(option options.Option, y, width int) ui.Field {
	field := ui.Field{
		Control: s.control(option, y, width),
		Value:   s.form.draft.Text(option.Name),
		Fixed:   option.Kind() == conf.KindChoice,
	}
	for _, item := range option.Menu() {
		field.Items = append(field.Items, ui.Item{Value: item.Text, Caption: item.Caption})
	}
	return field
}

func (s *sheet) label(option options.Option, y int) {
	label := ui.Label{Bounds: image.Rect(labelLeft, y, controlLeft, y+ui.ControlHeight), Text: option.Label + ":"}
	if s.form.isGreyed(option) {
		label.Tone = ui.Greyed
	}
	s.window.Add(label)
}

// explain puts a setting's hint at a place, or else the first of some problems, and returns where the next row starts.
func (s *sheet) explain(option options.Option, problems []options.Problem, at image.Point, right int) int {
	text := ui.Paragraph{At: at, Width: right - at.X, MostLines: 3, Text: option.Hint, Tone: ui.Quiet}
	switch {
	case len(problems) > 0:
		text.Text, text.Tone = s.form.explain(problems[0]), ui.Alarm
	case s.form.isGreyed(option):
		text.Tone = ui.Greyed
	}
	s.window.Add(text)
	return s.window.Bottom(text) + rowGap
}

// explainBeside keeps room for two lines, so that the rows are even and seldom move.
func (s *sheet) explainBeside(option options.Option, y int) int {
	at := image.Pt(hintLeft, y+3)
	next := s.explain(option, s.form.problemsOf(option.Name), at, pageRight)
	return max(next, at.Y+2*ui.LineHeight+rowGap)
}
