package options

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"raymaze/assets/conf"
)

const (
	usageHead = `raymaze walks through a brick maze, drawn without GL.

Usage: raymaze [options]

With no options it opens a window, where F1 shows the keys. Defaults are in brackets.
`
	usageExamples = `
Examples:
  raymaze --settings
  raymaze --enable
  raymaze --fullscreen --theme dungeon --map
  raymaze --saver --theme gallery --pictures ~/Pictures
  raymaze --mode 2d --color orange --speed 2
  raymaze --benchmark --headless --size 3840x2160
  raymaze --screenshot maze.png --seed 95 --at 12
  raymaze --record maze.mp4 --seconds 30
`
	settingsHead = `# raymaze settings. Options on the command line override them.
# A path may start with ~, or be relative to this file.
# On Windows, ` + conf.BackslashRemedy + ".\n"
)

// Shown is the option's value as the manuals give it, or "" if it has none.
func (option Option) Shown() string {
	if text := option.Value.String(); text != "" {
		return text
	}
	return option.Blank
}

// describe gives an option's help, with what it takes and its value where that helps.
func (option Option) describe() string {
	text := option.Help
	if _, picksJob := option.Value.(jobValue); picksJob || option.Arg == "" {
		return text
	}
	domain := option.Value.Domain()
	hasBuiltIns := domain.Kind.IsPath() && domain.Words != nil
	if hasBuiltIns || domain.Kind == conf.KindColour {
		text += ": " + option.Value.Accepts()
	}
	if value := option.Shown(); value != "" {
		text += " (" + value + ")"
	}
	return text
}

// Usage is the text of --help.
func Usage() string {
	const indent, width = 28, 100
	newLine := "\n" + strings.Repeat(" ", indent)
	var b strings.Builder
	b.WriteString(usageHead)
	for _, group := range Defaults().Table() {
		fmt.Fprintf(&b, "\n%s:\n", group.Title)
		for _, option := range group.Options {
			usage := "  --" + option.Name + " " + option.Arg
			if len(usage) >= indent {
				usage += newLine
			}
			fmt.Fprintf(&b, "%-*s%s\n", indent, usage, strings.Join(wrap(option.describe(), width-indent), newLine))
		}
	}
	b.WriteString(usageExamples)
	return b.String()
}

func wrap(text string, width int) (lines []string) {
	for len(text) > width {
		space := strings.LastIndex(text[:width+1], " ")
		lines = append(lines, text[:space])
		text = text[space+1:]
	}
	return append(lines, text)
}

// Settings is the text of a commented settings file that holds the values of o.
func (o *Options) Settings() (string, error) {
	const commentWidth = 78
	var b strings.Builder
	b.WriteString(settingsHead)
	for _, group := range o.Table() {
		if !group.Settings {
			continue
		}
		fmt.Fprintf(&b, "\n## %s\n", group.Title)
		for _, option := range group.Options {
			line, err := toml.Marshal(map[string]any{option.Name: tomlValue(option.Value)})
			if err != nil {
				return "", err
			}
			comment := wrap(Sentence(option.Help)+" Takes "+option.Value.Accepts()+".", commentWidth)
			fmt.Fprintf(&b, "\n# %s\n%s", strings.Join(comment, "\n# "), line)
		}
	}
	return b.String(), nil
}

// tomlValue is v as the type that someone would write it in.
func tomlValue(v conf.Value) any {
	text := v.String()
	switch v.Domain().Kind {
	case conf.KindSwitch:
		return text == "true"
	case conf.KindNumber:
		x, _ := strconv.ParseFloat(text, 64)
		return x
	case conf.KindPaths:
		list := []string{}
		for _, name := range *v.(paths).list {
			list = append(list, resolve(".", name))
		}
		return list
	case conf.KindFile, conf.KindFolder:
		if namesFile(v, text) {
			return resolve(".", text)
		}
		return text
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil {
		return n
	}
	return text
}
