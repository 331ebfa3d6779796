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
	switch {
	case v.builtIns == nil:
		return "a path"
	case v.kind == conf.KindFolder:
		return conf.Either(append(slices.Clone(v.builtIns), "a folder")...)
	}
	return conf.Either(append(slices.Clone(v.builtIns), "an image file")...)
}

func (v path) String() string { return *v.path }

func (v path) Set(text string) error {
	if v.builtIn(text) {
		*v.path = conf.Canonical(text)
	} else {
		*v.path = expand(text)
	}
	return nil
}

func (v path) builtIn(text string) bool { return slices.Contains(v.builtIns, conf.Canonical(text)) }

// paths is a list that grows each time it is set. Setting it empty clears it.
type paths struct{ list *[]string }

func (v paths) Domain() conf.Domain { return conf.Domain{Kind: conf.KindPaths} }
func (v paths) Accepts() string     { return "a path" }
func (v paths) String() string      { return strings.Join(*v.list, ", ") }
func (v paths) clear()              { *v.list = nil }
func (v paths) Set(text string) error {
	if text == "" {
		v.clear()
	} else {
		*v.list = append(*v.list, expand(text))
	}
	return nil
}

// leadingVariable matches ~, $NAME, ${NAME} or %NAME% as the first part of a path.
var leadingVariable = regexp.MustCompile(`^(?:~|\$(\w+)|\$\{(\w+)\}|%(\w+)%)([/\\].*)?$`)

// expand does for the start of a path what a shell or a file manager would have. The rest stays as it is.
func expand(name string) string {
	if strings.HasPrefix(name, "file://") {
		return fromURL(name)
	}
	match := leadingVariable.FindStringSubmatch(name)
	if match == nil {
		return name
	}
	variable := match[1] + match[2] + match[3] // at most one has matched
	rest := match[4]
	dir := os.Getenv(variable)
	// A settings file may come from the other system.
	if meansHome := variable == "" || variable == "HOME" || strings.EqualFold(variable, "USERPROFILE"); meansHome {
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

func fromURL(address string) string {
	u, err := url.Parse(address)
	if err != nil {
		return address
	}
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

// hasEscapes reports whether text is a Windows path that was in double quotes. There,
// "C:\new\tiles" is valid TOML with a newline and a tab in it.
func hasEscapes(v conf.Value, text string) bool {
	return namesFile(v, text) && strings.ContainsAny(text, "\b\t\n\f\r\x1b")
}

// anchor resolves a text that was found in dir, if v takes it for a path.
func anchor(v conf.Value, dir, text string) string {
	if namesFile(v, text) || shadowed(v, dir, text) {
		return resolve(dir, text)
	}
	return text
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
