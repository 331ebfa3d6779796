package assets

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"

	"raymaze/assets/conf"
	"raymaze/assets/picture"
)

const lookFile = "theme.toml"

// parts are the names of a theme's images.
var parts = slices.Concat(
	series("wall"),
	series("picture"),
	[]string{"floor", "ceiling", "sky", "rat", "start", "finish", "logo", "lamp", "bracket"},
)

// series is the names of a part that there may be several of.
func series(first string) []string {
	names := []string{first}
	for n := 2; n <= 9; n++ {
		names = append(names, first+strconv.Itoa(n))
	}
	return names
}

// A folder is a theme whose images have been found, but not read.
type folder struct {
	fs.FS
	path    string
	builtIn bool
	images  map[string]string // the names of the files, by part
	look    look
	wrong   []error // in its theme.toml
	unused  error   // names the images that play no part
}

var classicFolder = sync.OnceValue(func() *folder {
	f, err := openFolder(classic)
	if err != nil {
		panic(err)
	}
	return f
})

// HoldsTheme reports whether dir has any file that a theme would.
func HoldsTheme(dir string) bool {
	entries, _ := os.ReadDir(dir) // one that cannot be read holds none
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return slices.Contains(parts, partOf(e)) || isLook(e) })
}

func partOf(e fs.DirEntry) string {
	if e.IsDir() {
		return ""
	}
	return strings.ToLower(strings.TrimSuffix(e.Name(), filepath.Ext(e.Name())))
}

// isLook allows for Notepad, which adds .txt and then hides it.
func isLook(e fs.DirEntry) bool {
	return strings.EqualFold(e.Name(), lookFile) || strings.EqualFold(e.Name(), lookFile+".txt")
}

// openFolder takes one of the Themes, or a path.
func openFolder(name string) (*folder, error) {
	f := &folder{FS: os.DirFS(name), path: name, images: map[string]string{}, look: plainLook}
	f.builtIn = slices.Contains(Themes, name)
	if f.builtIn {
		f.FS, _ = fs.Sub(files, "art/"+name) // the name is a valid one
	} else if info, err := os.Stat(name); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder; name the folder that holds the theme's pictures", name)
	}
	entries, err := fs.ReadDir(f, ".")
	if err != nil {
		return nil, orBuiltIn(picture.Inaccessible(name, err), name, append(slices.Clone(Themes), Random))
	}
	for _, part := range parts {
		if err := f.find(part, entries); err != nil {
			return nil, err
		}
	}
	if i := slices.IndexFunc(entries, isLook); i >= 0 {
		f.wrong = f.readLook(entries[i].Name())
	} else if len(f.images) == 0 {
		return nil, fmt.Errorf("%s holds no theme; give it a %s, or a picture named one of: %s",
			name, lookFile, "wall, floor, ceiling, sky, picture, rat, start, finish, logo")
	}
	f.dropUnusedParts()
	f.unused = f.nameLeftovers(entries)
	return f, nil
}

// orBuiltIn adds the names to err, if what was typed looks like a try at one.
func orBuiltIn(err error, typed string, names []string) error {
	if err != nil && !strings.ContainsAny(typed, `./\`) {
		return fmt.Errorf("%w, or name a built-in: %s", err, strings.Join(names, ", "))
	}
	return err
}

func (f *folder) pathOf(file string) string { return filepath.Join(f.path, file) }

func (f *folder) probe(file string) error {
	if f.builtIn {
		return nil
	}
	return picture.Probe(f.pathOf(file))
}

// find looks for a part in any letter case, and with any extension or none. A readable picture wins over other
// files of its name. Where there is none it takes one of the others, so that reading can say what is wrong with it.
func (f *folder) find(part string, entries []fs.DirEntry) error {
	var pictures []string
	for _, e := range entries {
		if partOf(e) != part {
			continue
		}
		if f.probe(e.Name()) == nil {
			f.images[part] = e.Name()
			pictures = append(pictures, f.pathOf(e.Name()))
		} else if f.images[part] == "" {
			f.images[part] = e.Name()
		}
	}
	if len(pictures) > 1 {
		return fmt.Errorf("%s could each be the theme's %s; keep only one", strings.Join(pictures, " and "), part)
	}
	return nil
}

func (f *folder) readLook(name string) []error {
	content, err := f.Open(name)
	if err != nil {
		return []error{picture.Inaccessible(f.pathOf(name), err)}
	}
	defer func() { _ = content.Close() }()
	file, err := conf.Read(f.pathOf(name), content)
	if err != nil {
		return []error{err}
	}
	return f.look.read(file)
}

// dropUnusedParts forgets those that the rest of the theme has no use for.
func (f *folder) dropUnusedParts() {
	if f.images["sky"] != "" {
		delete(f.images, "ceiling")
	}
	if !f.look.hasLamps() {
		delete(f.images, "lamp")
		delete(f.images, "bracket")
	}
}

// nameLeftovers returns an error that names the images which play no part, or nil if there are none.
func (f *folder) nameLeftovers(entries []fs.DirEntry) error {
	const mostNamed = 10
	var names []string
	for _, e := range entries {
		hidden := strings.HasPrefix(e.Name(), ".")
		used := isLook(e) || f.images[partOf(e)] != ""
		if hidden || used || f.probe(e.Name()) != nil {
			continue
		}
		if len(names) == mostNamed {
			names = append(names, "and more")
			break
		}
		names = append(names, e.Name())
	}
	if names == nil {
		return nil
	}
	return fmt.Errorf("%s: the theme has no use for %s; docs/themes.md has the names that it takes, and says when it uses each",
		f.path, strings.Join(names, ", "))
}
