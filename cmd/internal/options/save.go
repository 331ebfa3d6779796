package options

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/safefile"
)

// A Question stands in the way of saving, until the user agrees to what it proposes.
type Question struct {
	Text   string
	agreed []byte // the file that it is about
}

func (q *Question) Error() string { return q.Text }

// Save writes the settings that have changed, and leaves every other line of the file as it is. If that has been edited
// meanwhile, or does not parse, the error is a *Question. Save again with that as agreed to go ahead.
func (d *Draft) Save(agreed *Question) error {
	if maps.Equal(d.texts, d.stored) {
		return nil
	}
	file, content, err := d.read()
	if err != nil {
		return err
	}
	o, problems := d.Options()
	edited, unfit := d.edit(file, o)
	for name, err := range problems {
		if d.Changed(name) {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	switch unasked := agreed == nil || !bytes.Equal(agreed.agreed, content); {
	case unasked && unfit != nil:
		return &Question{fmt.Sprintf("The settings file cannot be changed as it is:\n\n%v\n\nStart a new one? The old one is kept, as %s.", unfit, d.backupName()), content}
	case unasked && !bytes.Equal(content, d.opened):
		return &Question{fmt.Sprintf("%s has been edited since this window opened.\n\nSave your changes into it? Its other lines stay as they are now.", d.Path), content}
	case unfit != nil:
		if edited, err = d.startAfresh(o); err != nil {
			return err
		}
	}
	if content, err = edited.Bytes(); err == nil {
		_, err = conf.Read(d.Path, bytes.NewReader(content)) // it may have grown past the limit
	}
	if err == nil {
		err = safefile.Write(d.Path, content)
	}
	if err == nil {
		d.opened, d.stored = content, maps.Clone(d.texts)
	}
	return err
}

func (d *Draft) edit(file conf.File, o *Options) (_ conf.File, err error) {
	for _, name := range slices.Sorted(maps.Keys(d.texts)) {
		if d.Changed(name) && err == nil {
			value := tomlValue(o.Option(name).Value)
			paths, _ := value.([]string)
			for i, path := range paths { // one that was relative, or began with ~, stays so
				paths[i] = cmp.Or(d.spelt[path], path)
			}
			file, err = file.With(name, value)
		}
	}
	return file, err
}

// startAfresh keeps a copy of the file, and returns a new one with all the settings.
func (d *Draft) startAfresh(o *Options) (conf.File, error) {
	old, err := os.ReadFile(d.Path)
	if err == nil {
		err = safefile.Write(d.backupName(), old)
	}
	text, unwritable := o.Settings()
	file, unread := conf.Read(d.Path, strings.NewReader(text))
	return file, errors.Join(err, unwritable, unread)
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
