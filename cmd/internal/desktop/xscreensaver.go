//go:build !windows

package desktop

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"raymaze/cmd/internal/safefile"
)

// xscreensaver is a host. It reads its file afresh each time that it starts a saver.
type xscreensaver struct{}

func (xscreensaver) name() string { return "xscreensaver" }

func (xscreensaver) running(*session) bool {
	_, err := output("xscreensaver-command", "-version")
	return err == nil
}

func (xscreensaver) wait() time.Duration {
	_, r, _ := readResources() // without the file, it is the default
	var h, m, s time.Duration
	if _, err := fmt.Sscanf(r.get("timeout"), "%d:%d:%d", &h, &m, &s); err == nil {
		return h*time.Hour + m*time.Minute + s*time.Second
	}
	return lastNumber(r.get("timeout"), 10, time.Minute)
}

func (xscreensaver) enable(program string, remember func(map[string]string) error) error {
	if !plainWord.MatchString(program) {
		return fmt.Errorf("it cannot start a program at %q; install the package, or run sudo make install", program)
	}
	name, before, err := readResources()
	after := before.withRaymaze(program)
	if err != nil || after == before {
		return err
	}
	// The file may be in any encoding, and JSON holds only UTF-8.
	if err := remember(map[string]string{"before": base64.StdEncoding.EncodeToString([]byte(before)), "program": program}); err != nil {
		return err
	}
	return safefile.Write(name, []byte(after))
}

func (xscreensaver) disable(undo map[string]string) error {
	stored, err := base64.StdEncoding.DecodeString(undo["before"])
	name, now, other := readResources()
	before := resources(stored)
	switch err := cmp.Or(err, other); {
	case err != nil || now == "":
		return err
	case now != before.withRaymaze(undo["program"]): // keep what the user has changed since
		return safefile.Write(name, []byte(now.withoutRaymaze(before)))
	case before == "":
		return os.Remove(name)
	}
	return safefile.Write(name, stored)
}

// resources is the text of ~/.xscreensaver: lines of key: value, which a backslash continues.
type resources string

func readResources() (name string, r resources, err error) {
	home, err := os.UserHomeDir()
	if err != nil {
		return "", "", err
	}
	name = filepath.Join(home, ".xscreensaver")
	text, err := os.ReadFile(name)
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return name, resources(text), err
}

// find returns where the value of the last line with that key lies, or false.
func (r resources) find(key string) (from, to int, found bool) {
	all := regexp.MustCompile(`(?mi)^[ \t]*`+key+`[ \t]*:[ \t]*((?:\\\r?\n|[^\r\n])*)`).FindAllStringSubmatchIndex(string(r), -1)
	if all == nil {
		return 0, 0, false
	}
	return all[len(all)-1][2], all[len(all)-1][3], true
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

// raymazeEntry matches an entry of the list of programs, after its marks and its own name if it has those.
var raymazeEntry = regexp.MustCompile(`(?:^|[\s/:"-])raymaze(?:\s|\\|$)`)

// programs splits the list, and says which entry is ours, or -1.
func (r resources) programs() (entries []string, ours int) {
	entries = strings.SplitAfter(r.raw("programs"), `\n`)
	return entries, slices.IndexFunc(entries, raymazeEntry.MatchString)
}

func (r resources) withRaymaze(program string) resources {
	entries, ours := r.programs()
	if ours < 0 {
		r, ours = r.with("programs", "\\\n\t\t\t\t"+program+` --root \n`+strings.Join(entries, "")), 0
	}
	return r.with("mode", "one").with("selected", strconv.Itoa(ours))
}

// withoutRaymaze puts back the choice that was made before, unless another saver has been picked since.
func (r resources) withoutRaymaze(before resources) resources {
	entries, ours := r.programs()
	if ours < 0 {
		return r
	}
	_, was := before.programs()
	if was < 0 {
		r = r.with("programs", strings.Join(slices.Delete(entries, ours, ours+1), ""))
	}
	switch selected, _ := strconv.Atoi(r.get("selected")); {
	case r.get("mode") == "one" && selected == ours:
		return r.with("mode", cmp.Or(before.get("mode"), "random")).with("selected", cmp.Or(before.get("selected"), "-1"))
	case was < 0 && selected > ours:
		return r.with("selected", strconv.Itoa(selected-1))
	}
	return r
}
