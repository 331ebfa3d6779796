// Package conf reads named values as people type them, for the options, the
// settings file and a theme's file alike. Each error names the cause and the mend.
package conf

import (
	"fmt"
	"regexp"
	"strings"
)

// Set gives v a value, or explains why not, calling it by name.
func Set(v Value, name, text string) error {
	if v.Set(text) == nil {
		return nil
	}
	if cause, mend := typingSlip(text); cause != "" {
		return fmt.Errorf("%s cannot be %q, which has %s; %s", name, text, cause, mend)
	}
	return fmt.Errorf("%s cannot be %q; it takes %s", name, text, v.Accepts())
}

// A Value is a field of a struct, read from and written as text.
type Value interface {
	String() string
	Set(string) error
	Domain() Domain
	// Accepts says the same in words.
	Accepts() string
}

var decimalComma = regexp.MustCompile(`(^|=)\s*\d+,\d+\s*(#|$)`)

// typingSlip names what a keyboard or an editor may have done to a value, or to a line of the settings.
func typingSlip(text string) (cause, mend string) {
	switch {
	case strings.ContainsAny(text, "“”„‘’«»"):
		return "smart quotes", `type straight ones in their place: " or '`
	case strings.Contains(text, "\u00a0"):
		return "a no-break space", "type an ordinary space in its place"
	case decimalComma.MatchString(text):
		return "a decimal comma", "write a number with a point and no comma, as in 1.5"
	}
	return "", ""
}

// A Kind is a sort of value. A dialog picks its control by it.
type Kind int

// The kinds.
const (
	KindJob      Kind = iota // no value: the option picks what the run does
	KindSwitch               // true or false
	KindChoice               // one of the words
	KindInteger              // from Min to Max
	KindNumber               // from Min to Max
	KindSize                 // WIDTHxHEIGHT, each from Min to Max
	KindSeed                 // any 64 bits
	KindColour               // #rrggbb or a CSS name
	KindFile                 // a path
	KindFolder               // a path
	KindPaths                // a list of files and folders
	KindWindowID             // decimal or hex
)

// A Domain describes the values that an option takes.
type Domain struct {
	Kind     Kind
	Min, Max float64
	Words    []string // the choices, or the words that it takes besides values of its kind
}
