package options

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"raymaze/assets/conf"
)

// PathSeparator goes between the paths of a list, in a draft's text.
const PathSeparator = "\n"

// A Draft is the settings as text, while they are being edited. A text need not be valid.
type Draft struct {
	// Path is that of the settings file, which may not exist yet.
	Path string
	// Remarks are what is wrong with that file, besides the values of its settings.
	Remarks []error

	opened        []byte // the file, as it was
	stored, texts map[string]string
	spelt         map[string]string // how the file writes each path; it never changes
}

// Draft starts from the settings file. Any settings on the command line count as changes to it.
func (c CommandLine) Draft() (*Draft, error) {
	o, _ := c.OptionsWithoutFile()
	standard, err := UserSettings()
	if o.Config == "" && err != nil {
		return nil, fmt.Errorf("there is nowhere to keep the settings: %w; name a file with --config", err)
	}
	d := &Draft{Path: resolve(".", cmp.Or(o.Config, standard)), stored: defaultTexts(), spelt: map[string]string{}}
	file, content, err := d.read()
	if err != nil {
		return nil, err
	}
	d.opened = content
	d.Remarks = Defaults().applySettings(file, filepath.Dir(d.Path), func(e conf.Entry, option Option, locate locator) error {
		return e.Set(recorder{option, d.stored}, func(text string) (string, error) {
			path, err := locate(text)
			d.spelt[path] = text
			return path, err
		})
	})
	d.texts = maps.Clone(d.stored)
	known, given := o.index(), map[string]string{}
	for _, arg := range c.Settings() {
		if name, text, _ := strings.Cut(arg[len("--"):], "="); known[name].setting {
			_ = recorder{known[name].Option, given}.Set(text) // it takes any
		}
	}
	maps.Copy(d.texts, given)
	return d, nil
}

// read takes a file that is not there for an empty one.
func (d *Draft) read() (conf.File, []byte, error) {
	file, err := readFile(d.Path)
	if errors.Is(err, fs.ErrNotExist) {
		file, err = conf.Read(d.Path, bytes.NewReader(nil))
	}
	if err != nil {
		return file, nil, fmt.Errorf("cannot read the settings: %w; mend that, or name another file with --config", err)
	}
	content, err := file.Bytes()
	return file, content, err
}

func defaultTexts() map[string]string {
	texts := map[string]string{}
	for name, r := range Defaults().index() {
		if r.setting {
			texts[name] = r.Value.String()
		}
	}
	return texts
}

// A recorder is a Value that notes each text: as the option would write it, or else as it came.
type recorder struct {
	Option
	texts map[string]string
}

func (r recorder) String() string      { return r.texts[r.Name] }
func (r recorder) Domain() conf.Domain { return r.Value.Domain() }
func (r recorder) Accepts() string     { return r.Value.Accepts() }

func (r recorder) Set(text string) error {
	if r.Domain().Kind == conf.KindPaths && r.texts[r.Name] != "" && text != "" {
		text = r.texts[r.Name] + PathSeparator + text
	} else if r.Domain().Kind != conf.KindPaths && r.Value.Set(text) == nil {
		text = r.Value.String()
	}
	r.texts[r.Name] = text
	return nil
}

// Text returns that of a setting.
func (d *Draft) Text(name string) string { return d.texts[name] }

// Set gives a setting its text.
func (d *Draft) Set(name, text string) { d.texts[name] = text }

// Changed reports whether a setting differs from the file's.
func (d *Draft) Changed(name string) bool { return d.texts[name] != d.stored[name] }

// Clone returns a copy that can be changed apart.
func (d *Draft) Clone() *Draft {
	clone := *d
	clone.stored, clone.texts = maps.Clone(d.stored), maps.Clone(d.texts)
	return &clone
}

// Reset gives every setting its default.
func (d *Draft) Reset() { d.texts = defaultTexts() }

// Options returns those of the draft, and what is wrong with each setting that has been left at its default.
func (d *Draft) Options() (*Options, map[string]error) {
	o, problems := Defaults(), map[string]error{}
	for name, r := range o.index() {
		if !r.setting {
			continue
		}
		texts := []string{d.texts[name]}
		if r.Value.Domain().Kind == conf.KindPaths {
			texts = slices.DeleteFunc(strings.Split(texts[0], PathSeparator), func(text string) bool { return text == "" })
		}
		for _, text := range texts {
			if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' }) {
				problems[name] = fmt.Errorf("%q has characters that a settings file cannot hold; rename it", text)
			} else if err := conf.Set(r.Value, "this", text); err != nil {
				problems[name] = err
			}
		}
		o.sources[name] = name
	}
	d.Blame(problems, o.Validate())
	return o, problems
}

// Blame puts each of errs under the settings that it is down to: those of them that are not at their default.
func (d *Draft) Blame(problems map[string]error, errs []error) {
	defaults := defaultTexts()
	for _, err := range errs {
		blamed, _ := errors.AsType[Blamed](err)
		for _, name := range blamed.Names {
			if problems[name] == nil && d.texts[name] != defaults[name] {
				problems[name] = blamed.Cause
			}
		}
	}
}
