package conf

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// CanonicalName spells a name in lower case, with hyphens, and in the American way.
func CanonicalName(typed string) string {
	name := strings.ReplaceAll(Canonical(typed), "_", "-")
	return strings.ReplaceAll(name, "colour", "color")
}

// Nearest returns the name that was probably meant, or "" if none is close.
func Nearest(typed string, names []string) string {
	const (
		longestName    = 40 // the rest of a longer one is not worth comparing
		shortestPrefix = 4
		mostEdits      = 2
	)
	typed = CanonicalName(typed[:min(len(typed), longestName)])
	distance := func(name string) int {
		if len(typed) >= shortestPrefix && strings.HasPrefix(name, typed) {
			return 0
		}
		return levenshtein.ComputeDistance(typed, name)
	}
	nearest := slices.MinFunc(names, func(a, b string) int {
		if difference := distance(a) - distance(b); difference != 0 {
			return difference
		}
		return len(b) - len(a) // the commonest slip is to leave a letter out
	})
	edits := distance(nearest)
	mostlyChanged := 2*edits >= len(typed)
	if edits > mostEdits || mostlyChanged {
		return ""
	}
	return nearest
}

// An UnknownError is about a key that is none of the names. It looks for a
// suggestion only when it is reported, as a wrong file may have thousands of keys.
type UnknownError struct {
	Key    string
	Names  []string
	Lister string // what lists the names
	Meant  string // the name that the key stands for, if the caller knows
}

// Suggestion returns the name that was probably meant, or "".
func (u *UnknownError) Suggestion() string {
	if u.Meant != "" {
		return u.Meant
	}
	return Nearest(u.Key, u.Names)
}

func (u *UnknownError) Error() string {
	if name := u.Suggestion(); name != "" {
		return fmt.Sprintf("there is no setting %q; did you mean %q? %s lists them all", u.Key, name, u.Lister)
	}
	return fmt.Sprintf("there is no setting %q; %s lists them all", u.Key, u.Lister)
}
