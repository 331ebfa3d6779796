package options

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// canonicalName spells an option's name as the table does.
func canonicalName(typed string) string {
	name := strings.ReplaceAll(canonical(typed), "_", "-")
	if usual, ok := spellings[name]; ok {
		return usual
	}
	return name
}

// spellings mean the same as an option's name.
var spellings = map[string]string{"colour": "color", "h": "help"}

// synonyms are what other programs call an option. They are only suggested, as the values may differ.
var synonyms = map[string]string{"photos": "pictures", "photo": "pictures", "images": "pictures", "geometry": "size", "delay": "fps"}

// suggest formats the name that was probably meant, or returns "" if none is close.
func suggest(typed string, names []string, format string) string {
	typed = canonicalName(typed[:min(len(typed), 40)])
	distance := func(name string) int {
		if name == synonyms[typed] || (len(typed) >= 4 && strings.HasPrefix(name, typed)) {
			return 0
		}
		return levenshtein.ComputeDistance(typed, name)
	}
	// The commonest slip is to leave a letter out, so a tie goes to the longer name.
	nearest := slices.MinFunc(names, func(a, b string) int { return cmp.Or(distance(a)-distance(b), len(b)-len(a)) })
	if d := distance(nearest); d > 2 || 2*d >= len(typed) {
		return ""
	}
	return fmt.Sprintf(format, nearest)
}
