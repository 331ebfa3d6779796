package options

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"raymaze/assets"
	"raymaze/assets/conf"
)

// A path is the name of a file or folder, or one of a few built-in names. Empty is the default.
type path struct {
	path     *string
	kind     conf.Kind
	builtIns []string
}

func (v path) Domain() conf.Domain { return conf.Domain{Kind: v.kind, Words: v.builtIns} }

func (v path) Accepts() string {
	if v.builtIns == nil {
		return "a path"
	} else if v.kind == conf.KindFolder {
		return conf.Either(append(slices.Clone(v.builtIns), "a folder")...)
	}
	return conf.Either(append(slices.Clone(v.builtIns), "an image file")...)
}

func (v path) String() string { return *v.path }

func (v path) Set(text string) error {
	*v.path = expand(text)
	if v.builtIn(text) {
		*v.path = conf.Canonical(text)
	}
	return nil
}

func (v path) builtIn(text string) bool { return slices.Contains(v.builtIns, conf.Canonical(text)) }

// paths is a list that grows each time it is set. Setting it empty clears it.
type paths struct{ list *[]string }

func (v paths) Domain() conf.Domain { return conf.Domain{Kind: conf.KindPaths} }
func (v paths) Accepts() string     { return "a path" }
func (v paths) String() string      { return strings.Join(*v.list, ", ") }
func (v paths) Set(text string) error {
	*v.list = append(*v.list, expand(text))
	if text == "" {
		*v.list = nil
	}
	return nil
}

// leadingVariable matches ~, $NAME, ${NAME} or %NAME% as the first part of a path.
var leadingVariable = regexp.MustCompile(`^(?:~|\$(\w+)|\$\{(\w+)\}|%(\w+)%)([/\\].*)?$`)

// expand does for the start of a path what a shell or a file manager would have. The rest stays as it is.
func expand(name string) string {
	if u, err := url.Parse(name); err == nil && strings.HasPrefix(name, "file://") {
		return fromURL(u)
	}
	match := leadingVariable.FindStringSubmatch(name)
	if match == nil {
		return name
	}
	variable, rest := match[1]+match[2]+match[3], match[4]
	dir := os.Getenv(variable)
	if variable == "" || variable == "HOME" || strings.EqualFold(variable, "USERPROFILE") { // a settings file may come from the other system
		dir, _ = os.UserHomeDir()
	}
	if dir == "" {
		return name
	}
	if strings.HasPrefix(rest, `\`) {
		rest = strings.ReplaceAll(rest, `\`, "/")
	}
	return filepath.Join(dir, rest)
}

func fromURL(u *url.URL) string {
	name := u.Path
	if u.Fragment != "" { // typed by hand, # is part of the name
		name += "#" + u.Fragment
	}
	switch {
	case u.Host != "" && u.Host != "localhost":
		name = "//" + u.Host + name
	case filepath.VolumeName(strings.TrimPrefix(name, "/")) != "":
		name = strings.TrimPrefix(name, "/")
	}
	return filepath.FromSlash(name)
}

// namesFile reports whether text, given to v, is the name of a file or folder.
func namesFile(v conf.Value, text string) bool {
	switch v := v.(type) {
	case path:
		return text != "" && !v.builtIn(text)
	case paths:
		return text != ""
	}
	return false
}

// shadowed reports whether text names a built-in theme, and also one of the user's own in dir. That one wins.
func shadowed(v conf.Value, dir, text string) bool {
	theme, ok := v.(path)
	return ok && theme.kind == conf.KindFolder && theme.builtIn(text) && assets.HoldsTheme(filepath.Join(dir, text))
}

// resolve makes name independent of the working folder, taking it as relative to dir.
func resolve(dir, name string) string {
	name = expand(name)
	if !filepath.IsAbs(name) {
		name = filepath.Join(dir, name)
	}
	if absolute, err := filepath.Abs(name); err == nil {
		return absolute
	}
	return name
}
