package options

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSettingsBytes is room for a list of ten thousand photos.
const maxSettingsBytes = 1 << 20

const backslashMend = `write a Windows path in single quotes, as in 'C:\Users\Me\Pictures'`

// UserSettings is where the settings file is, unless --config says otherwise.
func UserSettings() (string, error) {
	dir, err := os.UserConfigDir()
	return filepath.Join(dir, "raymaze", "config.toml"), err
}

func (o *Options) readSettings() []error {
	name := o.Config
	if name == "" {
		var err error
		// Benchmarks must compare from one user to the next, and some hosts set no home folder.
		name, err = UserSettings()
		if err != nil || o.Job == Benchmark {
			return nil
		}
	}
	text, err := readText(name)
	if o.Config == "" && errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return []error{fmt.Errorf("cannot read the settings: %w; name a settings file with --config, or make one with --print-config", err)}
	}
	return settingsFile{name, strings.Split(text, "\n")}.apply(o)
}

func readText(name string) (string, error) {
	file, err := os.Open(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), maxSettingsBytes+1))
	if len(text) > maxSettingsBytes {
		return "", fmt.Errorf("%s is over 1 MiB, which is the limit", name)
	}
	return string(text), err
}

type settingsFile struct {
	name  string
	lines []string
}

func (f settingsFile) apply(o *Options) (problems []error) {
	var values map[string]any
	if err := toml.Unmarshal([]byte(strings.Join(f.lines, "\n")), &values); err != nil {
		return []error{f.syntaxError(err)}
	}
	known := o.index()
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(name string) bool { return !known[name].setting })
	const mostReported = 50
	for _, key := range slices.Sorted(maps.Keys(values)) {
		var err error
		switch a, ok := known[key]; {
		case !ok:
			err = fmt.Errorf("there is no setting %q; the nearest is %q", key, nearest(key, names))
		case !a.setting:
			err = fmt.Errorf("%s is not a setting; give --%s on the command line", key, key)
		default:
			err, o.sources[key] = f.set(a.Option, values[key]), fmt.Sprintf("%s:%d: %s", f.name, f.lineOf(key), key)
		}
		if err != nil && len(problems) < mostReported {
			problems = append(problems, fmt.Errorf("%s:%d: %w", f.name, f.lineOf(key), err))
		}
	}
	return problems
}

func (f settingsFile) set(option Option, value any) error {
	list, ok := value.([]any)
	if _, takesList := option.Value.(paths); !ok || !takesList {
		list = []any{value}
	}
	for _, item := range list {
		text := fmt.Sprint(item)
		switch item := item.(type) {
		case float64:
			text = decimal(item)
		case []any, map[string]any:
			return fmt.Errorf("%s takes one value: %s", option.Name, option.Value.Accepts())
		}
		if namesFile(option.Value, text) {
			// In double quotes, "C:\new\tiles" is valid TOML with a newline and a tab in it.
			if strings.ContainsAny(text, "\b\t\n\f\r\x1b") {
				return fmt.Errorf("%s has a backslash that was read as an escape; %s", option.Name, backslashMend)
			}
			text = resolve(filepath.Dir(f.name), text)
		}
		if err := set(option.Value, option.Name, text); err != nil {
			return err
		}
	}
	return nil
}

func (f settingsFile) syntaxError(err error) error {
	cause, mend := strings.TrimPrefix(err.Error(), "toml: "), `write each setting once, as name = value, with text in straight quotes: mode = "2d"`
	located, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fmt.Errorf("%s: %s; %s", f.name, cause, mend)
	}
	row, _ := located.Position()
	switch line := f.lines[min(row, len(f.lines))-1]; {
	case strings.Contains(cause, "UTF-8"):
		mend = "save the file as UTF-8"
	case strings.Contains(line, "\u00a0"):
		cause, mend = "a no-break space", "type an ordinary space in its place"
	case regexp.MustCompile(`= *(True|TRUE|False|FALSE|(?i:yes|no|on|off))\b`).MatchString(line):
		mend = "write true or false, in lower case"
	case regexp.MustCompile(`= *\d{19}`).MatchString(line):
		mend = "put a number that large in quotes"
	case strings.Contains(line, `\`):
		mend = backslashMend
	}
	return fmt.Errorf("%s:%d: %s; %s", f.name, row, cause, mend)
}

// lineOf returns the number of the line that sets key, or opens a table of that name.
func (f settingsFile) lineOf(key string) int {
	pattern := regexp.MustCompile(`^[\s\[]*["']?` + regexp.QuoteMeta(key) + `["']?\s*[=.\]]`)
	return max(slices.IndexFunc(f.lines, pattern.MatchString), 0) + 1
}
