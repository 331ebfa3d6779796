package main

import (
	"encoding/xml"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"raymaze/cmd/internal/options"
)

// A control is an element of the xscreensaver settings page.
type control struct {
	XMLName  xml.Name
	ID       string    `xml:"id,attr"`
	Arg      string    `xml:"arg,attr"`
	Set      string    `xml:"arg-set,attr"`
	Unset    string    `xml:"arg-unset,attr"`
	Children []control `xml:",any"`
}

// all returns the elements of those kinds within c.
func (c control) all(kinds ...string) (found []control) {
	for _, child := range c.Children {
		if slices.Contains(kinds, child.XMLName.Local) {
			found = append(found, child)
		}
		found = append(found, child.all(kinds...)...)
	}
	return found
}

// with returns the arguments that c adds when it holds value.
func (c control) with(value string) []string {
	args := strings.Fields(c.Arg)
	if i := slices.Index(args, "%"); i >= 0 {
		args[i] = value
	}
	return args
}

func (c control) option() string { return strings.TrimPrefix(strings.Fields(c.Arg)[0], "--") }

func read(t *testing.T, name string) []byte {
	t.Helper()
	text, err := os.ReadFile(root + "packaging/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func controls(t *testing.T, kinds ...string) []control {
	t.Helper()
	var page control
	err := xml.Unmarshal(read(t, "raymaze.xml"), &page)
	found := page.all(kinds...)
	if len(found) == 0 {
		t.Fatalf("the page has no %v: %v", kinds, err)
	}
	return found
}

// parse requires args to be right, without the user's own settings.
func parse(t *testing.T, args ...string) *options.Options {
	t.Helper()
	t.Setenv("XSCREENSAVER_WINDOW", "")
	o, problems := options.Parse(append([]string{"--config", os.DevNull}, args...))
	if len(problems) > 0 {
		t.Errorf("%q: %v", args, problems)
	}
	return o
}

func TestAnUntouchedPageOnlyAsksForTheHostsWindow(t *testing.T) {
	if got := controls(t, "command"); len(got) != 1 || got[0].Arg != "--root" {
		t.Errorf("the commands are %v", got)
	}
	for _, box := range controls(t, "boolean") {
		if box.Unset != "" {
			t.Errorf("%s adds %s when it is not ticked", box.ID, box.Unset)
		}
	}
	for _, menu := range controls(t, "select") {
		for i, item := range menu.Children {
			if (item.Set == "") != (i == 0) {
				t.Errorf("in %s, the first item and no other must add nothing", menu.ID)
			}
		}
	}
}

func TestEveryBoxAndMenuItemParses(t *testing.T) {
	for _, c := range controls(t, "boolean", "option") {
		parse(t, strings.Fields(c.Set)...)
	}
}

func TestTheLargestCountsFitEveryMazeOnOffer(t *testing.T) {
	var largest []string
	for _, menu := range controls(t, "select") {
		largest = append(largest, strings.Fields(menu.Children[len(menu.Children)-1].Set)...)
	}
	for _, item := range controls(t, "option") {
		if strings.HasPrefix(item.Set, "--maze") {
			parse(t, slices.Concat(largest, strings.Fields(item.Set), []string{"--mode", "3d"})...)
		}
	}
}

// Quotes around the % would undo those that the host adds.
func TestPickersPassAPathAsOneArgument(t *testing.T) {
	const path = `/my photos/it's "here".png`
	for _, picker := range controls(t, "file") {
		if got := parse(t, picker.with(path)...).Text(picker.option()); got != path {
			t.Errorf("%s passes %q", picker.ID, got)
		}
	}
}

func TestEveryDesktopEntryStartsTheJobThatItOffers(t *testing.T) {
	command := regexp.MustCompile(`(?m)^Exec=raymaze(.*)$`)
	for name, want := range map[string][]options.Job{
		"raymaze.desktop":          {options.Window, options.Saver, options.Window},
		"raymaze-settings.desktop": {options.Settings},
		"screensaver.desktop":      {options.Embed},
	} {
		var got []options.Job
		for _, line := range command.FindAllStringSubmatch(string(read(t, name)), -1) {
			got = append(got, parse(t, strings.Fields(line[1])...).Job)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s starts the jobs %v, not %v", name, got, want)
		}
	}
}
