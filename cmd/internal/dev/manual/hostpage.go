package main

import (
	"fmt"
	"slices"
	"strings"

	"raymaze/assets/conf"
	"raymaze/cmd/internal/options"
)

// notForHosts are the settings that mean nothing in a host's window, or too little for a page of 768 pixels.
var notForHosts = []string{"fullscreen", "monitors", "kernel", "present", "linger"}

// notForXfce are left out of its dialog, which has one column and does not scroll.
var notForXfce = []string{"turns", "logos", "show-fps", "color", "filter", "scale", "panels"}

// idAttribute is empty for a control that Xfce is to pass over.
func idAttribute(id string) string {
	if slices.Contains(notForXfce, id) {
		return ""
	}
	return fmt.Sprintf(" id=%q", id)
}

// hostPage gives the controls of the settings page that xscreensaver and Xfce both build from one file.
//
// A control at rest must add no argument, which leaves that choice to the settings file. So numbers
// are menus: Xfce always writes a slider's value, and cuts it to a whole number.
func hostPage(groups []options.Group) string {
	var small []string
	var pickers strings.Builder
	for _, option := range optionsForHosts(groups) {
		domain := option.Value.Domain()
		switch domain.Kind {
		case conf.KindSwitch:
			small = append(small, checkbox(option))
		case conf.KindChoice:
			small = append(small, menu(option.Name, option, domain.Words))
		case conf.KindFile:
			pickers.WriteString(picker(option, "file"))
		case conf.KindFolder:
			small = append(small, menu("built-in", option, domain.Words)) // the picker has the option's name
			pickers.WriteString(picker(option, "folder"))
		case conf.KindPaths:
			pickers.WriteString(picker(option, "folder"))
		default:
			if option.Presets != nil {
				small = append(small, menu(option.Name, option, option.Presets))
			}
		}
	}
	const columns = 3
	page := "  <hgroup>\n"
	for column := range slices.Chunk(small, (len(small)+columns-1)/columns) {
		page += "    <vgroup>\n" + strings.Join(column, "") + "    </vgroup>\n"
	}
	return page + "  </hgroup>\n" + pickers.String() + "  "
}

func optionsForHosts(groups []options.Group) (found []options.Option) {
	for _, group := range groups {
		for _, option := range group.Options {
			if group.Settings && !slices.Contains(notForHosts, option.Name) {
				found = append(found, option)
			}
		}
	}
	return found
}

func checkbox(option options.Option) string {
	return fmt.Sprintf("      <boolean%s _label=%q arg-set=\"--%s\"/>\n", idAttribute(option.Name), option.Label, option.Name)
}

// menu repeats the label in each item, because xscreensaver shows none beside a menu.
func menu(id string, option options.Option, values []string) string {
	const item = `        <option id="%[1]s-%[2]s" _label="%[3]s: %[2]s"%[4]s/>` + "\n"
	text := fmt.Sprintf("      <select%s label=%q>\n", idAttribute(id), option.Label)
	text += fmt.Sprintf(item, option.Name, "default", option.Label, "")
	for _, value := range values {
		argument := fmt.Sprintf(` arg-set="--%s %s"`, option.Name, value)
		text += fmt.Sprintf(item, option.Name, value, option.Label, argument)
	}
	return text + "      </select>\n"
}

// picker has attributes that only Xfce reads. Without a type it makes a checkbox, and it adds no quotes to a
// path as xscreensaver does; of arg and argument, it takes the later.
func picker(option options.Option, kind string) string {
	const element = `  <file id=%[1]q _label=%[2]q arg="--%[1]s %%" argument='--%[1]s "%%"' type=%[3]q _default=""/>` + "\n"
	return fmt.Sprintf(element, option.Name, option.Label, kind)
}
