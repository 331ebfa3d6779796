package settings

import (
	"image"
	"slices"
	"strconv"
	"strings"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/options"
)

var (
	sheetBounds   = image.Rect(8, 32, 572, 570)
	previewBounds = image.Rect(584, 34, 980, 331)
)

const (
	buttonWidth = 86
	okID        = "ok"

	// rolling is no option, but a plainer way to say whether there are polyhedra.
	rolling = "rolling"
	// wait is a setting that has its place beside the saver's checkbox.
	wait = "idle-after"
)

// A page is a tab's worth of settings.
type page struct {
	title string
	names []string
}

// makePages puts what most people want first, and then the rest of each group of the table.
func makePages() []page {
	const mostRows = 10
	first := page{"Maze", []string{"mode", "theme", "wall", "floor", "ceiling", "pictures", "speed", rolling, "map"}}
	pages := []page{first}
	for _, group := range options.Defaults().Table() {
		var names []string
		for _, option := range group.Options {
			if group.Settings && option.Name != wait && !slices.Contains(first.names, option.Name) {
				names = append(names, option.Name)
			}
		}
		for chunk := range slices.Chunk(names, mostRows) {
			pages = append(pages, page{group.Title, chunk})
		}
	}
	return pages
}

// firstOf returns the page's first setting that has a problem, or "".
func (p page) firstOf(problems map[string]error) string {
	if i := slices.IndexFunc(p.names, func(name string) bool { return problems[name] != nil }); i >= 0 {
		return p.names[i]
	}
	return ""
}

// layOut makes the widgets for how things are now.
func (w *window) layOut() {
	if w.canvas.font == nil {
		w.canvas = newCanvas(size)
	}
	w.widgets, w.stale = nil, true
	w.tabs(sheetBounds)
	y, table := sheetBounds.Min.Y+14, options.Defaults()
	for _, name := range w.pages[w.page].names {
		if name == rolling {
			y = w.layOutRolling(y)
		} else {
			y = w.layOutSetting(table.Option(name), y)
		}
	}

	below := rect(previewBounds.Min.X-2, previewBounds.Max.Y+10, buttonWidth, controlHeight)
	w.decorate(func() { w.canvas.edgePixels(w.canvas.pixels(previewBounds).Inset(-2*w.canvas.line), sunken) })
	w.button("preview", below, "Preview", w.runSaver)
	w.paragraph(image.Pt(below.Max.X+10, below.Min.Y+4), 300, 2, "Try it on the whole screen. Any key ends it.", faint)
	w.layOutSaver(image.Rect(below.Min.X, below.Max.Y+22, previewBounds.Max.X+2, sheetBounds.Max.Y))

	foot := rect(sheetBounds.Min.X, size.Y-controlHeight-8, buttonWidth, controlHeight)
	w.button("defaults", foot, "Defaults", w.reset)
	w.button(okID, foot.Add(image.Pt(size.X-2*buttonWidth-22, 0)), "OK", w.accept)
	w.button("cancel", foot.Add(image.Pt(size.X-buttonWidth-16, 0)), "Cancel", func() { w.closed = true })
	if w.message != nil {
		w.layOutMessage()
	} else if w.menu != nil {
		w.layOutMenu()
	}
}

// The columns of a page.
const labelLeft, controlLeft, swatchLeft, pageRight = 22, 142, 498, 560

const shortField, rowGap = 150, 10

// layOutSetting gives a setting the control for its kind, and returns where the next one goes.
func (w *window) layOutSetting(option options.Option, y int) int {
	name, domain := option.Name, option.Value.Domain()
	if domain.Kind == conf.KindSwitch {
		w.checkbox(name, image.Pt(controlLeft, y), option.Label(), w.Draft.Text(name) == "true", func(on bool) { w.set(name, strconv.FormatBool(on), false) })
		return w.explainBeside(name, option.Help, y)
	}
	f := field{
		id: name, text: w.Draft.Text(name), blank: option.Blank(), items: menuOf(option), fixed: domain.Kind == conf.KindChoice, list: domain.Kind == conf.KindPaths,
		set: func(text string, typed bool) { w.set(name, text, typed && isPath(domain)) },
	}
	w.label(rect(labelLeft, y, controlLeft-labelLeft, controlHeight), option.Label()+":")
	if !isPath(domain) {
		w.field(rect(controlLeft, y, shortField, controlHeight), f)
		return w.explainBeside(name, option.Help, y)
	}

	r, caption := rect(controlLeft, y, 254, controlHeight), "Browse…"
	if f.list {
		caption = "Add folder…"
	}
	w.field(r, f)
	w.button(name+" browse", rect(r.Max.X+6, y, buttonWidth, controlHeight), caption, func() { w.browse(option) })
	if f.list {
		w.button(name+" none", image.Rect(swatchLeft-4, y, pageRight, y+controlHeight), "None", func() { w.set(name, "", false) })
	}
	below := image.Pt(controlLeft, r.Max.Y+2)
	if domain.Kind != conf.KindFile {
		return w.explain(name, option.Help, below, pageRight)
	}
	swatch := image.Rect(swatchLeft-4, y, pageRight, y+50)
	w.decorate(func() {
		if picture, ok := w.preview.Swatches[name]; ok {
			w.canvas.picture(swatch, picture)
		}
		w.canvas.edge(swatch, sunken)
	})
	return max(w.explain(name, option.Help, below, swatchLeft-12), swatch.Max.Y+7)
}

func isPath(d conf.Domain) bool {
	return d.Kind == conf.KindFile || d.Kind == conf.KindFolder || d.Kind == conf.KindPaths
}

// menuOf lists an option's default, its words and its presets, unless that is no choice.
func menuOf(option options.Option) (items []string) {
	words := option.Value.Domain().Words
	for _, item := range slices.Concat(words, option.Presets()) {
		if !slices.Contains(items, item) && item != option.Blank() {
			items = append(items, item)
		}
	}
	if standard := option.Value.String(); items != nil && !slices.Contains(items, standard) {
		items = slices.Insert(items, 0, standard)
	}
	return items
}

// explain puts a control's help at a place, or else what is wrong with it, and returns where the next control goes.
func (w *window) explain(name, help string, at image.Point, right int) int {
	colour := uint32(faint)
	if problem := w.problems[name]; problem != nil {
		help, colour = strings.ReplaceAll(problem.Error(), " --", " "), maroon // there are no options here
	}
	return w.paragraph(at, right-at.X, 3, sentence(help), colour) + rowGap
}

func (w *window) explainBeside(name, help string, y int) int {
	return max(w.explain(name, help, image.Pt(controlLeft+shortField+12, y+3), pageRight), y+3+2*lineHeight+rowGap)
}

func (w *window) layOutRolling(y int) int {
	text := w.Draft.Text("polyhedra")
	withPhotos := w.Draft.Text("pictures") != ""
	on := text != "0" && (text != "auto" || !withPhotos)
	w.checkbox(rolling, image.Pt(controlLeft, y), "Roll over", on, func(on bool) {
		switch {
		case !on:
			w.polyhedra = text
			w.set("polyhedra", "0", false)
		case w.polyhedra != "" && w.polyhedra != "auto":
			w.set("polyhedra", w.polyhedra, false)
		case withPhotos: // auto would mean none
			w.set("polyhedra", "2", false)
		default:
			w.set("polyhedra", "auto", false)
		}
	})
	return w.explainBeside(rolling, "touching a grey solid turns the view upside down", y)
}
