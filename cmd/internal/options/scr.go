package options

import (
	"regexp"
	"strings"
)

// scrPattern matches how Windows starts a screensaver: a letter, and perhaps a window's handle.
var scrPattern = regexp.MustCompile(`(?is)^[/-]([spc])(?::(.*))?$`)

// FromScr translates the arguments of a Windows screensaver, which is given /s to run, /p
// and a window to preview in, or /c or nothing for its settings.
func FromScr(args []string) []string {
	if len(args) == 0 {
		return []string{"--settings"}
	}
	match := scrPattern.FindStringSubmatch(args[0])
	if match == nil {
		return args
	}
	letter, handle := strings.ToLower(match[1]), match[2]
	rest := args[1:]
	switch letter {
	case "s":
		return append([]string{"--saver"}, rest...)
	case "p":
		if handle == "" && len(rest) > 0 {
			handle, rest = rest[0], rest[1:]
		}
		return append([]string{"--window-id", handle}, rest...)
	}
	return []string{"--settings"}
}
