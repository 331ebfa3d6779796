package options

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"

	"raymaze/assets/conf"
)

// A Draft is the settings as text, while they are being edited. A text need not be valid.
type Draft struct {
	// Path is that of the settings file, which may not exist yet.
	Path string
	// Remarks are sentences on what is wrong with that file, besides the values of its settings.
	Remarks []string

	isNamed bool                // by --config, which other jobs take only if it exists
	opened  snapshot            // of the file
	texts   map[string][]string // by setting; only a list has other than one. A slice in it never changes.
}

// A snapshot is the settings file at one moment. It never changes.
type snapshot struct {
	exists   bool
	file     conf.File
	content  []byte
	problems []error                // besides the values of its settings
	items    map[string][]conf.Item // for every setting, with texts as a draft has them; a default has no Raw
}

// Draft starts from the settings file. Any settings on the command line count as changes to it.
func (c CommandLine) Draft() (*Draft, error) {
	o, _ := c.OptionsWithoutFile()
	name, err := o.settingsPath()
	if err != nil {
		return nil, fmt.Errorf("there is nowhere to keep the settings: %w; name a file with --config", err)
	}
	d := &Draft{Path: resolve(".", name), isNamed: o.Config != "", texts: map[string][]string{}}
	d.opened, err = takeSnapshot(d.Path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the settings: %w; mend that, or name another file with --config", err)
	}
	for _, problem := range d.opened.problems {
		d.Remarks = append(d.Remarks, remarkOn(problem))
	}
	for name := range d.opened.items {
		d.texts[name] = d.opened.texts(name)
	}
	maps.Copy(d.texts, c.draftTexts())
	return d, nil
}

// draftTexts returns those of the settings that are given.
func (c CommandLine) draftTexts() map[string][]string {
	known := Defaults().index()
	texts := map[string][]string{}
	for _, a := range c.given {
		option := known[a.name]
		if !option.isSetting {
			continue
		}
		text := draftText(option.Option, ".", a.text)
		switch {
		case option.Kind() != conf.KindPaths:
			texts[a.name] = []string{text}
		case text == "":
			texts[a.name] = nil
		default:
			texts[a.name] = append(texts[a.name], text)
		}
	}
	return texts
}

// draftText writes a text that was found in dir as the option would, or leaves it if it is not valid.
func draftText(option Option, dir, text string) string {
	if hasEscapes(option.Value, text) {
		return text
	}
	text = anchor(option.Value, dir, text)
	if option.Kind() == conf.KindPaths {
		return text
	}
	return option.normalize(text)
}

// takeSnapshot takes a file that is not there for an empty one.
func takeSnapshot(name string) (snapshot, error) {
	file, err := readFile(name)
	exists := !errors.Is(err, fs.ErrNotExist)
	if !exists {
		file, err = conf.Read(name, bytes.NewReader(nil))
	}
	if err != nil {
		return snapshot{}, err
	}
	s, err := newSnapshot(file, filepath.Dir(name))
	s.exists = exists
	return s, err
}

func newSnapshot(file conf.File, dir string) (snapshot, error) {
	content, err := file.Bytes()
	s := snapshot{exists: true, file: file, content: content, items: map[string][]conf.Item{}}
	for name, texts := range defaultTexts() {
		s.items[name] = nil
		for _, text := range texts {
			s.items[name] = append(s.items[name], conf.Item{Text: text})
		}
	}
	s.problems = Defaults().index().eachSetting(file, func(entry conf.Entry, option Option) error {
		items := entry.Items(option.Value)
		for i, item := range items {
			items[i].Text = draftText(option, dir, item.Text)
		}
		s.items[option.Name] = items
		return nil
	})
	return s, err
}

func (s snapshot) texts(name string) (texts []string) {
	for _, item := range s.items[name] {
		texts = append(texts, item.Text)
	}
	return texts
}

func defaultTexts() map[string][]string {
	texts := map[string][]string{}
	for _, option := range Defaults().index().settings() {
		if option.Kind() == conf.KindPaths {
			texts[option.Name] = nil
		} else {
			texts[option.Name] = []string{option.Value.String()}
		}
	}
	return texts
}

// Text returns that of a setting which is not a list.
func (d *Draft) Text(name string) string {
	if len(d.texts[name]) == 0 {
		return ""
	}
	return d.texts[name][0]
}

// Set gives a setting its text. A list gets that one entry.
func (d *Draft) Set(name, text string) { d.texts[name] = []string{text} }

// List returns the entries of a setting that is one. An entry that is empty counts for nothing.
func (d *Draft) List(name string) []string { return slices.Clone(d.texts[name]) }

// SetList gives such a setting its entries.
func (d *Draft) SetList(name string, entries []string) { d.texts[name] = slices.Clone(entries) }

// Changed reports whether a setting differs from the file's.
func (d *Draft) Changed(name string) bool { return !sameTexts(d.texts[name], d.opened.texts(name)) }

// IsDefault reports whether a setting is as it would be with no file.
func (d *Draft) IsDefault(name string) bool { return sameTexts(d.texts[name], defaultTexts()[name]) }

func sameTexts(a, b []string) bool { return slices.Equal(withoutEmpty(a), withoutEmpty(b)) }

func withoutEmpty(texts []string) []string {
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return text == "" })
}

// Clone returns a copy that can be changed apart.
func (d *Draft) Clone() *Draft {
	clone := *d
	clone.texts = maps.Clone(d.texts)
	return &clone
}

// Reset gives every setting its default.
func (d *Draft) Reset() { d.texts = defaultTexts() }
