// Package conf reads named values as people type them, on a command line or in a TOML file, and changes
// such a file without disturbing the rest of it. Each error names the cause and the remedy.
package conf

import (
	"fmt"
	"regexp"
	"strings"
)

// A Value is a field of a struct, read from and written as text.
type Value interface {
	String() string
	Set(string) error
	Domain() Domain
	// Accepts says what Domain does, in words.
	Accepts() string
}

// A Kind is a sort of value. A dialog picks its control by it.
type Kind int

// The kinds.
const (
	KindOther   Kind = iota // only the Value itself knows
	KindSwitch              // true or false
	KindChoice              // one of the words
	KindInteger             // from Min to Max
	KindNumber              // from Min to Max
	KindSize                // WIDTHxHEIGHT, each from Min to Max
	KindColour              // #rrggbb or a CSS name
	KindFile                // a path
	KindFolder              // a path
	KindPaths               // a list of files and folders, which each Set adds to
)

// IsPath reports whether values of the kind name files or folders.
func (k Kind) IsPath() bool { return k == KindFile || k == KindFolder || k == KindPaths }

// A Domain describes the texts that a Value takes.
type Domain struct {
	Kind     Kind
	Min, Max float64
	Words    []string // the choices, or the words that it takes besides values of its kind
}

// Set gives v a value, or explains why not, calling it by name.
func Set(v Value, name, text string) error {
	if v.Set(text) == nil {
		return nil
	}
	if slip, found := FindSlip(text); found {
		return fmt.Errorf("%s cannot be %q, which has %s; %s", name, text, slip.Cause, slip.Remedy)
	}
	return fmt.Errorf("%s cannot be %q; it takes %s", name, text, v.Accepts())
}

// A Slip is something that a keyboard or an editor has done to a text, and that is easy to overlook.
type Slip struct{ Cause, Remedy string }

var decimalComma = regexp.MustCompile(`(^|=)\s*\d+,\d+\s*(#|$)`)

// FindSlip looks at a value, or at a line of a file.
func FindSlip(text string) (slip Slip, found bool) {
	switch {
	case strings.ContainsAny(text, "“”„‘’«»"):
		return Slip{Cause: "smart quotes", Remedy: `type straight ones in their place: " or '`}, true
	case strings.Contains(text, "\u00a0"):
		return Slip{Cause: "a no-break space", Remedy: "type an ordinary space in its place"}, true
	case decimalComma.MatchString(text):
		return Slip{Cause: "a decimal comma", Remedy: "write a number with a point and no comma, as in 1.5"}, true
	}
	return Slip{}, false
}
