package options

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// hostVariable is where saver hosts put the id of their window.
const hostVariable = "XSCREENSAVER_WINDOW"

// Parse reads the command line, the host's window from the environment and the
// settings file. Whatever is wrong is left at its default and listed, so the
// options are usable either way.
func Parse(args []string) (o *Options, problems []error) {
	o = Defaults()
	given, problems := o.split(args)

	// The job and --config decide which settings file is read, and its values
	// must be in place before the flags that override them.
	for _, a := range given {
		if !a.setting {
			problems = appendError(problems, a.apply())
		}
	}
	if given.has("help") {
		o.Job = Help
	}
	if o.Job == Help || o.Job == Version {
		return o, problems
	}
	problems = append(problems, given.conflicts()...)
	if err := o.findHost(given); err != nil {
		return Defaults(), []error{err} // not unattended: there is no screen to cover
	}
	problems = append(problems, o.readSettings()...)
	if given.has("pictures") {
		o.Pictures = nil
	}
	for _, a := range given {
		if a.setting {
			problems, o.sources[a.Name] = appendError(problems, a.apply()), "--"+a.Name
		}
	}
	if o.Job == Record && !given.has("at") {
		o.At = 0
	}
	return o, append(problems, o.Validate()...)
}

func appendError(list []error, err error) []error {
	if err == nil {
		return list
	}
	return append(list, err)
}

// An argument is an option as it was given.
type argument struct {
	Option
	text    string
	setting bool
}

func (a argument) apply() error { return a.Set(a.text) }

// set gives v a value, or explains why not, calling it by name.
func set(v Value, name, text string) error {
	if v.Set(text) != nil {
		return fmt.Errorf("%s cannot be %q; it takes %s", name, text, v.Accepts())
	}
	return nil
}

type arguments []argument

func (given arguments) has(name string) bool {
	return slices.ContainsFunc(given, func(a argument) bool { return a.Name == name })
}

// split matches args with the table, going on past any that are wrong.
func (o *Options) split(args []string) (given arguments, problems []error) {
	flags := flag.NewFlagSet("", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	known := o.index()
	for name, a := range known {
		define := flags.Func
		if a.Arg == "" {
			define = flags.BoolFunc
		}
		define(name, "", func(text string) error {
			given = append(given, argument{a.Option, text, a.setting})
			return nil
		})
	}
	for len(args) > 0 {
		err := flags.Parse(args)
		rest := flags.Args()
		if errors.Is(err, flag.ErrHelp) {
			rest = append([]string{"--help"}, rest...)
		} else if name, ok := strings.CutPrefix(fmt.Sprint(err), "flag provided but not defined: -"); ok {
			problems = append(problems, fmt.Errorf("there is no option %q; the nearest is --%s, and --help lists them all", "--"+name, nearest(name, slices.Sorted(maps.Keys(known)))))
		} else if name, ok := strings.CutPrefix(fmt.Sprint(err), "flag needs an argument: -"); ok {
			problems = append(problems, fmt.Errorf("--%s needs a value after it; see --help", name))
		} else if len(rest) > 0 {
			problems = append(problems, fmt.Errorf("%q is not an option, nor the value of one; see --help", rest[0]))
			rest = rest[1:]
		}
		args = rest
	}
	return given, problems
}

// nearest returns the name that is the fewest edits from a misspelt one. People
// mostly get the start of a word right, so that settles a tie.
func nearest(misspelt string, names []string) string {
	misspelt = canonical(misspelt[:min(len(misspelt), 40)])
	distance := func(name string) int {
		start := func(s string) string { return s[:min(len(s), 3)] }
		return 2*levenshtein.ComputeDistance(misspelt, name) + levenshtein.ComputeDistance(start(misspelt), start(name))
	}
	return slices.MinFunc(names, func(a, b string) int { return distance(a) - distance(b) })
}

// conflicts finds options that ask for two jobs, or belong to one that was not asked for.
func (given arguments) conflicts() (problems []error) {
	var first *argument
	for _, a := range given {
		if j, ok := a.Value.(job); ok && first == nil {
			first = &a
		} else if ok && j.job != first.Value.(job).job {
			problems = append(problems, fmt.Errorf("--%s and --%s cannot go together; give one of them", first.Name, a.Name))
		}
		if needs := companions[a.Name]; needs != nil && !slices.ContainsFunc(needs, given.has) {
			problems = append(problems, fmt.Errorf("--%s goes with --%s; add that, or leave it out", a.Name, strings.Join(needs, " or --")))
		}
	}
	return problems
}

// findHost takes the window from the flag, or else from the variable, which
// some hosts set without giving any arguments.
func (o *Options) findHost(given arguments) error {
	for _, a := range given {
		if a.Name == "window-id" {
			return set(windowID{new(uint64)}, "--window-id", a.text)
		}
	}
	text := os.Getenv(hostVariable)
	if text == "" || (o.Job != Window && !o.Job.Unattended()) {
		return nil
	}
	o.Job = Embed
	return set(windowID{&o.WindowID}, hostVariable, text)
}
