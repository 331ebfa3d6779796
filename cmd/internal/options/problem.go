package options

import (
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"raymaze/assets/conf"
)

// A Problem is what is wrong with a setting of a draft.
type Problem struct {
	Setting string
	Entry   string // if it is down to one entry of a list
	Cause   error
	IsNew   bool // the draft has brought it about, and not the file
}

// The causes that lie in the characters of a path.
var (
	errEscapes = errors.New("a backslash in the settings file has garbled a name here; remove that name, and type it again")
	errBytes   = errors.New("its name has characters that a settings file cannot hold; rename it")
)

// Options returns those of the draft, without whatever has a problem.
func (d *Draft) Options() (*Options, []Problem) {
	o := Defaults()
	var errs []error
	for _, option := range o.index().settings() {
		o.sources[option.Name] = option.Name
		texts := d.texts[option.Name]
		if option.Kind() == conf.KindPaths {
			texts = withoutEmpty(texts)
		}
		for _, text := range texts {
			if err := d.give(option, text); err != nil {
				errs = append(errs, o.BlameEntry(err, option.Name, expand(text)))
			}
		}
	}
	return o, d.Problems(append(errs, o.Validate()...))
}

// give sets an option, or says why not.
func (d *Draft) give(option Option, text string) error {
	isControl := func(r rune) bool { return r < ' ' }
	switch {
	case hasEscapes(option.Value, text) && slices.Contains(d.opened.texts(option.Name), text):
		return errEscapes
	case option.Kind().IsPath() && (!utf8.ValidString(text) || strings.ContainsFunc(text, isControl)):
		return errBytes
	case option.Value.Set(text) != nil:
		return errors.New(option.askFor(text))
	}
	return nil
}

// Problems puts each Blamed error under the settings that it is down to: those of them that are not at their default.
func (d *Draft) Problems(errs []error) (problems []Problem) {
	if len(errs) == 0 {
		return nil
	}
	edits := map[string]edit{}
	for _, err := range errs {
		blamed, _ := errors.AsType[Blamed](err)
		for _, name := range blamed.Names {
			if _, made := edits[name]; !made {
				edits[name] = d.editOf(name)
			}
			if e := edits[name]; !e.isDefault {
				problems = append(problems, e.problem(blamed))
			}
		}
	}
	return problems
}

// An edit is what the draft has done to one setting. A list may have thousands of problems, so that is worked out once.
type edit struct {
	name      string
	isDefault bool
	hasNew    bool              // a text that the file does not have
	entries   map[string]string // of a list, by the paths that they stand for
	stored    map[string]bool   // the file's texts
}

func (d *Draft) editOf(name string) edit {
	e := edit{name: name, isDefault: d.IsDefault(name), stored: setOf(d.opened.texts(name))}
	texts := withoutEmpty(d.texts[name])
	e.hasNew = slices.ContainsFunc(texts, func(text string) bool { return !e.stored[text] })
	if Defaults().Option(name).Kind() != conf.KindPaths {
		e.hasNew = d.Changed(name)
		return e
	}
	e.entries = map[string]string{}
	for _, text := range texts {
		e.entries[expand(text)] = text
	}
	return e
}

func (e edit) problem(blamed Blamed) Problem {
	if entry, isEntry := e.entries[blamed.Entry]; isEntry {
		return Problem{Setting: e.name, Entry: entry, Cause: blamed.Cause, IsNew: !e.stored[entry]}
	}
	return Problem{Setting: e.name, Cause: blamed.Cause, IsNew: e.hasNew}
}

func setOf(texts []string) map[string]bool {
	set := map[string]bool{}
	for _, text := range texts {
		set[text] = true
	}
	return set
}
