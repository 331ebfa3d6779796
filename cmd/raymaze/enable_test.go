//go:build linux

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jezek/xgb/xproto"
)

const entryFile, settingsFile = ".config/autostart/raymaze-idle.desktop", ".config/raymaze/config.toml"

// disableAfterwards stops what --enable has left running.
func (l *login) disableAfterwards() *login {
	l.t.Cleanup(func() { _ = l.command(l.raymaze, "--disable").Run() })
	return l
}

// waiting returns the ids of the account's raymaze --idle.
func (l *login) waiting() []int { return processes(l.raymaze+"\x00--idle", "") }

// content is that of a file in the home, or "".
func (l *login) content(name string) string {
	text, _ := os.ReadFile(filepath.Join(l.root, l.home, name))
	return string(text)
}

func (l *login) awaitBlueWalls() {
	l.t.Helper()
	eventually(l.t, "a saver has blue walls", func() bool { return share(l.look(), like(blue)) > 0.2 })
}

func TestEnableStartsAtOnceWithItsOptionsInTheSettingsAndDisableUndoesIt(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	l := d.login("XDG_CURRENT_DESKTOP=LXQt").disableAfterwards()
	check(xproto.SetScreenSaverChecked(d.Conn, 100, 0, xproto.BlankingPreferred, xproto.ExposuresAllowed).Check())
	fails(t, l.start("--enable", "--wall", "gone.png"), 2, "gone.png")

	says(t, l.run(l.raymaze, "--enable"), "Wrote "+l.home, "away for 50 seconds, and stays for 50 seconds")
	entry, waiting := l.content(entryFile), l.waiting()
	says(t, l.run(l.raymaze, "--enable", "--idle-after", "200"), "already", "would not see", "after 1 minute 40 seconds")

	wall := "100% \"$HOME\" it's `a\\b`.png"
	quarters(filepath.Join(l.home, wall), 8, 8, blue)
	says(t, l.run(l.raymaze, "--enable", "--idle-after", "1", "--wall", wall), "Saved")
	says(t, l.content(settingsFile), "idle-after = 1\n", "wall = ")
	if l.content(entryFile) != entry || len(waiting) != 1 || !slices.Equal(l.waiting(), waiting) {
		t.Errorf("the entry became %q, or those waiting went from %v to %v", l.content(entryFile), waiting, l.waiting())
	}
	l.awaitBlueWalls()

	l.env = append(l.env, "DISPLAY=") // as over ssh
	says(t, l.run(l.raymaze, "--disable"), "Removed", "Stopped")
	if l.content(entryFile) != "" || l.waiting() != nil {
		t.Error("the entry or the process is left")
	}
	says(t, l.run(l.raymaze, "--disable"), "not enabled")
}

func TestAnEnableThatFailsLeavesNothingHalfDone(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login("XDG_CURRENT_DESKTOP=LXQt").disableAfterwards()
	const settings = "speed = 3 # mine\n"
	l.write(settingsFile, settings)
	folder := filepath.Dir(l.write(".config/autostart/other.desktop", ""))
	check(os.Chmod(folder, 0o555))
	t.Cleanup(func() { check(os.Chmod(folder, 0o755)) })

	cmd, printed := l.command(l.raymaze, "--enable", "--map"), &strings.Builder{}
	cmd.Stdout = printed
	fails(t, start(t, cmd), 1, "raymaze-idle.desktop", "nothing has been changed")
	if printed.Len() > 0 || l.waiting() != nil || l.content(settingsFile) != settings {
		t.Errorf("it printed %q, those waiting are %v, and the settings are %q", printed, l.waiting(), l.content(settingsFile))
	}
}

func TestIdleShowsTheNewVersionAfterAnUpgradeThatRetargetsALink(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	l := d.login()
	old := l.write("old/raymaze", string(must(os.ReadFile(binary))))
	check(os.Chmod(old, 0o755))
	retarget := func(program string) {
		check(os.Remove(l.raymaze))
		check(os.Symlink(program, l.raymaze))
	}
	retarget(old)
	l.write(settingsFile, "idle-after = 1")
	idle := l.start("--idle")
	l.awaitMaze()
	retarget(binary)
	check(os.Remove(old))
	first := l.savers()
	l.key()
	eventually(t, "another saver has come", func() bool {
		return slices.ContainsFunc(l.savers(), func(id int) bool { return !slices.Contains(first, id) })
	})
	l.awaitMaze()
	if said := idle.Stderr(); said != "" {
		t.Errorf("it said %q", said)
	}
}
