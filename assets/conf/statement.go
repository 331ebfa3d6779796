package conf

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/pelletier/go-toml/v2/unstable"
)

// A statement is a key and its value, a comment, or a table's header. It lies on the lines from first to before end.
type statement struct {
	first, end int
	name       string   // of its key, as CanonicalName spells it; empty if it has none
	head       string   // of the first line, up to the value
	inner      []string // the comments inside the value
	trailing   string   // the comment after it
	isTable    bool
}

// statements lists those up to the first table's header. The file must be TOML.
func (f File) statements() []statement {
	r := statementReader{lines: f.lines, text: f.text()}
	parser := unstable.Parser{KeepComments: true}
	parser.Reset(r.text)
	var all []statement
	for parser.NextExpression() {
		s := r.read(parser.Expression())
		all = append(all, s)
		if s.isTable {
			break
		}
	}

	// Each ends where the next begins, less any blank lines.
	end := len(f.lines)
	for i := len(all) - 1; i >= 0; i-- {
		for end > all[i].first+1 && strings.TrimSpace(f.lines[end-1]) == "" {
			end--
		}
		all[i].end = end
		end = all[i].first
	}
	return all
}

// A statementReader finds the parser's nodes, which must come in order, among the lines.
type statementReader struct {
	lines  []string
	text   []byte
	offset int // in text, up to which the lines have been counted
	line   int
}

func (r *statementReader) read(node *unstable.Node) statement {
	if node.Kind == unstable.Comment {
		return statement{first: r.lineOf(node.Raw)}
	}
	keys := node.Key()
	keys.Next()
	key := keys.Node()
	s := statement{first: r.lineOf(key.Raw), isTable: node.Kind != unstable.KeyValue}
	if !s.isTable && keys.IsLast() {
		s.name = CanonicalName(string(key.Data))
		s.head = r.headOf(r.lines[s.first], key.Raw)
		s.inner = comments(node)
	}
	if comment := node.Next(); comment != nil {
		s.trailing = commentText(comment)
	}
	return s
}

func (r *statementReader) lineOf(at unstable.Range) int {
	r.line += bytes.Count(r.text[r.offset:at.Offset], []byte("\n"))
	r.offset = int(at.Offset)
	return r.line
}

var equalsSign = regexp.MustCompile(`^\s*=[ \t]*`)

// headOf returns the key's line, up to its value.
func (r *statementReader) headOf(line string, key unstable.Range) string {
	lineStart := bytes.LastIndexByte(r.text[:key.Offset], '\n') + 1
	keyEnd := int(key.Offset+key.Length) - lineStart
	return line[:keyEnd] + equalsSign.FindString(line[keyEnd:])
}

func comments(node *unstable.Node) (found []string) {
	if node.Kind == unstable.Comment {
		found = append(found, commentText(node))
	}
	for children := node.Children(); children.Next(); {
		found = append(found, comments(children.Node())...)
	}
	return found
}

func commentText(node *unstable.Node) string { return strings.TrimSuffix(string(node.Data), "\r") }
