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
	var problems []error
	for len(s.rest) > 0 {
		problems = appendError(problems, s.option())
	}
	return CommandLine{given: s.given, problems: problems}
}

type scanner struct {
	known index
	rest  []string
	given []argument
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
	name := conf.CanonicalName(typed)
	if name == "h" {
		name = "help"
	}
	option, ok := s.known[name]
	if !ok {
		if !attached && s.atValue() {
			s.next() // its value is no second mistake
		}
		return s.unknown(typed)
	}
	switch isSwitch := option.Arg == ""; {
	case attached:
	case isSwitch && s.atValue() && conf.IsSwitchWord(s.rest[0]):
		text = s.next()
	case isSwitch:
		text = "true"
	case len(s.rest) == 0:
		return fmt.Errorf("--%s needs a value after it; see --help", name)
	default:
		text = s.next()
	}
	s.given = append(s.given, argument{name: name, text: text})
	for option.Kind() == conf.KindPaths && s.atValue() { // as from a glob
		s.given = append(s.given, argument{name: name, text: s.next()})
	}
	return nil
}

func (s *scanner) unknown(typed string) error {
	meant := s.known.nameForSynonym(conf.CanonicalName(typed))
	if meant == "" {
		meant = conf.Nearest(typed, slices.Sorted(maps.Keys(s.known)))
	}
	if meant == "" {
		return fmt.Errorf("there is no option %q; --help lists them all", "--"+typed)
	}
	return fmt.Errorf("there is no option %q; did you mean --%s? --help lists them all", "--"+typed, meant)
}

func (c CommandLine) has(name string) bool {
	return slices.ContainsFunc(c.given, func(a argument) bool { return a.name == name })
}

// Settings returns the arguments that give settings, in a form that means the same in any working folder.
func (c CommandLine) Settings() (args []string) {
	known := Defaults().index()
	for _, a := range c.given {
		if option := known[a.name]; option.isSetting || a.name == "config" {
			args = append(args, "--"+a.name+"="+anchor(option.Value, ".", a.text))
		}
	}
	return args
}
