//go:build !windows

package desktop

import (
	"errors"
	"maps"
	"os"
	"testing"
)

const stateFile = ".local/state/raymaze-enabled.json"

// register does what Enable does under that host.
func register(h host) error {
	e := enabling{program: "raymaze"}
	err := e.register(h)
	if err != nil {
		return errors.Join(err, e.journal.rollBack())
	}
	return nil
}

func disable(t *testing.T) {
	t.Helper()
	_, err := Disable()
	must(t, err)
}

func TestASecondEnableKeepsWhatTheFirstKnewOfXScreenSaversFile(t *testing.T) {
	newHome(t)
	put(t, ".xscreensaver", string(stock))
	must(t, register(xscreensaver{}))
	put(t, ".xscreensaver", string(resources(content(".xscreensaver")).with("mode", "random")))
	must(t, register(xscreensaver{}))
	disable(t)
	if got := resources(content(".xscreensaver")); got != stock || content(stateFile) != "" {
		t.Errorf("the file is %q, and the state %q", got, content(stateFile))
	}

	must(t, register(xscreensaver{}))
	put(t, ".xscreensaver", string(resources(content(".xscreensaver")).withSelected(1)))
	must(t, register(xscreensaver{}))
	disable(t)
	if got, want := resources(content(".xscreensaver")), stock.with("mode", "one").withSelected(0); got != want {
		t.Errorf("after the user picked another, the file is %q, want %q", got, want)
	}
}

func TestAFailedEnableLeavesNoRecord(t *testing.T) {
	newHome(t)
	must(t, os.Chmod(put(t, ".xscreensaver", string(stock)), 0o444))
	says(t, register(xscreensaver{}), "read-only")
	if content(stateFile) != "" {
		t.Errorf("the state is %q", content(stateFile))
	}
}

func TestAReadOnlyFileHoldsUpNothingElseAndDisableCanBeRunAgain(t *testing.T) {
	newHome(t)
	file := put(t, ".xscreensaver", string(stock))
	entry := put(t, ".config/autostart/raymaze-idle.desktop", entryStart+"raymaze --idle\n")
	must(t, register(xscreensaver{}))
	must(t, os.Chmod(file, 0o444))
	report, err := Disable()
	says(t, err, "xscreensaver", "read-only", "--disable again")
	says(t, report, "Removed "+entry)

	must(t, os.Chmod(file, 0o644))
	disable(t)
	if got := resources(content(".xscreensaver")); got != stock || exists(entry) {
		t.Errorf("the entry is left, or the file is %q", got)
	}
}

func TestADamagedStateFileBlocksNeitherDisableNorEnable(t *testing.T) {
	for _, damaged := range []string{"", `{"xscreensaver":{"bef`, "null"} {
		newHome(t)
		put(t, ".xscreensaver", string(stock.withRaymaze("raymaze")))
		state := put(t, stateFile, damaged)
		disable(t)
		if got := resources(content(".xscreensaver")); got != stock.withSelected(-1) || exists(state) {
			t.Errorf("with %q, the state is left, or the file is %q", damaged, got)
		}
		put(t, stateFile, damaged)
		must(t, register(xscreensaver{}))
	}
}

func TestAStateFileOfVersion02StillUndoes(t *testing.T) {
	newHome(t)
	const before = "mode: blank\nprograms: maze \\n\n"
	put(t, ".xscreensaver", "selected:\t0\nmode: one\nprograms: \\\n\t\t\t\t/usr/bin/raymaze --root \\nmaze \\n\n")
	put(t, stateFile, `{"xscreensaver":{"before":"bW9kZTogYmxhbmsKcHJvZ3JhbXM6IG1hemUgXG4K","program":"/usr/bin/raymaze"}}`)
	disable(t)
	if got := content(".xscreensaver"); got != before {
		t.Errorf("the file is %q", got)
	}
}

// A memoryStore refuses to set the key "broken".
type memoryStore map[string]string

func (memoryStore) check() error            { return nil }
func (s memoryStore) get(key string) string { return s[key] }

func (s memoryStore) set(key, value string) error {
	if key == "broken" {
		return errors.New("it is locked")
	}
	s[key] = value
	return nil
}

// newThemeHost makes one that is the only host, and whose saver is off.
func newThemeHost(t *testing.T) (themeHost, memoryStore) {
	newHome(t)
	put(t, "share/applications/screensavers/raymaze.desktop", "")
	store := memoryStore{"themes": "first", "mode": "blank", "on": "false"}
	h := themeHost{
		title: "Host", store: store,
		themes: setting{"themes", "ours"}, mode: setting{"mode", "single"}, switches: []setting{{"on", "true"}},
	}
	usual := hosts
	hosts = []host{h}
	t.Cleanup(func() { hosts = usual })
	return h, store
}

func TestDisableNeverOverridesTheUsersLaterChoice(t *testing.T) {
	for name, c := range map[string]struct {
		chosen      memoryStore
		enableAgain bool
		want        memoryStore
	}{
		"no choice": {want: memoryStore{"themes": "first", "mode": "blank", "on": "false"}},
		"another saver": {
			chosen: memoryStore{"themes": "later"},
			want:   memoryStore{"themes": "later", "mode": "single", "on": "true"},
		},
		"another mode": {
			chosen: memoryStore{"mode": "random"},
			want:   memoryStore{"themes": "first", "mode": "random", "on": "false"},
		},
		"another saver, and then ours again": {
			chosen: memoryStore{"themes": "later"}, enableAgain: true,
			want: memoryStore{"themes": "later", "mode": "single", "on": "false"},
		},
	} {
		h, store := newThemeHost(t)
		must(t, register(h))
		maps.Copy(store, c.chosen)
		if c.enableAgain {
			must(t, register(h))
		}
		disable(t)
		if !maps.Equal(store, c.want) {
			t.Errorf("%s: the settings are %v, want %v", name, store, c.want)
		}
	}
}

func TestASettingThatCannotBeChangedTakesBackThoseBeforeIt(t *testing.T) {
	h, store := newThemeHost(t)
	before := maps.Clone(store)
	h.switches = append(h.switches, setting{"broken", "true"})
	says(t, register(h), "locked")
	if !maps.Equal(store, before) || content(stateFile) != "" {
		t.Errorf("the settings are %v, and the state is %q", store, content(stateFile))
	}
}

func TestARecordIsKeptWhileItsHostCannotBeReached(t *testing.T) {
	newHome(t)
	const state = `{"Xfce":{"/saver/mode":"0"}}`
	put(t, stateFile, state)
	_, err := Disable()
	says(t, err, "Xfce", "on the desktop")
	if content(stateFile) != state {
		t.Errorf("the state is %q", content(stateFile))
	}
}

func TestAnotherSettingsFileIsNamedToIdleAndRefusedUnderAHost(t *testing.T) {
	h, store := newThemeHost(t)
	e := enabling{program: "raymaze", EnableConfig: EnableConfig{SettingsFile: "/mine.toml", OwnFile: true}}
	says(t, e.command("--idle"), "raymaze --idle --config=/mine.toml")
	says(t, e.register(h), "/mine.toml", "leave out --config")
	if store["themes"] != "first" {
		t.Errorf("the settings are %v", store)
	}
}
