package conf

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
)

// With returns the file with a value under that name. Only that name's lines change, and they keep their comments.
func (f File) With(name string, value any) (File, error) {
	text, err := formatValue(value)
	if err != nil {
		return f, err
	}
	if _, err := f.parse(); err != nil {
		return f, err
	}
	statements := f.statements()
	f.lines = slices.Clone(f.lines)
	found := false
	for _, s := range slices.Backward(statements) {
		if s.name == name {
			f.replace(s, text)
			found = true
		}
	}
	if !found {
		f.add(name+" = "+text, statements)
	}
	if _, err := f.parse(); err != nil {
		return f, fmt.Errorf("it has a table called %s; remove that", name)
	}
	return f, nil
}

// formatValue writes a value as TOML, on one line.
func formatValue(value any) (string, error) {
	var line strings.Builder
	if err := toml.NewEncoder(&line).SetTablesInline(true).Encode(map[string]any{"key": value}); err != nil {
		return "", err
	}
	return strings.TrimSpace(strings.TrimPrefix(line.String(), "key =")), nil
}

// carriageReturn is what the file has before each line feed.
func (f *File) carriageReturn() string {
	if strings.HasSuffix(f.lines[0], "\r") {
		return "\r"
	}
	return ""
}

// replace gives a statement another value. Comments that were inside the old one go above it.
func (f *File) replace(s statement, value string) {
	var lines []string
	for _, comment := range s.inner {
		lines = append(lines, comment+f.carriageReturn())
	}
	last := f.lines[s.end-1]
	uncommented := strings.TrimSuffix(strings.TrimSuffix(last, "\r"), s.trailing)
	afterValue := last[len(strings.TrimRight(uncommented, " \t")):]
	lines = append(lines, s.head+value+afterValue)
	f.lines = slices.Replace(f.lines, s.first, s.end, lines...)
}

// add puts a line at the end, or else above the first table, which it would become a part of.
func (f *File) add(line string, statements []statement) {
	ending := f.carriageReturn()
	if last := len(statements) - 1; last >= 0 && statements[last].isTable {
		f.lines = slices.Insert(f.lines, f.startOfComments(statements), line+ending)
		return
	}
	if last := len(f.lines) - 1; f.lines[last] != "" { // it has no line end
		f.lines[last] += ending
		f.lines = append(f.lines, "")
	}
	f.lines = slices.Insert(f.lines, len(f.lines)-1, line+ending)
}

// startOfComments returns the first line of the last statement, or of the comments that stand right above it.
func (f *File) startOfComments(statements []statement) int {
	last := len(statements) - 1
	start := statements[last].first
	for _, above := range slices.Backward(statements[:last]) {
		isComment := strings.HasPrefix(strings.TrimSpace(f.lines[above.first]), "#")
		if !isComment || above.first != start-1 {
			break
		}
		start--
	}
	return start
}
