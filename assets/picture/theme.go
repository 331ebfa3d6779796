package picture

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// Theme finds the file in dir for each of names, in any letter case and with
// any extension or none, and returns their paths by name. Names that have no
// file are left out, but it is an error if all are.
//
// A readable picture wins over other files of its name. Where there is none,
// one of the others is returned, so that Load can say what is wrong with it.
func Theme(dir string, names ...string) (map[string]string, error) {
	if info, err := os.Stat(dir); err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder; name the folder that holds the theme's pictures", dir)
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, Inaccessible(dir, err)
	}
	theme := map[string]string{}
	for _, name := range names {
		var pictures, others []string
		for _, path := range filesNamed(name, dir, entries) {
			if Probe(path) == nil {
				pictures = append(pictures, path)
			} else {
				others = append(others, path)
			}
		}
		switch {
		case len(pictures) > 1:
			return nil, fmt.Errorf("%s could each be the theme's %s; keep only one", strings.Join(pictures, " and "), name)
		case len(pictures) == 1:
			theme[name] = pictures[0]
		case len(others) > 0:
			theme[name] = others[0]
		}
	}
	if len(theme) == 0 {
		return nil, fmt.Errorf("%s holds no theme; give it a picture named one of: %s", dir, strings.Join(names, ", "))
	}
	return theme, nil
}

func filesNamed(name, dir string, entries []os.DirEntry) (paths []string) {
	for _, entry := range entries {
		base := strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name()))
		if strings.EqualFold(base, name) && !entry.IsDir() {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	return paths
}
