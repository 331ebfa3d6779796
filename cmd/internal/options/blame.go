package options

import "strings"

// Blamed is an error that is down to some options.
type Blamed struct {
	Names []string
	Entry string // of a list, if it is down to that one alone
	Cause error

	sources []string
}

func (b Blamed) Error() string { return strings.Join(b.sources, ", ") + ": " + b.Cause.Error() }

func (b Blamed) Unwrap() error { return b.Cause }

// Blame starts err with where the named options were given, as far as they were.
func (o *Options) Blame(err error, names ...string) error {
	return o.addSources(Blamed{Names: names, Cause: err})
}

// BlameEntry is Blame for one of the paths that an option holds.
func (o *Options) BlameEntry(err error, name, entry string) error {
	return o.addSources(Blamed{Names: []string{name}, Entry: entry, Cause: err})
}

func (o *Options) addSources(b Blamed) error {
	for _, name := range b.Names {
		if source, given := o.sources[name]; given {
			b.sources = append(b.sources, source)
		}
	}
	if b.sources == nil {
		return b.Cause
	}
	return b
}
