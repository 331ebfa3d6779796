package options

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
