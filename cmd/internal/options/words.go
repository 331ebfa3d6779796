package options

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"raymaze/assets/conf"
)

// This file words things for a dialog, whose users have never seen a command line.

// Sentence gives a message a capital letter and a full stop.
func Sentence(text string) string {
	if strings.HasSuffix(text, ".") || strings.HasSuffix(text, "?") {
		return capitalize(text)
	}
	return capitalize(text) + "."
}

func capitalize(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// A MenuItem is a value as a draft would hold it, and what people call it.
type MenuItem struct{ Text, Caption string }

// Menu lists the option's default, its words and its presets. It is nil if there would be no choice.
func (option Option) Menu() (items []MenuItem) {
	option = Defaults().Option(option.Name) // normalize changes it
	standard := option.Value.String()
	values := slices.Concat(option.Value.Domain().Words, option.Presets)
	if len(values) == 0 {
		return nil
	}
	if !slices.Contains(values, standard) {
		values = slices.Insert(values, 0, standard)
	}
	for _, value := range values {
		item := MenuItem{Text: option.normalize(value), Caption: option.caption(value)}
		if !slices.ContainsFunc(items, func(other MenuItem) bool { return other.Caption == item.Caption }) {
			items = append(items, item)
		}
	}
	return items
}

// normalize writes a text as the option would, by giving it that value. One that is not valid stays as it is.
func (option Option) normalize(text string) string {
	if option.Value.Set(text) != nil {
		return text
	}
	return option.Value.String()
}

func (option Option) caption(value string) string {
	if caption, ok := option.Captions[value]; ok {
		return caption
	}
	switch value {
	case "auto":
		return "Automatic"
	case "":
		return capitalize(option.Blank)
	}
	return capitalize(value)
}

// askFor says what to give the option in place of a text that it has refused.
func (option Option) askFor(refused string) string {
	if slip, found := conf.FindSlip(refused); found {
		return "this has " + slip.Cause + "; " + slip.Remedy
	}
	domain := option.Value.Domain()
	low, high := strconv.FormatFloat(domain.Min, 'f', -1, 64), strconv.FormatFloat(domain.Max, 'f', -1, 64)
	switch domain.Kind {
	case conf.KindSwitch:
		return "the settings file says neither yes nor no; tick the box, or clear it"
	case conf.KindChoice:
		return "pick one from the list"
	case conf.KindInteger:
		return "type a whole number from " + low + " to " + high
	case conf.KindNumber:
		return "type a number from " + low + " to " + high
	case conf.KindSize:
		return option.Value.(size).askFor(refused)
	case conf.KindColour:
		return "type a colour's name, or its code, such as #ff8800"
	}
	return "type a whole number, or pick from the list"
}

// mention matches an option in a message, and the word after it.
var mention = regexp.MustCompile(`--([a-z-]+)( \w+)?`)

// WithoutFlags rewords a message about settings, so that it names their controls.
func WithoutFlags(message string) string {
	known := Defaults().index()
	return mention.ReplaceAllStringFunc(message, func(flag string) string {
		parts := mention.FindStringSubmatch(flag)
		option, rest := known[parts[1]], parts[2]
		switch {
		case option.Label == "":
			return flag
		case rest == " auto":
			return option.caption("auto")
		}
		return strings.ToLower(option.Label) + rest
	})
}

// remarkOn words what is wrong with the settings file.
func remarkOn(problem error) string {
	located, ok := errors.AsType[*conf.LineError](problem)
	if !ok {
		return Sentence(problem.Error())
	}
	text := located.Err.Error()
	if unknown, ok := errors.AsType[*conf.UnknownError](problem); ok {
		text = fmt.Sprintf("there is no setting %q", unknown.Key)
		if meant := unknown.Suggestion(); meant != "" {
			text += fmt.Sprintf("; did you mean %q?", meant)
		}
	}
	if misplaced, ok := errors.AsType[notSettingError](problem); ok {
		text = fmt.Sprintf("there is no setting %q", misplaced.key)
	}
	return Sentence(fmt.Sprintf("line %d: %s", located.Place.Line, text))
}
