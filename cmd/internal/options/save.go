package options

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/safefile"
)

// A Question stands in the way of saving, until the user agrees to what it proposes.
type Question struct {
	Text    string
	content []byte // of the file that it is about
}

func (q *Question) Error() string { return q.Text }

const (
	askToMerge = "Your settings have been edited elsewhere since this window opened.\n\n" +
		"Add your changes to them? The other changes are kept."
	askToStartAfresh = "The settings file cannot be changed as it is.\n\n%s\n\n" +
		"Start a new one? The old one is kept beside it, as %s."
)

// Save writes the settings that have changed, and leaves every other line of the file as it is. If that has been edited
// meanwhile, or does not parse, the error is a *Question. Save again with that as agreed to go ahead.
func (d *Draft) Save(agreed *Question) error {
	o, problems := d.Options()
	changed := slices.DeleteFunc(o.index().settings(), func(option Option) bool { return !d.Changed(option.Name) })
	mustBeMade := d.isNamed && !d.opened.exists
	if len(changed) == 0 && !mustBeMade {
		return nil
	}
	for _, problem := range problems {
		if problem.IsNew {
			return fmt.Errorf("%s: %w", problem.Setting, problem.Cause)
		}
	}
	now, err := takeSnapshot(d.Path)
	if err != nil {
		return err
	}

	isAgreed := agreed != nil && bytes.Equal(agreed.content, now.content)
	edited, unfit := d.writeInto(now.file, changed, now)
	switch {
	case unfit != nil && !isAgreed:
		text := fmt.Sprintf(askToStartAfresh, remarkOn(unfit), filepath.Base(d.backupName()))
		return &Question{Text: text, content: now.content}
	case unfit != nil:
		return d.startAfresh(o, now)
	case !isAgreed && !bytes.Equal(now.content, d.opened.content):
		return &Question{Text: askToMerge, content: now.content}
	}
	return d.replaceFile(edited)
}

// writeInto returns a file with the draft's values of those settings, which are bound to the draft's options.
func (d *Draft) writeInto(file conf.File, settings []Option, now snapshot) (conf.File, error) {
	for _, option := range settings {
		var err error
		file, err = file.With(option.Name, d.valueToSave(option, now))
		if err != nil {
			return file, err
		}
	}
	return file, nil
}

func (d *Draft) valueToSave(option Option, now snapshot) any {
	switch {
	case option.Kind() == conf.KindPaths:
		return d.listToSave(option.Name, now)
	case d.Changed(option.Name):
		return tomlValue(option.Value)
	}
	return d.opened.items[option.Name][0].Raw
}

// listToSave drops only the entries that the draft has removed. Each that came from the file goes back as it was written,
// valid or not, and so does each that has been put there meanwhile.
func (d *Draft) listToSave(name string, now snapshot) []any {
	written := map[string][]any{} // two entries may stand for one path
	for _, item := range d.opened.items[name] {
		written[item.Text] = append(written[item.Text], item.Raw)
	}
	list := []any{}
	for _, text := range d.texts[name] {
		switch {
		case len(written[text]) > 0:
			list = append(list, written[text][0])
			written[text] = written[text][1:]
		case text != "":
			list = append(list, resolve(".", text))
		}
	}
	seen := setOf(slices.Concat(d.opened.texts(name), d.texts[name]))
	for _, item := range now.items[name] {
		if !seen[item.Text] {
			list = append(list, item.Raw)
		}
	}
	return list
}

// startAfresh keeps a copy of the file, and writes a new one with all the settings.
func (d *Draft) startAfresh(o *Options, now snapshot) error {
	text, err := Defaults().Settings()
	if err != nil {
		return err
	}
	file, err := conf.Read(d.Path, strings.NewReader(text))
	if err != nil {
		return err
	}
	chosen := slices.DeleteFunc(o.index().settings(), func(option Option) bool { return d.IsDefault(option.Name) })
	file, err = d.writeInto(file, chosen, now)
	if err != nil {
		return err
	}
	if err := d.backUp(); err != nil {
		return err
	}
	return d.replaceFile(file)
}

// backUp gives the copy the file's mode, as the paths in it may be private.
func (d *Draft) backUp() error {
	info, err := os.Stat(d.Path)
	if err != nil {
		return err
	}
	content, err := os.ReadFile(d.Path)
	if err != nil {
		return err
	}
	return safefile.WriteWithMode(d.backupName(), content, info.Mode().Perm())
}

// backupName is one that is not taken.
func (d *Draft) backupName() string {
	name := d.Path + ".old"
	for n := 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s.old%d", d.Path, n)
	}
}

// replaceFile also starts the draft again from it.
func (d *Draft) replaceFile(file conf.File) error {
	saved, err := newSnapshot(file, filepath.Dir(d.Path))
	if err != nil {
		return err
	}
	if _, err := conf.Read(d.Path, bytes.NewReader(saved.content)); err != nil { // it may have grown past the limit
		return err
	}
	if err := safefile.Write(d.Path, saved.content); err != nil {
		return err
	}
	d.opened = saved
	for name := range saved.items {
		d.texts[name] = saved.texts(name)
	}
	return nil
}
