package album

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"

	"raymaze/assets/picture"
)

// A location is a path with no links in it, so a file has only one. It is in
// two parts so that the files of a folder can share the longer.
type location struct{ dir, name string }

func (l location) path() string { return filepath.Join(l.dir, l.name) }

// A scanner finds each ordinary file under some roots once, in an order that depends
// on their names alone. It opens nothing but folders, and reports those that it cannot.
type scanner struct {
	roots      []root
	report     func(error)
	named      map[location]bool // the roots
	subfolders map[string]bool   // the other folders that have been searched
	seen       map[location]bool
}

// A root is a file or folder that the user named. It is taken even if it would be passed over inside another.
type root struct {
	location
	mode fs.FileMode
}

func newScanner(paths []string, report func(error)) *scanner {
	s := &scanner{report: report, named: map[location]bool{}, subfolders: map[string]bool{}, seen: map[location]bool{}}
	for _, path := range paths {
		at, mode, err := resolve(path)
		if err != nil {
			report(picture.Inaccessible(path, err))
			continue
		}
		s.roots = append(s.roots, root{location: at, mode: mode})
		s.named[at] = true
	}
	return s
}

// filesUnder leaves out those under other roots.
func (s *scanner) filesUnder(r root) iter.Seq[location] {
	return func(yield func(location) bool) { s.visit(r.location, r.mode, yield) }
}

// visit returns false once yield has had enough.
func (s *scanner) visit(at location, mode fs.FileMode, yield func(location) bool) bool {
	if s.seen[at] {
		return true
	}
	s.seen[at] = true
	if mode.IsDir() {
		return s.visitFolder(at, yield)
	}
	return !picture.IsFile(mode) || yield(at)
}

func (s *scanner) visitFolder(folder location, yield func(location) bool) bool {
	dir := folder.path()
	entries, err := os.ReadDir(dir)
	if err != nil {
		s.report(picture.Inaccessible(dir, err))
	}
	if !s.named[folder] {
		if slices.ContainsFunc(entries, isKeepOutMark) {
			return true
		}
		s.subfolders[dir] = true
	}
	for _, entry := range entries {
		listed := location{dir: dir, name: entry.Name()}
		at, mode := listed, entry.Type()
		if mode&mayBeLink != 0 {
			at, mode, err = resolve(at.path())
			if err != nil {
				continue // it leads nowhere, or round in a circle
			}
		}
		if s.named[at] || isClutter(listed, mode) {
			continue
		}
		if !s.visit(at, mode, yield) {
			return false
		}
	}
	return true
}

// mayBeLink includes irregular files, because Windows's junctions are.
const mayBeLink = fs.ModeSymlink | fs.ModeIrregular

// resolve follows every link in path.
func resolve(path string) (location, fs.FileMode, error) {
	info, err := os.Stat(path)
	if err != nil {
		return location{}, 0, err
	}
	// Readlink follows a junction, which EvalSymlinks does not.
	if target, err := os.Readlink(path); err == nil && filepath.IsAbs(target) {
		path = target
	}
	path, err = filepath.Abs(path)
	if err == nil {
		path, err = filepath.EvalSymlinks(path)
	}
	return location{dir: filepath.Dir(path), name: filepath.Base(path)}, info.Mode(), err
}
