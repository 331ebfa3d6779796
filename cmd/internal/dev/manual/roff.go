package main

import (
	"fmt"
	"strings"

	"raymaze/cmd/internal/options"
)

// escape keeps roff from setting characters in a form that cannot be pasted into a shell.
var escape = strings.NewReplacer(`\`, `\e`, "-", `\-`, "^", `\(ha`, "~", `\(ti`).Replace

// roff gives each group a subsection of the man page.
func roff(groups []options.Group) string {
	var b strings.Builder
	for _, group := range groups {
		fmt.Fprintf(&b, ".SS %s\n", group.Title)
		if !group.Settings {
			b.WriteString("On the command line only.\n")
		}
		for _, option := range group.Options {
			fmt.Fprintf(&b, ".TP\n\\fB%s\\fR", escape("--"+option.Name))
			if option.Arg != "" {
				fmt.Fprintf(&b, ` \fI%s\fR`, escape(option.Arg))
			}
			e := describe(option)
			fmt.Fprintf(&b, "\n%s\n", escape(e.help))
			if e.takes != "" {
				fmt.Fprintf(&b, "Takes %s.\n", escape(e.takes))
			}
			if e.initial != "" {
				fmt.Fprintf(&b, "The default is %s.\n", escape(e.initial))
			}
		}
	}
	return b.String()
}
