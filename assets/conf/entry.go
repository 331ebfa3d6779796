package conf

import (
	"fmt"
)

// An Entry is a key of a file, and its value.
type Entry struct {
	Key   string // as it was typed
	Name  string // as CanonicalName spells it
	Place Place
	value any
}

// A Place is a line of a file.
type Place struct {
	File string
	Line int // from 1
}

func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

// A LineError is what is wrong at a place.
type LineError struct {
	Place Place
	Err   error
}

func (e *LineError) Error() string { return fmt.Sprintf("%s: %v", e.Place, e.Err) }

func (e *LineError) Unwrap() error { return e.Err }

// An Item is an entry's value, or one of those in its list.
type Item struct {
	Text     string
	Compound bool // it is a list or a table, which no Value takes
	Raw      any  // as File.With takes it, to write the same again
}

// Items returns each of the entry's list if v takes a list, and otherwise its one value.
func (e Entry) Items(v Value) []Item {
	list, isList := e.value.([]any)
	if !isList || v.Domain().Kind != KindPaths {
		return []Item{newItem(e.value)}
	}
	items := make([]Item, len(list))
	for i, value := range list {
		items[i] = newItem(value)
	}
	return items
}

func newItem(value any) Item {
	item := Item{Text: fmt.Sprint(value), Raw: value}
	switch value := value.(type) {
	case float64:
		item.Text = decimal(value)
	case []any, map[string]any:
		item.Compound = true
	}
	return item
}

// Set gives v each of the entry's items that it can, and returns what is wrong with the first that it cannot.
// If there is a rewrite function, each text goes through that first.
func (e Entry) Set(v Value, rewrite func(string) (string, error)) error {
	var first error
	for _, item := range e.Items(v) {
		if err := e.setItem(v, item, rewrite); first == nil {
			first = err
		}
	}
	return first
}

func (e Entry) setItem(v Value, item Item, rewrite func(string) (string, error)) error {
	if item.Compound {
		return fmt.Errorf("%s takes one value: %s", e.Name, v.Accepts())
	}
	if _, inList := e.value.([]any); inList && item.Text == "" {
		return nil // a list's Value would take it as the word to start again
	}
	if rewrite == nil {
		return Set(v, e.Name, item.Text)
	}
	text, err := rewrite(item.Text)
	if err != nil {
		return err
	}
	return Set(v, e.Name, text)
}

// Unknown is the error for an entry that has none of the names. lister is what lists them.
func (e Entry) Unknown(names []string, lister string) *UnknownError {
	return &UnknownError{Key: e.Key, Names: names, Lister: lister}
}
