package options

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxSettingsBytes is room for a list of ten thousand photos.
const maxSettingsBytes = 1 << 20

const backslashMend = `write a Windows path in single quotes, as in 'C:\Users\Me\Pictures'`

// ConfigDir is the folder that holds the user's settings for all programs.
func ConfigDir() (string, error) {
	if xdg := os.Getenv("XDG_CONFIG_HOME"); runtime.GOOS != "windows" && !filepath.IsAbs(xdg) {
		home, err := os.UserHomeDir() // the XDG specification says to ignore a relative path
		return filepath.Join(home, ".config"), err
	}
	return os.UserConfigDir()
}

// UserSettings is where the settings file is, unless --config says otherwise.
func UserSettings() (string, error) {
	dir, err := ConfigDir()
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
	if name == "" {
		var err error
		// Benchmarks must compare from one user to the next, and some hosts set no home folder.
		name, err = UserSettings()
		if err != nil || o.Job == Benchmark || o.Job == Disable {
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

// bareWord matches a line such as mode = 2d, map = Yes or color = #f80.
var bareWord = regexp.MustCompile(`^(\s*[\w-]+\s*=\s*)(\w[\w.-]*|#[[:xdigit:]]{3}|#[[:xdigit:]]{6})(\s+#.*|\s*)$`)

// text is the file as TOML, which wants quotes round words. Such a word can mean only one thing.
func (f settingsFile) text() []byte {
	var text []byte
	for _, line := range f.lines {
		if bareWord.MatchString(line) && toml.Unmarshal([]byte(line+"\n"), new(map[string]any)) != nil {
			line = bareWord.ReplaceAllString(line, `$1'$2'$3`)
		}
		text = append(append(text, line...), '\n')
	}
	return text
}

func (f settingsFile) apply(o *Options) (problems []error) {
	var values map[string]any
	if err := toml.Unmarshal(f.text(), &values); err != nil {
		return []error{f.syntaxError(err)}
	}
	known := o.index()
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(known)), func(name string) bool { return !known[name].setting })
	const mostReported = 50
	for _, key := range slices.Sorted(maps.Keys(values)) {
		var err error
		switch option, ok := known[canonicalName(key)]; {
		case len(problems) == mostReported && !ok:
			continue
		case !ok:
			err = fmt.Errorf("there is no setting %q;%s --print-config lists them all", key, suggest(key, names, " did you mean %q?"))
		case !option.setting:
			err = fmt.Errorf("%s is not a setting; give --%s on the command line", key, option.Name)
		case o.sources[option.Name] != "":
			err = fmt.Errorf("%s is also set at %s; write each setting once", key, o.sources[option.Name])
		default:
			err, o.sources[option.Name] = f.set(option.Option, values[key]), fmt.Sprintf("%s:%d: %s", f.name, f.lineOf(key), key)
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
	row = min(row, len(f.lines))
	line := f.lines[row-1]
	switch slip, slipMend := typingSlip(line); {
	case strings.Contains(cause, "UTF-8"):
		mend = "save the file as UTF-8"
	case slip != "":
		cause, mend = slip, slipMend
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
