package settings

import (
	"context"
	"image"
	"os"
	"slices"
	"strings"

	"raymaze/assets"
	"raymaze/assets/conf"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/ui"
)

// What follows a setting's name in the IDs of its buttons.
const (
	browseID    = " browse"
	addFolderID = " add folder"
	addPhotoID  = " add photo"
	removeID    = " remove"
	removeAllID = " remove all"
)

// pathRows are the sheet's rows for files and folders, which can also be browsed for and dropped.
type pathRows struct {
	sheet   *sheet
	form    *form
	tasks   *tasks
	preview *preview
	choose  func(ctx context.Context, title string, folder bool) (string, error)
	photos  ui.ListState
}

func (p *pathRows) layOutPath(option options.Option, y int) int {
	const swatchHeight = 50
	w := p.sheet.window
	p.sheet.label(option, y)
	field := p.sheet.field(option, y, longField)
	field.Blank = option.Blank
	field.Set = func(path string, typed bool) { p.form.setPaths(option.Name, []string{path}, typed) }
	w.Add(field)
	isFolder := option.Kind() == conf.KindFolder
	browse := button(option.Name+browseID, field.Bounds.Max.X+6, y, "Browse…", func() { p.browse(option, isFolder) })
	browse.Disabled = field.Disabled
	w.Add(browse)

	below := image.Pt(controlLeft, field.Bounds.Max.Y+2)
	problems := p.form.problemsOf(option.Name)
	if isFolder {
		return p.sheet.explain(option, problems, below, pageRight)
	}
	swatch := image.Rect(swatchLeft, y, pageRight, y+swatchHeight)
	w.Add(ui.Picture{Bounds: swatch, Frame: p.preview.playing.Swatches[option.Name]})
	return max(p.sheet.explain(option, problems, below, swatchLeft-8), swatch.Max.Y+rowGap)
}

func (p *pathRows) layOutList(option options.Option, y int) int {
	const rows = 16
	const buttonWidth, gap = 100, 6
	w, name := p.sheet.window, option.Name
	entries, problems := p.form.draft.List(name), p.form.problemsOf(name)
	bounds := image.Rect(labelLeft, y, pageRight-buttonWidth-gap, y+ui.ListHeight(rows))
	greyed := p.form.isGreyed(option)
	w.Add(ui.List{
		Control: ui.Control{ID: name, Bounds: bounds, Disabled: greyed},
		Entries: entries,
		Blank:   "Drop photos or folders here, or type where they are",
		State:   &p.photos,
		IsWrong: func(entry string) bool { return entry != "" && indexOfEntry(problems, entry) >= 0 },
		Set:     func(entries []string, typed bool) { p.form.setPaths(name, entries, typed) },
	})

	place := ui.Rect(bounds.Max.X+gap, y, buttonWidth, ui.ControlHeight)
	addButton := func(id, text string, usable bool, do func()) {
		w.Add(ui.Button{Control: ui.Control{ID: name + id, Bounds: place, Disabled: greyed || !usable}, Text: text, Do: do})
		place = place.Add(image.Pt(0, ui.ControlHeight+gap))
	}
	onEntry := p.photos.Current < len(entries)
	addButton(addFolderID, "Add folder…", true, func() { p.browse(option, true) })
	addButton(addPhotoID, "Add photo…", true, func() { p.browse(option, false) })
	addButton(removeID, "Remove", onEntry, func() { p.remove(name, p.photos.Current, p.photos.Current+1) })
	addButton(removeAllID, "Remove all", len(entries) > 0, func() { p.remove(name, 0, len(entries)) })

	if onEntry { // its problem comes before any other
		problems = problems[max(indexOfEntry(problems, entries[p.photos.Current]), 0):]
	}
	below := image.Pt(labelLeft, bounds.Max.Y+gap)
	p.sheet.explain(option, problems, below, pageRight)
	return below.Y + 3*ui.LineHeight + rowGap
}

func indexOfEntry(problems []options.Problem, entry string) int {
	return slices.IndexFunc(problems, func(p options.Problem) bool { return p.Entry == entry })
}

// remove takes some rows out of a list.
func (p *pathRows) remove(name string, from, to int) {
	entries := slices.Delete(p.form.draft.List(name), from, to)
	p.form.setPaths(name, entries, false)
	p.photos.Current = max(min(from, len(entries)-1), 0)
	if len(entries) == 0 { // the button is greyed now
		p.sheet.window.Focus(name)
	}
}

func (p *pathRows) browse(option options.Option, folder bool) {
	p.tasks.whileBusy(func() func() {
		path, err := p.choose(p.tasks.ctx, option.Label, folder)
		if path == "" {
			return p.tasks.failure("Your files cannot be browsed.", err)
		}
		return func() { p.give(option, []string{path}) }
	})
}

// give puts paths in a setting: after those that it has, if it is a list.
func (p *pathRows) give(option options.Option, paths []string) {
	var entries []string
	if option.Kind() == conf.KindPaths {
		entries = p.form.draft.List(option.Name)
	}
	for _, path := range paths {
		if !slices.Contains(entries, path) {
			entries = append(entries, path)
		}
	}
	p.form.setPaths(option.Name, entries, false)
	p.sheet.reveal(option.Name, paths[len(paths)-1])
}

func (p *pathRows) drop(paths []string) {
	if len(paths) == 0 {
		return
	}
	focused, _, _ := strings.Cut(p.sheet.window.Focused(), " ")
	p.tasks.whileBusy(func() func() {
		target := options.Defaults().Option(dropTarget(paths, focused))
		return func() { p.give(target, paths) }
	})
}

// dropTarget takes a theme for a theme, and one file for the texture that has the focus. The rest are photos.
func dropTarget(paths []string, focused string) (name string) {
	info, err := os.Stat(paths[0])
	if len(paths) > 1 || err != nil || focused == photosName {
		return photosName
	}
	option := options.Defaults().Option(focused)
	isTexture := option.Value != nil && option.Kind() == conf.KindFile
	switch {
	case info.IsDir() && assets.HoldsTheme(paths[0]):
		return themeName
	case !info.IsDir() && isTexture:
		return focused
	}
	return photosName
}
