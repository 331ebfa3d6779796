//go:build !windows

package desktop

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// newHome points every folder of the user's and the system's into an empty one, and returns that.
func newHome(t *testing.T) string {
	home := t.TempDir()
	for variable, value := range map[string]string{
		"HOME":                     home,
		"XDG_RUNTIME_DIR":          home,
		"XDG_CONFIG_DIRS":          filepath.Join(home, "etc"),
		"XDG_DATA_DIRS":            filepath.Join(home, "share"),
		"XDG_CONFIG_HOME":          "",
		"XDG_STATE_HOME":           "",
		"XDG_CACHE_HOME":           "",
		"XDG_CURRENT_DESKTOP":      "LXQt",
		"KDE_SESSION_VERSION":      "",
		"DBUS_SESSION_BUS_ADDRESS": "unix:path=" + filepath.Join(home, "no-bus"),
		"PATH":                     filepath.Join(home, "no-tools"),
	} {
		t.Setenv(variable, value)
	}
	return home
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// put writes a file in the home, and returns its path.
func put(t *testing.T, name, text string) string {
	t.Helper()
	path := filepath.Join(os.Getenv("HOME"), name)
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

// content is that of a file in the home, or "".
func content(name string) string {
	text, _ := os.ReadFile(filepath.Join(os.Getenv("HOME"), name))
	return string(text)
}

func says(t *testing.T, said any, words ...string) {
	t.Helper()
	for _, word := range words {
		if !strings.Contains(fmt.Sprint(said), word) {
			t.Errorf("said %q, without %q", said, word)
		}
	}
}

// answers is an oracle. A question is a service's name, the last part of the method's, and the last argument.
type answers map[string]any

func (a answers) ask(m method) any {
	question := m.service + " " + m.name[strings.LastIndex(m.name, ".")+1:]
	if len(m.args) > 0 {
		question += fmt.Sprint(" ", m.args[len(m.args)-1])
	}
	return a[question]
}
