package options

import (
	"slices"
	"strings"

	"raymaze/assets/conf"
)

// An Option is one row of the table.
type Option struct {
	Name       string
	Arg        string // what follows the name; empty for a switch
	Value      conf.Value
	Help       string
	Blank      string   // what it means while its text is empty
	Companions []string // if there are any, it means something only beside one of these options
	Synonyms   []string // what other programs call it; only suggested, as their values may differ

	// The rest is for dialogs, whose users have never seen a command line.
	Page     Page
	Label    string
	Hint     string            // in place of Help
	Presets  []string          // values for a menu, where there are too many to list
	Captions map[string]string // what a menu calls a value, if not by its own word
	Shows    Shows
}

// A Page is the title of one in the settings window.
type Page string

// The pages.
const (
	MazePage        Page = "Maze"
	PhotosPage      Page = "Photos"
	TexturesPage    Page = "Textures"
	ObjectsPage     Page = "Objects"
	ScreenPage      Page = "Screen"
	PerformancePage Page = "Performance"
)

// Pages lists them in the window's order.
var Pages = []Page{MazePage, PhotosPage, TexturesPage, ObjectsPage, ScreenPage, PerformancePage}

// Shows are those in which an option does something.
type Shows int

// The shows that an option may be for.
const (
	BothShows Shows = iota
	Only3D
	Only2D
)

// Include reports whether the mode is one of the shows.
func (s Shows) Include(mode Mode) bool {
	switch s {
	case Only3D:
		return mode == Mode3D
	case Only2D:
		return mode == Mode2D
	}
	return true
}

// Set gives the option a value, or explains why it cannot have that one.
func (option Option) Set(text string) error { return conf.Set(option.Value, "--"+option.Name, text) }

// Kind is that of its value.
func (option Option) Kind() conf.Kind { return option.Value.Domain().Kind }

// A Group is the options on one subject.
type Group struct {
	Title    string
	Settings bool // whether the settings file may hold them
	Options  []Option
}

// A row is an option, and whether the settings file may hold it.
type row struct {
	Option
	isSetting bool
}

// An index is the table by the options' names.
type index map[string]row

func (o *Options) index() index {
	all := index{}
	for _, group := range o.Table() {
		for _, option := range group.Options {
			all[option.Name] = row{Option: option, isSetting: group.Settings}
		}
	}
	return all
}

// settings returns the options that the file may hold, in the order of their names.
func (x index) settings() (settings []Option) {
	for _, r := range x {
		if r.isSetting {
			settings = append(settings, r.Option)
		}
	}
	slices.SortFunc(settings, func(a, b Option) int { return strings.Compare(a.Name, b.Name) })
	return settings
}

// nameForSynonym returns "" if no option has that one.
func (x index) nameForSynonym(synonym string) string {
	for name, r := range x {
		if slices.Contains(r.Synonyms, synonym) {
			return name
		}
	}
	return ""
}

// Option returns the row of the table that has that name.
func (o *Options) Option(name string) Option { return o.index()[name].Option }

// Text is the value of the option with that name, as it would be typed.
func (o *Options) Text(name string) string { return o.Option(name).Value.String() }

// Changed returns the settings that differ from their defaults, by name. It is meant to be
// shared, so it does not give away the user's paths.
func (o *Options) Changed() map[string]string {
	changed := map[string]string{}
	defaults := Defaults().index()
	for _, option := range o.index().settings() {
		text := option.Value.String()
		if text == defaults[option.Name].Value.String() {
			continue
		}
		if namesFile(option.Value, text) {
			text = "(own files)"
		}
		changed[option.Name] = text
	}
	return changed
}
