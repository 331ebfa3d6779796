package album

import (
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"raymaze/assets/picture"
)

// A location is a path with no links in it, so a file has only one. It is in
// two parts so that the files of a folder can share the longer.
type location struct{ dir, name string }

func (l location) path() string { return filepath.Join(l.dir, l.name) }

// scan yields each ordinary file under the roots once, in an order that
// depends on their names alone. It opens nothing but folders, and reports
// those that it cannot.
func scan(roots []string, report func(error)) iter.Seq[location] {
	return func(yield func(location) bool) {
		s := scanner{yield: yield, report: report, seen: map[location]bool{}}
		for _, root := range roots {
			if at, mode, err := resolve(root); err != nil {
				report(picture.Inaccessible(root, err))
			} else if !s.visit(at, mode) {
				return
			}
		}
	}
}

// A scanner's methods return false once yield has had enough.
type scanner struct {
	yield  func(location) bool
	report func(error)
	seen   map[location]bool
}

func (s *scanner) visit(at location, mode fs.FileMode) bool {
	if s.seen[at] {
		return true
	}
	s.seen[at] = true
	if mode.IsDir() {
		return s.visitFolder(at.path())
	}
	return !picture.IsFile(mode) || s.yield(at)
}

func (s *scanner) visitFolder(dir string) bool {
	entries, err := os.ReadDir(dir)
	if err != nil {
		s.report(picture.Inaccessible(dir, err))
	}
	if slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return strings.EqualFold(e.Name(), keepOut) }) {
		return true
	}
	for _, entry := range entries {
		at, mode := location{dir, entry.Name()}, entry.Type()
		if mode&mayBeLink != 0 {
			at, mode, err = resolve(at.path())
			if err != nil {
				continue // it leads nowhere, or round in a circle
			}
		}
		if !isClutter(entry.Name(), mode) && !s.visit(at, mode) {
			return false
		}
	}
	return true
}

// keepOut is the name of the file by which Android marks a folder that is not for galleries.
const keepOut = ".nomedia"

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
	return location{filepath.Dir(path), filepath.Base(path)}, info.Mode(), err
}

// clutterFolders hold the thumbnails and deleted files of file servers and
// operating systems.
var clutterFolders = []string{
	"@eadir", "@__thumb", "@recycle", "#recycle", "#snapshot",
	"$recycle.bin", "system volume information", "__macosx", "lost+found",
}

// isClutter reports whether a name is one that people do not keep photos under.
func isClutter(name string, mode fs.FileMode) bool {
	if mode.IsDir() {
		return strings.HasPrefix(name, ".") || slices.Contains(clutterFolders, strings.ToLower(name))
	}
	return strings.HasPrefix(name, "._") // macOS's notes on the file of that name
}
