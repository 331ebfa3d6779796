package options

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"raymaze/assets/conf"
)

// hostVariable is where saver hosts put the id of their window.
const hostVariable = "XSCREENSAVER_WINDOW"

// Parse is Scan and then Options.
func Parse(args []string) (*Options, []error) { return Scan(args).Options() }

// Options takes the command line, the host's window from the environment and the settings
// file. Whatever is wrong is left at its default and listed, so the options are usable either way.
func (c CommandLine) Options() (*Options, []error) {
	known := Defaults().index()
	c.given = slices.Clone(c.given)
	for i, a := range c.given {
		if shadowed(known[a.name].Value, ".", a.text) {
			c.given[i].text = "./" + a.text
		}
	}
	return c.apply((*Options).readSettings)
}

// OptionsWithoutFile is Options as if there were no settings file. It never waits for a disk.
func (c CommandLine) OptionsWithoutFile() (*Options, []error) {
	return c.apply(func(*Options) []error { return nil })
}

func (c CommandLine) apply(readSettings func(*Options) []error) (*Options, []error) {
	o, problems := Defaults(), slices.Clone(c.problems)
	known := o.index()

	// The job and --config decide which settings file is read, and its values
	// must be in place before the flags that override them.
	for _, a := range c.given {
		if !known[a.name].setting {
			problems = appendError(problems, known[a.name].Set(a.text))
		}
	}
	if c.has("help") {
		o.Job = Help
	}
	if o.Job == Help || o.Job == Version {
		return o, problems
	}
	problems = append(problems, c.conflicts(known)...)
	if err := c.findHost(o); err != nil {
		return Defaults(), []error{err} // not unattended: there is no screen to cover
	}
	if o.Job == Embed { // Xfce passes None for each file that has not been chosen
		c.given = slices.DeleteFunc(slices.Clone(c.given), func(a argument) bool { return a.text == "None" })
	}
	problems = append(problems, readSettings(o)...)
	if c.has("pictures") {
		o.Art.Photos = nil
	}
	for _, a := range c.given {
		if known[a.name].setting {
			problems, o.sources[a.name] = appendError(problems, known[a.name].Set(a.text)), "--"+a.name
		}
	}
	if o.Job == Record && !c.has("at") {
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

// conflicts finds options that ask for two jobs, or belong to one that was not asked for.
func (c CommandLine) conflicts(known map[string]row) (problems []error) {
	var first Option
	for _, a := range c.given {
		if j, ok := known[a.name].Value.(job); ok && first.Name == "" {
			first = known[a.name].Option
		} else if ok && j.job != first.Value.(job).job {
			problems = append(problems, fmt.Errorf("--%s and --%s cannot go together; give one of them", first.Name, a.name))
		}
		if needs := companions[a.name]; needs != nil && !slices.ContainsFunc(needs, c.has) {
			problems = append(problems, fmt.Errorf("--%s goes with --%s; add that, or leave it out", a.name, strings.Join(needs, " or --")))
		}
	}
	return problems
}

// findHost takes the window from the flag, or else from the variable, which
// some hosts set without giving any arguments.
func (c CommandLine) findHost(o *Options) error {
	for _, a := range c.given {
		if a.name == "window-id" {
			return conf.Set(windowID{new(uint64)}, "--window-id", a.text)
		}
	}
	text := os.Getenv(hostVariable)
	if text == "" || (o.Job != Window && o.Job != Saver && o.Job != Embed) {
		return nil
	}
	o.Job = Embed
	return conf.Set(windowID{&o.WindowID}, hostVariable, text)
}
