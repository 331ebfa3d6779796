package enable

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"raymaze/cmd/internal/desktop"
	"raymaze/cmd/internal/options"
)

// A login is a desktop that blanks after five minutes, and a settings file.
type login struct {
	t       *testing.T
	file    string
	waiting []string
	enabled []desktop.EnableConfig
}

func newLogin(t *testing.T, settings, waiting string) *login {
	dir := t.TempDir()
	t.Setenv("XDG_CONFIG_HOME", dir)
	t.Setenv("AppData", dir)
	l := &login{t: t, file: filepath.Join(dir, "raymaze", "config.toml"), waiting: strings.Fields(waiting)}
	l.must(os.Mkdir(filepath.Dir(l.file), 0o755))
	l.must(os.WriteFile(l.file, []byte(settings), 0o600))
	return l
}

func (l *login) must(err error) {
	l.t.Helper()
	if err != nil {
		l.t.Fatal(err)
	}
}

func (l *login) desktop() Desktop {
	return Desktop{
		Inspect: func() (desktop.Status, bool) {
			return desktop.Status{Timeline: desktop.Timeline{Hiding: desktop.Step{After: 5 * time.Minute}}}, true
		},
		WaitingOptions: func() []string { return l.waiting },
		Enable: func(c desktop.EnableConfig) (desktop.Report, error) {
			l.enabled = append(l.enabled, c)
			return desktop.Report{}, c.Save()
		},
		Disable: func() (desktop.Report, error) { return desktop.Report{}, nil },
	}
}

func (l *login) settings() string {
	text, err := os.ReadFile(l.file)
	l.must(err)
	return string(text)
}

func scan(args string) options.CommandLine { return options.Scan(strings.Fields(args)) }

func TestEnableLeavesEveryOptionInTheSettingsFile(t *testing.T) {
	for name, c := range map[string]struct {
		settings, waiting, args string
		want                    string
		wait                    time.Duration
	}{
		"no options": {settings: "# mine\n", want: "# mine\n"},
		"options": {
			settings: "# mine\n", args: "--idle-after 180 --theme garden",
			want: "# mine\nidle-after = 180\ntheme = 'garden'\n", wait: 3 * time.Minute,
		},
		"an entry of 0.2": {
			settings: "speed = 3\n", waiting: "--idle-after=180 --speed=2",
			want: "speed = 2.0\nidle-after = 180\n", wait: 3 * time.Minute,
		},
		"an entry of 0.2, overridden":  {waiting: "--rats=2 --logos=3", args: "--rats 4", want: "logos = 3\nrats = 4\n"},
		"a stored wait that is hidden": {settings: "idle-after = 300\n", want: "idle-after = 'auto'\n"},
		"such a wait, asked for":       {args: "--idle-after 300", want: "idle-after = 300\n", wait: 5 * time.Minute},
	} {
		l := newLogin(t, c.settings, c.waiting)
		_, err := l.desktop().Run(scan("--enable " + c.args))
		l.must(err)
		if got := l.enabled[0]; l.settings() != c.want || got.Wait != c.wait || got.OwnFile || got.SettingsFile != l.file {
			t.Errorf("%s: the file holds %q, and the desktop got %+v", name, l.settings(), got)
		}
	}
}

func TestNewPhotosReplaceThoseOfAnOldEntry(t *testing.T) {
	l := newLogin(t, "", "--pictures=/before")
	_, err := l.desktop().Run(scan("--enable --pictures /after"))
	l.must(err)
	if got := l.settings(); strings.Contains(got, "before") || !strings.Contains(got, "after") {
		t.Errorf("the file holds %q", got)
	}
}

func TestAnotherSettingsFileIsPassedOnIfItIsThere(t *testing.T) {
	l := newLogin(t, "", "--rats=2")
	other := filepath.Join(t.TempDir(), "other.toml")
	_, err := l.desktop().Run(scan("--enable --config " + other))
	if err == nil || !strings.Contains(err.Error(), "no settings file") {
		t.Errorf("with nothing to put in it: %v", err)
	}
	_, err = l.desktop().Run(scan("--enable --map --config " + other))
	l.must(err)
	text, _ := os.ReadFile(other)
	if got := l.enabled[0]; !got.OwnFile || got.SettingsFile != other || string(text) != "map = true\n" || l.settings() != "" {
		t.Errorf("the desktop got %+v, and the files hold %q and %q", got, text, l.settings())
	}
}

func TestTheWindowShowsAnOldEntrysWaitAndOnlySavingRewritesTheEntry(t *testing.T) {
	for _, save := range []bool{false, true} {
		l := newLogin(t, "", "--idle-after=180")
		editing, err := l.desktop().Edit(scan("--settings"))
		l.must(err)
		if got := editing.Draft.Text(waitName); got != "180" {
			t.Errorf("the window's wait is %q", got)
		}
		editing.Draft.Set(waitName, "60")
		if save {
			l.must(editing.Draft.Save(nil))
		}
		l.must(editing.Finish())
		if rewritten := len(l.enabled) == 1 && l.enabled[0].Wait == time.Minute; rewritten != save {
			t.Errorf("saved: %v, and the desktop got %+v", save, l.enabled)
		}
	}
}

func TestASaverThatWasTurnedOffInTheWindowStaysOff(t *testing.T) {
	l := newLogin(t, "", "--idle-after=180")
	editing, err := l.desktop().Edit(scan("--settings"))
	l.must(err)
	l.must(editing.Draft.Save(nil))
	_, err = editing.SetEnabled(false)
	l.must(err)
	l.must(editing.Finish())
	if l.enabled != nil {
		t.Error("it was enabled again")
	}
}
