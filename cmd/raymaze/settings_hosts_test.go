//go:build linux && hosts

package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOnSwayWithNoXTheSettingsWindowTakesKeysAndText(t *testing.T) {
	l := newSway(t, "disable").withKeyboard()
	p := l.start("--settings", "--config", "mine.toml")
	eventually(t, "the window shows", func() bool { return share(l.look(), dialogGrey) > 0.1 })
	l.run("wtype", "-s", "300", "-k", "Tab", "Gardex", "-k", "BackSpace", "n")
	eventually(t, "the preview is a garden", func() bool { return share(l.look(), leafy) > 0.01 })
	save(t, "", l.look())
	l.run("wtype", "-s", "300", "-k", "Return")
	exits(t, p, 0)
	if got := string(must(os.ReadFile(filepath.Join(l.root, l.home, "mine.toml")))); !strings.HasSuffix(got, "theme = 'garden'\n") {
		t.Errorf("the file holds %q", got)
	}
}
