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
	o := Defaults()
	known := o.index()

	// The job and --config decide which settings file is read, and its values
	// must be in place before the flags that override them.
	problems := slices.Concat(c.problems, c.applyJob(o, known))
	if o.Job == Help || o.Job == Version {
		return o, problems
	}
	problems = append(problems, c.conflicts(known)...)
	if err := c.findHost(o); err != nil {
		return Defaults(), []error{err} // not unattended: there is no screen to cover
	}
	problems = append(problems, readSettings(o)...)
	problems = append(problems, c.applySettings(o, known)...)
	return o, append(problems, o.Validate()...)
}

// applyJob takes the options that are not settings.
func (c CommandLine) applyJob(o *Options, known index) (problems []error) {
	for _, a := range c.given {
		if option := known[a.name]; !option.isSetting {
			problems = appendError(problems, option.Set(a.text))
		}
	}
	if c.has("help") {
		o.Job = Help
	}
	if o.Job == Record && !c.has("at") {
		o.At = 0
	}
	return problems
}

// applySettings overrides those of the file. A list takes the place of the file's.
func (c CommandLine) applySettings(o *Options, known index) (problems []error) {
	for _, a := range c.given {
		option := known[a.name]
		notChosen := o.Job == Embed && a.text == "None" // as Xfce passes for each file that has not been
		if !option.isSetting || notChosen {
			continue
		}
		flag := "--" + a.name
		if list, isList := option.Value.(paths); isList && o.sources[a.name] != flag {
			list.clear()
		}
		problems = appendError(problems, option.Set(a.text))
		o.sources[a.name] = flag
	}
	return problems
}

func appendError(list []error, err error) []error {
	if err == nil {
		return list
	}
	return append(list, err)
}

// conflicts finds options that ask for two jobs, or belong to one that was not asked for.
func (c CommandLine) conflicts(known index) (problems []error) {
	var firstName string
	var firstJob Job
	for _, a := range c.given {
		option := known[a.name]
		value, picksJob := option.Value.(jobValue)
		switch {
		case picksJob && firstName == "":
			firstName, firstJob = a.name, value.job
		case picksJob && value.job != firstJob:
			problems = append(problems, fmt.Errorf("--%s and --%s cannot go together; give one of them", firstName, a.name))
		case option.Companions != nil && !slices.ContainsFunc(option.Companions, c.has):
			companions := strings.Join(option.Companions, " or --")
			problems = append(problems, fmt.Errorf("--%s goes with --%s; add that, or leave it out", a.name, companions))
		}
	}
	return problems
}

// findHost takes the window from the flag, or else from the variable, which
// some hosts set without giving any arguments.
func (c CommandLine) findHost(o *Options) error {
	for _, a := range c.given {
		if a.name == "window-id" { // it has been taken already, if it is valid
			return conf.Set(windowID{id: new(uint64)}, "--window-id", a.text)
		}
	}
	text := os.Getenv(hostVariable)
	mayBeHosted := o.Job == Window || o.Job == Saver || o.Job == Embed
	if text == "" || !mayBeHosted {
		return nil
	}
	o.Job = Embed
	return conf.Set(windowID{id: &o.WindowID}, hostVariable, text)
}
