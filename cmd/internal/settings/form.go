package settings

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"raymaze/assets"
	"raymaze/assets/picture"
	"raymaze/cmd/internal/options"
)

// The settings that the window knows by name.
const (
	themeName     = "theme"
	photosName    = "pictures"
	polyhedraName = "polyhedra"
	turnsName     = "turns"
	waitName      = "idle-after"
)

// A form is the draft, and what is wrong with it.
type form struct {
	draft    *options.Draft
	options  *options.Options  // those of the draft that are valid
	problems []options.Problem // those of its files come later than the rest

	// changed follows each change. halfTyped says that it is to a path which may not be whole yet.
	changed func(halfTyped bool)
}

func (f *form) check(halfTyped bool) {
	f.options, f.problems = f.draft.Options()
	f.changed(halfTyped)
}

func (f *form) set(name, text string) {
	f.draft.Set(name, text)
	f.check(false)
}

// setPaths gives a setting its path, or a list its entries.
func (f *form) setPaths(name string, paths []string, typed bool) {
	f.draft.SetList(name, paths)
	f.check(typed)
}

func (f *form) reset() {
	f.draft.Reset()
	f.check(false)
}

func (f *form) problemsOf(name string) []options.Problem {
	return slices.DeleteFunc(slices.Clone(f.problems), func(p options.Problem) bool { return p.Setting != name })
}

// isGreyed reports whether an option does nothing in the chosen show. One that is wrong stays within reach, to be mended.
func (f *form) isGreyed(option options.Option) bool {
	return !option.Shows.Include(f.options.Mode) && len(f.problemsOf(option.Name)) == 0
}

// obstacle returns a problem that must be mended before the draft is used.
func (f *form) obstacle() (problem options.Problem, found bool) {
	i := slices.IndexFunc(f.problems, f.isObstacle)
	if i < 0 {
		return problem, false
	}
	return f.problems[i], true
}

// isObstacle lets a path from the file stay wrong, as it may be on a share that is away.
func (f *form) isObstacle(p options.Problem) bool {
	if !p.IsNew {
		return !f.options.Option(p.Setting).Kind().IsPath()
	}
	isEntry := func(other options.Problem) bool { return other.Setting == p.Setting && other.Entry != "" }
	// That a whole list has no photos may be down to an entry that is away, which has a problem of its own.
	return isEntry(p) || !slices.ContainsFunc(f.problems, isEntry)
}

// explain words a problem for people.
func (f *form) explain(p options.Problem) string {
	if !f.options.Option(p.Setting).Kind().IsPath() {
		return options.Sentence(options.WithoutFlags(p.Cause.Error()))
	}
	subject := "This"
	if p.Entry != "" {
		subject = "“" + filepath.Base(p.Entry) + "”"
	}
	switch {
	case errors.Is(p.Cause, assets.ErrLate):
		return subject + " does not answer. It may be on a share that is away."
	case isAbout(p, picture.Absent):
		return subject + " cannot be found. Check its name, or connect the drive that it is on."
	case isAbout(p, picture.Forbidden):
		return subject + " cannot be opened, as you are not allowed to read it."
	}
	return options.Sentence(withoutFolders(p.Cause.Error(), f.draft.List(p.Setting)))
}

// isAbout reports whether the path itself has that cause, and not some file inside it.
func isAbout(p options.Problem, cause picture.Cause) bool {
	isWholeList := p.Setting == photosName && p.Entry == ""
	return !isWholeList && picture.CauseOf(p.Cause) == cause
}

// withoutFolders calls each of some paths by its last part.
func withoutFolders(message string, paths []string) string {
	var pairs []string
	for _, path := range paths {
		if filepath.IsAbs(path) {
			pairs = append(pairs, path, "“"+filepath.Base(path)+"”")
		}
	}
	return strings.NewReplacer(pairs...).Replace(message)
}
