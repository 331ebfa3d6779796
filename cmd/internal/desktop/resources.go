//go:build !windows

package desktop

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// resources is the text of ~/.xscreensaver: lines of key: value, which a backslash continues.
type resources string

// find returns where the value of the last line with that key lies, or false.
func (r resources) find(key string) (from, to int, found bool) {
	line := regexp.MustCompile(`(?mi)^[ \t]*` + key + `[ \t]*:[ \t]*((?:\\\r?\n|[^\r\n])*)`)
	all := line.FindAllStringSubmatchIndex(string(r), -1)
	if all == nil {
		return 0, 0, false
	}
	last := all[len(all)-1]
	return last[2], last[3], true
}

func (r resources) raw(key string) string {
	from, to, _ := r.find(key)
	return string(r[from:to])
}

func (r resources) get(key string) string { return strings.TrimSpace(r.raw(key)) }

// with adds a new key at the top, where no line can run on into it.
func (r resources) with(key, value string) resources {
	from, to, found := r.find(key)
	switch {
	case !found:
		return resources(key+":\t"+value+"\n") + r
	case r.get(key) == value:
		return r
	}
	return r[:from] + resources(value) + r[to:]
}

// A programList is the savers that xscreensaver knows, each entry as it stands in the file.
type programList []string

// entryEnd is a backslash and an n, not a line's end.
const entryEnd = `\n`

func (r resources) programs() programList { return strings.SplitAfter(r.raw("programs"), entryEnd) }

// selected is the index of the saver that mode "one" runs, or -1.
func (r resources) selected() int {
	index, err := strconv.Atoi(r.get("selected"))
	if err != nil {
		return -1
	}
	return index
}

func (r resources) withSelected(index int) resources { return r.with("selected", strconv.Itoa(index)) }

var (
	continuation = regexp.MustCompile(`\\\r?\n`)
	// entryHead is what may come before the command: a dash if the saver is turned off, a visual, and a title.
	entryHead = regexp.MustCompile(`^\s*-?\s*(?:[\w-]+:)?\s*(?:"[^"]*")?`)
)

// command returns the words of an entry's command, which stay the same when xscreensaver lays the file out afresh.
func (list programList) command(index int) []string {
	if index < 0 || index >= len(list) {
		return nil
	}
	entry := continuation.ReplaceAllString(strings.TrimSuffix(list[index], entryEnd), " ")
	return strings.Fields(entryHead.ReplaceAllString(entry, ""))
}

// index returns that of the first entry whose command matches, or -1.
func (list programList) index(matches func(command []string) bool) int {
	for i := range list {
		if command := list.command(i); len(command) > 0 && matches(command) {
			return i
		}
	}
	return -1
}

func (list programList) indexOfRaymaze(program string) int {
	return list.index(func(command []string) bool { return command[0] == program || filepath.Base(command[0]) == "raymaze" })
}

// indexOfSaver finds an entry of another version of the list, even if its options have been changed.
func (list programList) indexOfSaver(wanted []string) int {
	if i := list.index(func(command []string) bool { return slices.Equal(command, wanted) }); i >= 0 || len(wanted) == 0 {
		return i
	}
	return list.index(func(command []string) bool { return command[0] == wanted[0] })
}

func (r resources) withRaymaze(program string) resources {
	ours := r.programs().indexOfRaymaze(program)
	if ours < 0 {
		entry := "\\\n\t\t\t\t" + program + " --root " + entryEnd
		r, ours = r.with("programs", entry+r.raw("programs")), 0
	}
	return r.with("mode", "one").withSelected(ours)
}

// withoutRaymaze takes out the entry that we added. It puts back the saver that was picked
// before, wherever in the list that is now, unless the user has picked another since.
func (r resources) withoutRaymaze(program string, before resources) resources {
	list := r.programs()
	ours := list.indexOfRaymaze(program)
	if ours < 0 {
		return r
	}
	selected := r.selected()
	oursIsPicked := selected == ours || r.displaced(program, before)

	if before.programs().indexOfRaymaze(program) < 0 {
		list = slices.Delete(list, ours, ours+1)
		r = r.with("programs", strings.Join(list, ""))
		if selected > ours {
			r = r.withSelected(selected - 1)
		}
	}
	if !oursIsPicked {
		return r
	}
	picked := list.indexOfSaver(before.programs().command(before.selected()))
	r = r.withSelected(picked)
	if r.get("mode") != "one" {
		return r
	}
	mode := cmp.Or(before.get("mode"), "random")
	if mode == "one" && picked < 0 { // that saver has gone from the list
		mode = "random"
	}
	return r.with("mode", mode)
}

// displaced reports whether the number that we wrote stands, but a new entry has pushed ours from that place.
func (r resources) displaced(program string, before resources) bool {
	enabled := before.withRaymaze(program)
	isNew := enabled.programs().indexOfSaver(r.programs().command(r.selected())) < 0
	return before != "" && r.selected() == enabled.selected() && isNew
}
