package conf

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// CanonicalName spells a name as the tables do.
func CanonicalName(typed string) string {
	name := strings.ReplaceAll(Canonical(typed), "_", "-")
	if name == "h" {
		return "help"
	}
	return strings.ReplaceAll(name, "colour", "color")
}

// synonyms are what other programs call an option. They are only suggested, as the values may differ.
var synonyms = map[string]string{"photos": "pictures", "photo": "pictures", "images": "pictures", "geometry": "size", "delay": "fps"}

// Suggest formats the name that was probably meant, or returns "" if none is close.
func Suggest(typed string, names []string, format string) string {
	typed = CanonicalName(typed[:min(len(typed), 40)])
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
