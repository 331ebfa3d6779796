package main

import (
	"fmt"
	"strings"

	"raymaze/cmd/internal/options"
)

// markdown gives each group a table.
func markdown(groups []options.Group) string {
	var b strings.Builder
	for _, group := range groups {
		fmt.Fprintf(&b, "\n## %s\n\n", group.Title)
		if !group.Settings {
			b.WriteString("On the command line only.\n\n")
		}
		b.WriteString("| Option | Meaning | Takes | Default |\n| --- | --- | --- | --- |\n")
		for _, option := range group.Options {
			e := describe(option)
			usage := strings.TrimSpace(option.Name + " " + option.Arg)
			for _, cell := range []string{"`--" + usage + "`", e.help, e.takes, e.initial} {
				fmt.Fprintf(&b, "| %s ", strings.ReplaceAll(cell, "|", `\|`))
			}
			b.WriteString("|\n")
		}
	}
	return b.String() + "\n"
}
