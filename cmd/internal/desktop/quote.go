//go:build !windows

package desktop

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// plainWord needs no quotes anywhere.
var plainWord = regexp.MustCompile(`^[\w./=:@+-]+$`)

func joinQuoted(words []string, quote func(string) string) string {
	var quoted []string
	for _, word := range words {
		if !plainWord.MatchString(word) {
			word = quote(word)
		}
		quoted = append(quoted, word)
	}
	return strings.Join(quoted, " ")
}

func shellLine(words []string) string {
	return joinQuoted(words, func(word string) string { return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'" })
}

// luaString is text as a literal of Lua's.
func luaString(text string) string {
	return `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`).Replace(text) + `"`
}

// execLine is the value of a desktop entry's Exec, or false if some desktops would reject any such line. systemd rejects
// one with a backslash, and so all that must be escaped with one. GLib rejects a % in the program, and all but UTF-8.
func execLine(words []string) (string, bool) {
	all := strings.Join(words, " ")
	needsBackslash := strings.ContainsAny(all, "\\\"`$") || strings.ContainsFunc(all, unicode.IsControl)
	if needsBackslash || !utf8.ValidString(all) || strings.Contains(words[0], "%") {
		return "", false
	}
	return joinQuoted(words, func(word string) string { return `"` + strings.ReplaceAll(word, "%", "%%") + `"` }), true
}

var (
	execWord = regexp.MustCompile(`(?s)"((?:\\.|[^"\\])*)"|(\S+)`)
	escaped  = regexp.MustCompile(`(?s)\\(.)`)
)

// splitExecLine follows the Desktop Entry Specification, in which a backslash is read twice over.
func splitExecLine(line string) (words []string) {
	line = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\r`, "\r").Replace(line)
	for _, match := range execWord.FindAllStringSubmatch(line, -1) {
		quoted, bare := match[1], match[2]
		word := escaped.ReplaceAllString(quoted, "$1") + bare
		words = append(words, strings.ReplaceAll(word, "%%", "%"))
	}
	return words
}
