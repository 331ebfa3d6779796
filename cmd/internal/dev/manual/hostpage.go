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

// id is a control's id attribute. Xfce passes over one that has none.
func id(option options.Option) string {
	if slices.Contains(notForXfce, option.Name) {
		return ""
	}
	return fmt.Sprintf(" id=%q", option.Name)
}

// hostPage gives the controls of the settings page that xscreensaver and Xfce both build from one file.
//
// A control at rest must add no argument, which leaves that choice to the settings file. So numbers
// are menus: Xfce always writes a slider's value, and cuts it to a whole number.
func hostPage(groups []options.Group) string {
	var small []string
	var pickers strings.Builder
	for _, group := range groups {
		for _, option := range group.Options {
			if !group.Settings || slices.Contains(notForHosts, option.Name) {
				continue
			}
			switch d := option.Value.Domain(); d.Kind {
			case conf.KindSwitch:
				small = append(small, fmt.Sprintf("      <boolean%s _label=%q arg-set=\"--%s\"/>\n", id(option), option.Label(), option.Name))
			case conf.KindFile:
				pickers.WriteString(picker(option, "file"))
			case conf.KindFolder:
				small = append(small, strings.Replace(menu(option, d.Words), id(option), ` id="built-in"`, 1)) // the picker has the name
				pickers.WriteString(picker(option, "folder"))
			case conf.KindPaths:
				pickers.WriteString(picker(option, "folder"))
			default:
				if values := option.Presets(); values != nil {
					small = append(small, menu(option, values))
				}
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

// menu repeats the label in each item, because xscreensaver shows none beside a menu.
func menu(option options.Option, values []string) string {
	text := fmt.Sprintf("      <select%s label=%q>\n", id(option), option.Label())
	text += fmt.Sprintf("        <option id=\"%s-default\" _label=\"%s: default\"/>\n", option.Name, option.Label())
	for _, value := range values {
		text += fmt.Sprintf("        <option id=\"%[1]s-%[2]s\" _label=\"%[3]s: %[2]s\" arg-set=\"--%[1]s %[2]s\"/>\n", option.Name, value, option.Label())
	}
	return text + "      </select>\n"
}

// picker has attributes that only Xfce reads. Without a type it makes a checkbox, and it adds no quotes to a
// path as xscreensaver does; of arg and argument, it takes the later.
func picker(option options.Option, kind string) string {
	return fmt.Sprintf("  <file id=%[1]q _label=%[2]q arg=\"--%[1]s %%\" argument='--%[1]s \"%%\"' type=%[3]q _default=\"\"/>\n", option.Name, option.Label(), kind)
}
