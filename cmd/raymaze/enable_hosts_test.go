//go:build linux && hosts

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestOnSwayEnableGivesTheLineForItsConfigAndNamesAnEarlierLock(t *testing.T) {
	l := newSway(t, "disable").disableAfterwards()
	start(t, l.command("swayidle", "timeout", "222", "swaylock -f"))
	says(t, l.run(l.raymaze, "--enable"), "sway/config", "exec "+l.raymaze+" --idle\n", "swayidle locks or blanks the screen after 3m42s")
	if exists(filepath.Join(l.home, ".config")) || len(l.waiting()) != 1 {
		t.Errorf("it wrote a file, or those waiting are %v", l.waiting())
	}
}

func TestEnableRegistersWithXScreenSaverAndDisablePutsItsFileBack(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login()
	tell := l.runXScreenSaver(t, "# caf\xe9\nmode:  blank\n", "sleep 99")
	file := filepath.Join(l.home, ".xscreensaver")
	before := string(must(os.ReadFile(file)))
	says(t, l.run(l.raymaze, "--enable"), "now the saver of xscreensaver")
	says(t, l.run(l.raymaze, "--enable"), "already")
	tell("--activate")
	l.awaitMaze()
	l.run(l.raymaze, "--disable")
	if after := string(must(os.ReadFile(file))); after != before || l.waiting() != nil {
		t.Errorf("the file is now %q", after)
	}
}
