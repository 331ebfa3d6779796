package assets

import (
	"maps"
	"slices"
)

// LookKeys are all that a theme.toml may have.
func LookKeys() []string { return slices.Sorted(maps.Keys(new(look).table())) }
