package options

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A path is the name of a file or folder, or one of a few built-in names. Empty is the default.
type path struct {
	path     *string
	kind     Kind
	builtIns []string
}

func (v path) Domain() Domain { return Domain{Kind: v.kind, Words: v.builtIns} }

func (v path) Accepts() string {
	if v.builtIns == nil {
		return "a path"
	}
	return either(append(slices.Clone(v.builtIns), "an image file")...)
}

func (v path) String() string { return *v.path }

func (v path) Set(text string) error {
	*v.path = expandHome(text)
	if v.builtIn(text) {
		*v.path = canonical(text)
	}
	return nil
}

func (v path) builtIn(text string) bool { return slices.Contains(v.builtIns, canonical(text)) }

// paths is a list that grows each time it is set. Setting it empty clears it.
type paths struct{ list *[]string }

func (v paths) Domain() Domain  { return Domain{Kind: KindPaths} }
func (v paths) Accepts() string { return "a path" }
func (v paths) String() string  { return strings.Join(*v.list, ", ") }
func (v paths) Set(text string) error {
	*v.list = append(*v.list, expandHome(text))
	if text == "" {
		*v.list = nil
	}
	return nil
}

// expandHome does for a leading ~ what a shell would have.
func expandHome(name string) string {
	rest, ok := strings.CutPrefix(name, "~")
	home, err := os.UserHomeDir()
	if !ok || err != nil || (rest != "" && !os.IsPathSeparator(rest[0])) {
		return name
	}
	return filepath.Join(home, rest)
}

// namesFile reports whether text, given to v, is the name of a file or folder.
func namesFile(v Value, text string) bool {
	switch v := v.(type) {
	case path:
		return text != "" && !v.builtIn(text)
	case paths:
		return text != ""
	}
	return false
}

// resolve makes name independent of the working folder, taking it as relative to dir.
func resolve(dir, name string) string {
	name = expandHome(name)
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	if absolute, err := filepath.Abs(name); err == nil {
		return absolute
	}
	return name
}
