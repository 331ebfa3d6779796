package conf

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
	"golang.org/x/text/encoding/unicode"
)

// Bytes returns the file in the encoding that it was read in.
func (f File) Bytes() ([]byte, error) {
	text := []byte(strings.Join(f.lines, "\n"))
	switch {
	case strings.HasPrefix(f.mark, "\xff\xfe"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case strings.HasPrefix(f.mark, "\xfe\xff"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().Bytes(text)
	case f.mark == "\ufeff":
		return unicode.UTF8BOM.NewEncoder().Bytes(text)
	}
	return text, nil
}

// Check returns why the file is not TOML, or nil.
func (f File) Check() error {
	if err := toml.Unmarshal(f.text(), new(map[string]any)); err != nil {
		return f.syntaxError(err)
	}
	return nil
}

// A statement is a key and its value, or a comment or a table's header, on the lines from first to before end.
type statement struct {
	first, end int
	name       string   // of its key, as the tables spell it; empty if it has none
	head       string   // of the first line, up to the value
	inner      []string // the comments inside the value
	trailing   string   // the comment after it
	table      bool
}

var assignment = regexp.MustCompile(`^\s*=[ \t]*`)

// statements lists those up to the first table's header. The file must be TOML.
func (f File) statements() (all []statement) {
	parser := unstable.Parser{KeepComments: true}
	text := f.text()
	parser.Reset(text)
	line, counted := 0, 0
	lineOf := func(r unstable.Range) int {
		line, counted = line+strings.Count(string(text[counted:r.Offset]), "\n"), int(r.Offset)
		return line
	}
	for parser.NextExpression() {
		node, s := parser.Expression(), statement{}
		if node.Kind == unstable.Comment {
			s.first = lineOf(node.Raw)
		} else if keys := node.Key(); keys.Next() {
			s.first, s.table = lineOf(keys.Node().Raw), node.Kind != unstable.KeyValue
			if !s.table && keys.IsLast() {
				s.name, s.inner = CanonicalName(string(keys.Node().Data)), comments(node)
				key := keys.Node().Raw
				keyEnd := int(key.Offset+key.Length) - bytes.LastIndexByte(text[:key.Offset], '\n') - 1
				s.head = f.lines[s.first][:keyEnd] + assignment.FindString(f.lines[s.first][keyEnd:])
			}
			if next := node.Next(); next != nil {
				s.trailing = strings.TrimSuffix(string(next.Data), "\r")
			}
		}
		if all = append(all, s); s.table {
			break
		}
	}
	end := len(f.lines)
	for i := len(all) - 1; i >= 0; i-- {
		for end > all[i].first+1 && strings.TrimSpace(f.lines[end-1]) == "" {
			end--
		}
		all[i].end, end = end, all[i].first
	}
	return all
}

func comments(node *unstable.Node) (found []string) {
	if node.Kind == unstable.Comment {
		found = append(found, strings.TrimSuffix(string(node.Data), "\r"))
	}
	for children := node.Children(); children.Next(); {
		found = append(found, comments(children.Node())...)
	}
	return found
}

// With returns the file with a value under that name. Only that name's lines change, and they keep their comments.
func (f File) With(name string, value any) (File, error) {
	assigned, err := toml.Marshal(map[string]any{"k": value})
	if err != nil {
		return f, err
	} else if err := f.Check(); err != nil {
		return f, err
	}
	text, ending := strings.TrimSuffix(strings.TrimPrefix(string(assigned), "k = "), "\n"), carriageReturn(f.lines[0])
	all, found := f.statements(), false
	f.lines = slices.Clone(f.lines)
	for _, s := range slices.Backward(all) {
		if s.name != name {
			continue
		}
		var lines []string
		for _, comment := range s.inner {
			lines = append(lines, comment+ending)
		}
		last := f.lines[s.end-1]
		valueEnd := len(strings.TrimRight(strings.TrimSuffix(strings.TrimSuffix(last, "\r"), s.trailing), " \t"))
		f.lines, found = slices.Replace(f.lines, s.first, s.end, append(lines, s.head+text+last[valueEnd:])...), true
	}
	if !found {
		f.add(name+" = "+text+ending, all)
	}
	if err := f.Check(); err != nil {
		return f, fmt.Errorf("%s has a table called %s; remove it", f.name, name)
	}
	return f, nil
}

func carriageReturn(line string) string { return line[len(strings.TrimSuffix(line, "\r")):] }

// add puts a line at the end, or else above the first table and its comments, where it would become a part of that.
func (f *File) add(line string, all []statement) {
	at := len(f.lines) - 1
	if n := len(all) - 1; n >= 0 && all[n].table {
		for at = all[n].first; n > 0 && all[n-1].first == at-1 && strings.HasPrefix(strings.TrimSpace(f.lines[at-1]), "#"); n-- {
			at--
		}
	} else if f.lines[at] != "" { // the last line has no end
		f.lines[at] += carriageReturn(line)
		f.lines, at = append(f.lines, ""), at+1
	}
	f.lines = slices.Insert(f.lines, at, line)
}
