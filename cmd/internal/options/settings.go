package options

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/xdg"
)

// UserSettings is where the settings file is, unless --config says otherwise.
func UserSettings() (string, error) {
	dir, err := xdg.ConfigHome()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "raymaze", "config.toml"), nil
}

func (o *Options) settingsPath() (string, error) {
	if o.Config != "" {
		return o.Config, nil
	}
	return UserSettings()
}

// A Stamp changes when the settings file does. It is zero while there is none.
type Stamp [2]int64

// SettingsStamp returns the file's as it is now.
func (o *Options) SettingsStamp() Stamp {
	name, err := o.settingsPath()
	if err != nil {
		return Stamp{}
	}
	info, err := os.Stat(name)
	if err != nil {
		return Stamp{}
	}
	return Stamp{info.ModTime().UnixNano(), info.Size()}
}

func (o *Options) readsSettings() bool {
	switch o.Job {
	case Settings: // the window reads them, and explains what is wrong
		return false
	case Benchmark, Disable: // one must compare from user to user, and nothing may block the other
		return o.Config != ""
	}
	return true
}

func (o *Options) readSettings() []error {
	name, err := o.settingsPath()
	if err != nil || !o.readsSettings() { // some hosts set no home folder
		return nil
	}
	file, err := readFile(name)
	mayBeMissing := o.Config == "" || o.Job == Enable // which makes the file
	if mayBeMissing && errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		const remedy = "name a settings file with --config, or make one with --print-config"
		return []error{fmt.Errorf("cannot read the settings: %w; %s", err, remedy)}
	}
	return o.index().eachSetting(file, func(entry conf.Entry, option Option) error {
		o.sources[entry.Name] = fmt.Sprintf("%s: %s", entry.Place, entry.Key)
		return entry.Set(option.Value, func(text string) (string, error) {
			if hasEscapes(option.Value, text) {
				return "", fmt.Errorf("%s has a backslash that was read as an escape; %s", entry.Name, conf.BackslashRemedy)
			}
			return anchor(option.Value, filepath.Dir(name), text), nil
		})
	})
}

func readFile(name string) (conf.File, error) {
	file, err := os.Open(name)
	if err != nil {
		return conf.File{}, err
	}
	defer func() { _ = file.Close() }()
	return conf.Read(name, file)
}

// eachSetting calls use for the entries of a file that are settings. Any other is a problem.
func (x index) eachSetting(file conf.File, use func(conf.Entry, Option) error) []error {
	var names []string
	for _, option := range x.settings() {
		names = append(names, option.Name)
	}
	return file.Each(func(entry conf.Entry) error {
		option, known := x[entry.Name]
		if !known {
			unknown := entry.Unknown(names, "--print-config")
			unknown.Meant = x.nameForSynonym(entry.Name)
			return unknown
		}
		if !option.isSetting {
			return notSettingError{key: entry.Key, name: entry.Name}
		}
		return use(entry, option.Option)
	})
}

// A notSettingError is about an option that only the command line may give.
type notSettingError struct{ key, name string }

func (e notSettingError) Error() string {
	return fmt.Sprintf("%s is not a setting; give --%s on the command line", e.key, e.name)
}
