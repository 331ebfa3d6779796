package main

import (
	"cmp"
	"strings"

	"raymaze/cmd/internal/options"
)

// An entry is what the manuals say of an option. What does not apply is empty.
type entry struct{ help, takes, initial string }

func describe(option options.Option) entry {
	e := entry{help: strings.ToUpper(option.Help[:1]) + option.Help[1:] + "."}
	if option.Arg != "" {
		e.takes, e.initial = option.Value.Accepts(), cmp.Or(option.Value.String(), option.Blank())
	}
	return e
}
