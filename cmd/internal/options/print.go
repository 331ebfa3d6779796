package options

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"raymaze/assets/conf"
)

// Describe gives an option's help, with what it takes and its value where that helps.
func (option Option) Describe() string {
	text := option.Help
	if option.Arg == "" {
		return text
	}
	switch option.Value.(type) {
	case job:
		return text
	case *Color, path:
		if accepts := option.Value.Accepts(); accepts != "a path" {
			text += ": " + accepts
		}
	}
	if value := cmp.Or(option.Value.String(), option.Blank()); value != "" {
		text += " (" + value + ")"
	}
	return text
}

// Usage is the text of --help.
func Usage() string {
	const indent, width = 28, 100
	var b strings.Builder
	b.WriteString("raymaze walks through a brick maze, drawn without GL.\n\n" +
		"Usage: raymaze [options]\n\nWith no options it opens a window, where F1 shows the keys. Defaults are in brackets.\n")
	for _, group := range Defaults().Table() {
		fmt.Fprintf(&b, "\n%s:\n", group.Title)
		for _, option := range group.Options {
			usage, lines := "  --"+option.Name+" "+option.Arg+" ", wrap(option.Describe(), width-indent)
			if len(usage) > indent {
				usage, lines = strings.TrimRight(usage, " "), append([]string{""}, lines...)
			}
			fmt.Fprintf(&b, "%-*s%s\n", indent, usage, strings.Join(lines, "\n"+strings.Repeat(" ", indent)))
		}
	}
	b.WriteString(`
Examples:
  raymaze --settings
  raymaze --enable
  raymaze --fullscreen --theme dungeon --map
  raymaze --saver --theme gallery --pictures ~/Pictures
  raymaze --mode 2d --color orange --speed 2
  raymaze --benchmark --headless --size 3840x2160
  raymaze --screenshot maze.png --seed 95 --at 12
  raymaze --record maze.mp4 --seconds 30
`)
	return b.String()
}

func wrap(text string, width int) (lines []string) {
	for len(text) > width {
		cut := strings.LastIndex(text[:width+1], " ")
		lines, text = append(lines, text[:cut]), text[cut+1:]
	}
	return append(lines, text)
}

// Settings is the text of a commented settings file that holds the values of o.
func (o *Options) Settings() (string, error) {
	var b strings.Builder
	b.WriteString("# raymaze settings. Options on the command line override them.\n" +
		"# A path may start with ~, or be relative to this file.\n# On Windows, " + conf.BackslashMend + ".\n")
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
			comment := wrap(strings.ToUpper(option.Help[:1])+option.Help[1:]+". Takes "+option.Value.Accepts()+".", 78)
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
	}
	if namesFile(v, text) {
		return resolve(".", text)
	}
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && v.Domain().Kind != conf.KindFolder {
		return n
	}
	return text
}
