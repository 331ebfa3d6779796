package options

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/xdg"
)

// ConfigDir is the folder that holds the user's settings for all programs.
func ConfigDir() (string, error) { return xdg.ConfigHome() }

// UserSettings is where the settings file is, unless --config says otherwise.
func UserSettings() (string, error) {
	dir, err := xdg.ConfigHome()
	return filepath.Join(dir, "raymaze", "config.toml"), err
}

// SettingsStamp changes when the settings file does.
func (o *Options) SettingsStamp() [2]int64 {
	standard, _ := UserSettings() // with no home there is no such file
	info, err := os.Stat(cmp.Or(o.Config, standard))
	if err != nil {
		return [2]int64{}
	}
	return [2]int64{info.ModTime().UnixNano(), info.Size()}
}

func (o *Options) readSettings() []error {
	name := o.Config
	if o.Job == Settings { // the window reads it, and explains what is wrong
		return nil
	} else if name == "" {
		var err error
		// Benchmarks must compare from one user to the next, and some hosts set no home folder.
		name, err = UserSettings()
		if err != nil || o.Job == Benchmark || o.Job == Disable {
			return nil
		}
	}
	file, err := readFile(name)
	mayBeMissing := o.Config == "" || o.Job == Enable // which makes the file
	if mayBeMissing && errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return []error{fmt.Errorf("cannot read the settings: %w; name a settings file with --config, or make one with --print-config", err)}
	}
	return o.applySettings(file, filepath.Dir(name), func(e conf.Entry, option Option, locate locator) error { return e.Set(option.Value, locate) })
}

func readFile(name string) (conf.File, error) {
	file, err := os.Open(name)
	if err != nil {
		return conf.File{}, err
	}
	defer func() { _ = file.Close() }()
	return conf.Read(name, file)
}

// A locator makes a path in the settings file independent of where that is, and leaves any other text as it is.
type locator = func(string) (string, error)

// applySettings takes the values of a file that lies in dir. set gives an option its entry, as Entry.Set does.
func (o *Options) applySettings(file conf.File, dir string, set func(conf.Entry, Option, locator) error) []error {
	known := o.index()
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(name string) bool { return !known[name].setting })
	return file.Each(func(e conf.Entry) error {
		option, ok := known[e.Name]
		if !ok {
			return e.Unknown(names, "--print-config")
		} else if !option.setting {
			return fmt.Errorf("%s is not a setting; give --%s on the command line", e.Key, e.Name)
		}
		o.sources[e.Name] = e.Place + ": " + e.Key
		return set(e, option.Option, func(text string) (string, error) {
			if !namesFile(option.Value, text) && !shadowed(option.Value, dir, text) {
				return text, nil
			}
			// In double quotes, "C:\new\tiles" is valid TOML with a newline and a tab in it.
			if strings.ContainsAny(text, "\b\t\n\f\r\x1b") {
				return "", fmt.Errorf("%s has a backslash that was read as an escape; %s", e.Name, conf.BackslashMend)
			}
			return resolve(dir, text), nil
		})
	})
}
