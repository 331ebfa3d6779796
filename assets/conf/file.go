package conf

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// maxBytes is room for a list of ten thousand photos.
const maxBytes = 1 << 20

// BackslashMend is the advice for a Windows path that TOML would misread.
const BackslashMend = `write a Windows path in single quotes, as in 'C:\Users\Me\Pictures'`

// A File is TOML with a value to each name, and no tables.
type File struct {
	name  string
	lines []string // each with its carriage return, if it has one
	mark  string   // the byte order mark, and perhaps more
}

// Read reads a file that messages are to call by that name.
func Read(name string, content io.Reader) (File, error) {
	buffered := bufio.NewReader(content)
	head, _ := buffered.Peek(3) // an error comes again
	mark := string(head)
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(buffered, unicode.BOMOverride(transform.Nop)), maxBytes+1))
	if len(text) > maxBytes {
		return File{}, fmt.Errorf("%s is over 1 MiB, which is the limit", name)
	}
	return File{name, strings.Split(string(text), "\n"), mark}, err
}

// bareWord matches a line such as mode = 2d, map = Yes or color = #f80.
var bareWord = regexp.MustCompile(`^(\s*[\w-]+\s*=\s*)(\w[\w.-]*|#[[:xdigit:]]{3}|#[[:xdigit:]]{6})(\s+#.*|\s*)$`)

// text is the file as TOML, which wants quotes round words. Such a word can mean only one thing.
func (f File) text() []byte {
	var text []byte
	for _, line := range f.lines {
		if bareWord.MatchString(line) && toml.Unmarshal([]byte(line+"\n"), new(map[string]any)) != nil {
			line = bareWord.ReplaceAllString(line, `$1'$2'$3`)
		}
		text = append(append(text, line...), '\n')
	}
	return text
}

// An Entry is a key of a file, and its value.
type Entry struct {
	Key   string // as it was typed
	Name  string // as the tables spell it
	Place string // the file and the line
	value any
}

// Each calls use for every entry, and returns the first of the problems, each with its place.
func (f File) Each(use func(Entry) error) (problems []error) {
	const mostReported = 50
	var values map[string]any
	if err := toml.Unmarshal(f.text(), &values); err != nil {
		return []error{f.syntaxError(err)}
	}
	lines, used := f.keyLines(), map[string]Entry{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		e := Entry{key, CanonicalName(key), fmt.Sprintf("%s:%d", f.name, max(lines[key], 1)), values[key]}
		var err error
		if first, again := used[e.Name]; again {
			err = fmt.Errorf("%s is also set at %s: %s; write each setting once", key, first.Place, first.Key)
		} else {
			used[e.Name], err = e, use(e)
		}
		if err != nil && len(problems) < mostReported {
			problems = append(problems, fmt.Errorf("%s: %w", e.Place, err))
		}
	}
	return problems
}

// keyPattern matches a line that sets a key, or opens a table of that name.
var keyPattern = regexp.MustCompile(`^[\s\[]*(?:"([^"]*)"|'([^']*)'|([\w-]+))\s*[=.\]]`)

// keyLines returns the number of the first line that has each key.
func (f File) keyLines() map[string]int {
	lines := map[string]int{}
	for i, line := range slices.Backward(f.lines) {
		if m := keyPattern.FindStringSubmatch(line); m != nil {
			lines[m[1]+m[2]+m[3]] = i + 1
		}
	}
	return lines
}

// Set gives v the entry's value, or each of a list if v takes paths. locate, if there is one, may change a text first.
func (e Entry) Set(v Value, locate func(string) (string, error)) (err error) {
	list, ok := e.value.([]any)
	if !ok || v.Domain().Kind != KindPaths {
		list = []any{e.value}
	}
	for _, item := range list {
		text := fmt.Sprint(item)
		switch item := item.(type) {
		case float64:
			text = decimal(item)
		case []any, map[string]any:
			return fmt.Errorf("%s takes one value: %s", e.Name, v.Accepts())
		}
		if locate != nil {
			text, err = locate(text)
		}
		if err == nil {
			err = Set(v, e.Name, text)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Unknown is the error for an entry that has none of the names. lister is what lists them.
func (e Entry) Unknown(names []string, lister string) error { return unknown{e.Key, names, lister} }

// unknown looks for a suggestion only if it is reported, as a wrong file may have thousands of keys.
type unknown struct {
	key    string
	names  []string
	lister string
}

func (u unknown) Error() string {
	return fmt.Sprintf("there is no setting %q;%s %s lists them all", u.key, Suggest(u.key, u.names, " did you mean %q?"), u.lister)
}

func (f File) syntaxError(err error) error {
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
		mend = BackslashMend
	}
	return fmt.Errorf("%s:%d: %s; %s", f.name, row, cause, mend)
}
