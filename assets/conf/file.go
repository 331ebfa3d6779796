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

// maxBytes is room for a list of ten thousand paths.
const maxBytes = 1 << 20

// BackslashRemedy is the advice for a Windows path that TOML would misread.
const BackslashRemedy = `write a Windows path in single quotes, as in 'C:\Users\Me\Pictures'`

// The byte order marks.
const (
	markUTF8    = "\ufeff"
	markUTF16LE = "\xff\xfe"
	markUTF16BE = "\xfe\xff"
)

// A File is TOML with a value to each name, and no tables.
type File struct {
	name  string
	lines []string // each with its carriage return, if it has one
	start string   // the first bytes, where a byte order mark would be
}

// Read reads a file that messages are to call by that name.
func Read(name string, content io.Reader) (File, error) {
	buffered := bufio.NewReader(content)
	head, _ := buffered.Peek(len(markUTF8)) // an error comes again
	start := string(head)
	decoded := transform.NewReader(buffered, unicode.BOMOverride(transform.Nop))
	text, err := io.ReadAll(io.LimitReader(decoded, maxBytes+1))
	if len(text) > maxBytes {
		return File{}, fmt.Errorf("%s is over 1 MiB, which is the limit", name)
	}
	return File{name: name, lines: strings.Split(string(text), "\n"), start: start}, err
}

// Bytes returns the file in the encoding that it was read in.
func (f File) Bytes() ([]byte, error) {
	text := []byte(strings.Join(f.lines, "\n"))
	switch {
	case strings.HasPrefix(f.start, markUTF16LE):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case strings.HasPrefix(f.start, markUTF16BE):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case f.start == markUTF8:
		return unicode.UTF8BOM.NewEncoder().Bytes(text)
	}
	return text, nil
}

// bareWord matches a line such as view = 2d, on = Yes or ink = #f80.
var bareWord = regexp.MustCompile(`^(\s*[\w-]+\s*=\s*)(\w[\w.-]*|#[[:xdigit:]]{3}|#[[:xdigit:]]{6})(\s+#.*|\s*)$`)

// text is the file as TOML, which wants quotes round words. Such a word can mean only one thing.
func (f File) text() []byte {
	var text []byte
	for _, line := range f.lines {
		if bareWord.MatchString(line) && !isTOML(line) {
			line = bareWord.ReplaceAllString(line, `$1'$2'$3`)
		}
		text = append(text, line...)
		text = append(text, '\n')
	}
	return text
}

func isTOML(line string) bool { return toml.Unmarshal([]byte(line+"\n"), new(map[string]any)) == nil }

// parse returns the values by their keys, or why the file is not TOML.
func (f File) parse() (map[string]any, error) {
	var values map[string]any
	if err := toml.Unmarshal(f.text(), &values); err != nil {
		return nil, f.syntaxError(err)
	}
	return values, nil
}

// Each calls use for every entry, and returns the first of the problems, each with its place.
func (f File) Each(use func(Entry) error) (problems []error) {
	const mostReported = 50
	values, err := f.parse()
	if err != nil {
		return []error{err}
	}
	lines := f.keyLines()
	used := map[string]Entry{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		place := Place{File: f.name, Line: max(lines[key], 1)}
		entry := Entry{Key: key, Name: CanonicalName(key), Place: place, value: values[key]}
		if first, again := used[entry.Name]; again {
			err = fmt.Errorf("%s is also set on line %d, as %s; write each setting once", key, first.Place.Line, first.Key)
		} else {
			used[entry.Name] = entry
			err = use(entry)
		}
		if err != nil && len(problems) < mostReported {
			problems = append(problems, &LineError{Place: place, Err: err})
		}
	}
	return problems
}

// keyPattern matches a line that sets a key, or opens a table of that name. One of its groups has the key.
var keyPattern = regexp.MustCompile(`^[\s\[]*(?:"([^"]*)"|'([^']*)'|([\w-]+))\s*[=.\]]`)

// keyLines returns the number of the first line that has each key.
func (f File) keyLines() map[string]int {
	lines := map[string]int{}
	for i, line := range slices.Backward(f.lines) {
		if match := keyPattern.FindStringSubmatch(line); match != nil {
			lines[strings.Join(match[1:], "")] = i + 1
		}
	}
	return lines
}

func (f File) syntaxError(err error) error {
	cause := strings.TrimPrefix(err.Error(), "toml: ")
	remedy := `write each setting once, as name = value, with text in straight quotes: name = "text"`
	located, ok := errors.AsType[*toml.DecodeError](err)
	if !ok {
		return fmt.Errorf("%s: %s; %s", f.name, cause, remedy)
	}
	row, _ := located.Position()
	row = min(row, len(f.lines))
	line := f.lines[row-1]
	slip, hasSlip := FindSlip(line)
	switch {
	case strings.Contains(cause, "UTF-8"):
		remedy = "save the file as UTF-8"
	case hasSlip:
		cause, remedy = slip.Cause, slip.Remedy
	case strings.Contains(line, `\`):
		remedy = BackslashRemedy
	}
	return &LineError{Place: Place{File: f.name, Line: row}, Err: fmt.Errorf("%s; %s", cause, remedy)}
}
