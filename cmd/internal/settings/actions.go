package settings

import (
	"errors"
	"maps"
	"os"
	"slices"
	"strings"
	"time"

	"raymaze/assets"
	"raymaze/assets/conf"
	"raymaze/cmd/internal/options"
)

// set gives a setting a text. One that is halfTyped is not read at once.
func (w *window) set(name, text string, halfTyped bool) {
	var pause time.Duration
	if halfTyped {
		pause = typingPause
	}
	w.Draft.Set(name, text)
	w.changed(pause)
}

func (w *window) reset() {
	w.Draft.Reset()
	w.saver.minutes = nil
	w.changed(0)
}

// whileBusy ignores the user until work is done, and tells them if it fails.
func (w *window) whileBusy(work func() (then func(), err error)) {
	w.busy, w.pressed = true, ""
	w.inBackground(func() func() {
		then, err := work()
		return func() {
			if w.busy = false; err != nil {
				w.tell(sentence(err.Error()), nil)
			} else if then != nil {
				then()
			}
		}
	})
}

// give puts paths in a setting: after those that it has, if it is a list.
func (w *window) give(option options.Option, paths ...string) {
	text := paths[0]
	if option.Value.Domain().Kind == conf.KindPaths {
		held := strings.FieldsFunc(w.Draft.Text(option.Name), func(r rune) bool { return string(r) == options.PathSeparator })
		paths = slices.DeleteFunc(paths, func(path string) bool { return slices.Contains(held, path) })
		text = strings.Join(append(held, paths...), options.PathSeparator)
	}
	w.reveal(option.Name)
	w.set(option.Name, text, false)
}

func (w *window) browse(option options.Option) {
	w.whileBusy(func() (func(), error) {
		path, err := w.Choose(w.ctx, option.Label(), option.Value.Domain().Kind != conf.KindFile)
		if path == "" {
			return nil, err
		}
		return func() { w.give(option, path) }, err
	})
}

// drop takes a theme for a theme, and one file for the texture whose field has the focus. The rest are photos.
func (w *window) drop(paths []string) {
	if w.message != nil {
		return
	}
	table := options.Defaults()
	focused := table.Option(strings.TrimSuffix(w.focus, " browse"))
	w.whileBusy(func() (func(), error) {
		target := table.Option("pictures")
		info, err := os.Stat(paths[0])
		switch {
		case len(paths) > 1 || err != nil:
		case info.IsDir() && focused.Name != target.Name && assets.HoldsTheme(paths[0]):
			target = table.Option("theme")
		case !info.IsDir() && focused.Name != "" && focused.Value.Domain().Kind == conf.KindFile:
			target = focused
		}
		return func() { w.give(target, paths...) }, nil
	})
}

// reveal turns to a setting, and gives it the focus.
func (w *window) reveal(name string) {
	if i := slices.IndexFunc(w.pages, func(p page) bool { return slices.Contains(p.names, name) }); i >= 0 {
		w.page = i
	}
	w.focusOn(name)
}

// whenSound runs then once the draft's files have been read, unless a value cannot be used. It turns to that instead.
// A path that has not been changed stands in nobody's way, as it may be on a share that is away.
func (w *window) whenSound(then func()) {
	check := func() {
		for _, name := range slices.Sorted(maps.Keys(w.problems)) {
			if w.Draft.Changed(name) || !isPath(options.Defaults().Option(name).Value.Domain()) {
				w.reveal(name)
				return
			}
		}
		then()
	}
	if p := &w.preview; p.cancel != nil || !p.due.IsZero() {
		w.busy, p.waiting = true, check
		return
	}
	check()
}

func (w *window) runSaver() {
	w.whenSound(func() {
		o, _ := w.Draft.Options()
		w.whileBusy(func() (func(), error) { return nil, w.RunSaver(w.ctx, o) })
	})
}

// accept is OK.
func (w *window) accept() { w.whenSound(func() { w.save(nil) }) }

func (w *window) save(agreed *options.Question) {
	draft := w.Draft.Clone() // the window goes on reading its own
	w.whileBusy(func() (func(), error) {
		err := draft.Save(agreed)
		if question, ok := errors.AsType[*options.Question](err); ok {
			return func() { w.ask(question.Text, "Save", func() { w.save(question) }) }, nil
		}
		return func() {
			w.Draft = draft
			w.applySaverChoice()
		}, err
	})
}
