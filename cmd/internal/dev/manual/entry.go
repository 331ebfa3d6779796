package main

import "raymaze/cmd/internal/options"

// An entry is what the manuals say of an option. What does not apply is empty.
type entry struct{ help, takes, initial string }

func describe(option options.Option) entry {
	e := entry{help: options.Sentence(option.Help)}
	if option.Arg != "" {
		e.takes, e.initial = option.Value.Accepts(), option.Shown()
	}
	return e
}
