package options

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"raymaze/assets/conf"
)

// An argument is an option as it was given.
type argument struct {
	name, text string
}

// A CommandLine is arguments that have been matched with the table.
type CommandLine struct {
	given    []argument
	problems []error
}

// Scan matches args with the table, going on past any that are wrong.
func Scan(args []string) CommandLine {
	s := scanner{rest: args, known: Defaults().index()}
	for len(s.rest) > 0 {
		s.problems = appendError(s.problems, s.option())
	}
	return s.CommandLine
}

type scanner struct {
	CommandLine
	rest  []string
	known map[string]row
}

func (s *scanner) next() string {
	word := s.rest[0]
	s.rest = s.rest[1:]
	return word
}

// dashes may start an option. Word processors and web pages turn two hyphens into one of the others.
const dashes = "-–—"

// atValue reports whether a word is next, and does not look like an option.
func (s *scanner) atValue() bool {
	return len(s.rest) > 0 && strings.TrimLeft(s.rest[0], dashes) == s.rest[0]
}

// option takes one option and its values.
func (s *scanner) option() error {
	if s.atValue() {
		return fmt.Errorf("%q is not an option, nor the value of one; see --help", s.next())
	}
	word := s.next()
	if word == "--" {
		return nil
	}
	typed, text, attached := strings.Cut(strings.TrimLeft(word, dashes), "=")
	option, ok := s.known[conf.CanonicalName(typed)]
	if !ok {
		if !attached && s.atValue() {
			s.next() // its value is no second mistake
		}
		return fmt.Errorf("there is no option %q;%s --help lists them all", "--"+typed, conf.Suggest(typed, slices.Sorted(maps.Keys(s.known)), " did you mean --%s?"))
	}
	switch {
	case attached:
	case option.Arg == "" && s.atValue() && conf.IsSwitchWord(s.rest[0]):
		text = s.next()
	case option.Arg == "":
		text = "true"
	case len(s.rest) == 0:
		return fmt.Errorf("--%s needs a value after it; see --help", option.Name)
	default:
		text = s.next()
	}
	s.given = append(s.given, argument{option.Name, text})
	for option.Value.Domain().Kind == conf.KindPaths && s.atValue() { // as from a glob
		s.given = append(s.given, argument{option.Name, s.next()})
	}
	return nil
}

func (c CommandLine) has(name string) bool {
	return slices.ContainsFunc(c.given, func(a argument) bool { return a.name == name })
}

// Settings returns the arguments that give settings, in a form that means the same in any working folder.
func (c CommandLine) Settings() (args []string) {
	known := Defaults().index()
	for _, a := range c.given {
		if option := known[a.name]; option.setting || a.name == "config" {
			if namesFile(option.Value, a.text) || shadowed(option.Value, ".", a.text) {
				a.text = resolve(".", a.text)
			}
			args = append(args, "--"+a.name+"="+a.text)
		}
	}
	return args
}
