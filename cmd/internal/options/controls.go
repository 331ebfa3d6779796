package options

import (
	"strings"

	"raymaze/assets/conf"
)

// labels are for the options whose names would not do in a dialog.
var labels = map[string]string{
	"mode": "Show", "maze": "Maze size", "panels": "Wall pictures", "map": "Overhead map", "light": "Darken with distance",
	"show-fps": "Show frame rate", "color": "2D colour", "wall": "Walls", "pictures": "Photos", "linger": "Photo seconds", "fps": "Frame rate", "scale": "Pixel size",
}

// blanks say what an option means while its text is empty.
var blanks = map[string]string{"theme": "classic", "wall": "as in the theme", "floor": "as in the theme", "ceiling": "as in the theme", "pictures": "none"}

// Blank is what a dialog shows in place of an empty text.
func (option Option) Blank() string { return blanks[option.Name] }

// presets are the values that a menu offers, for options that take too many to list.
var presets = map[string]string{
	"maze": "6x6 12x12 24x24 48x27", "speed": "0.25 0.5 0.75 1 1.5 2 4",
	"rats": "0 1 4 12", "polyhedra": "0 2 12", "logos": "0 1 10", "panels": "0 24 60",
	"linger": "0 2 4 8 15 30",
	"color":  "rainbow orange limegreen dodgerblue white", "fps": "15 30 60 120", "scale": "auto 1 2 4",
}

// Label is what a dialog calls the option.
func (option Option) Label() string {
	if label, ok := labels[option.Name]; ok {
		return label
	}
	return strings.ToUpper(option.Name[:1]) + strings.ReplaceAll(option.Name[1:], "-", " ")
}

// Presets lists the values for a menu, or is nil if a menu does not suit the option.
func (option Option) Presets() []string {
	if d := option.Value.Domain(); d.Kind == conf.KindChoice {
		return d.Words
	}
	if values, ok := presets[option.Name]; ok {
		return strings.Fields(values)
	}
	return nil
}
