//go:build linux && hosts

package main

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestOnSwayEnableGivesTheLineForItsConfigAndComesBeforeTheLock(t *testing.T) {
	t.Parallel()
	l := newSway(t, "disable").disableAfterwards()
	start(t, l.command("swayidle", "timeout", "222", "swaylock -f"))
	says(t, l.run(l.raymaze, "--enable"), "sway/config", "exec "+l.raymaze+" --idle\n",
		"away for 1 minute 51 seconds, and stays for 1 minute 51 seconds, until swayidle locks")
	if len(l.waiting()) != 1 {
		t.Errorf("those waiting are %v", l.waiting())
	}
}

func TestUnderHypridleEnableGivesItsRuleAndStartsNothing(t *testing.T) {
	t.Parallel()
	l := newSway(t, "disable").disableAfterwards()
	l.write(".config/hypr/hypridle.conf", "listener {\n timeout = 300\n on-timeout = loginctl lock-session\n}\n")
	standIn := l.command("sleep", "999")
	standIn.Args[0] = "hypridle"
	start(t, standIn)
	says(t, l.run(l.raymaze, "--enable"), "hypridle.conf", "timeout = 150\n", "on-timeout = "+l.raymaze+" --saver\n")
	if l.waiting() != nil || l.content(entryFile) != "" {
		t.Errorf("it wrote an entry, or those waiting are %v", l.waiting())
	}
}

func TestEnableRegistersWithXScreenSaverWhichShowsItsOptionsAndDisablePutsItsFileBack(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login()
	tell := l.runXScreenSaver(t, "# caf\xe9\nmode:  blank\n", "sleep 99 /home/me/raymaze")
	before := l.content(".xscreensaver")
	wall := quarters(filepath.Join(l.home, "wall.png"), 8, 8, blue)
	says(t, l.run(l.raymaze, "--enable", "--wall", wall), "now the saver of xscreensaver", "away for 10 minutes")
	says(t, l.run(l.raymaze, "--enable"), "already")
	tell("--activate")
	l.awaitBlueWalls()
	l.run(l.raymaze, "--disable")
	if after := l.content(".xscreensaver"); after != before || l.waiting() != nil {
		t.Errorf("the file is now %q", after)
	}
}

func TestGLibAndSystemdStartTheEntryWhateverThePathOfTheProgram(t *testing.T) {
	t.Parallel()
	for _, folder := range []string{"my bin", "100% \"$x\" a\\b caf\xe9"} {
		l := newDesktop(t).login("XDG_CURRENT_DESKTOP=LXQt").disableAfterwards()
		l.raymaze = filepath.Join(filepath.Dir(l.write(folder+"/other", "")), "raymaze")
		check(os.Symlink(binary, l.raymaze))
		l.run(l.raymaze, "--enable", "--idle-after", "1", "--wall", quarters(filepath.Join(l.home, `a\b.png`), 8, 8, blue))
		check(syscall.Kill(l.waiting()[0], syscall.SIGTERM))
		l.awaitNoSaver(t)

		units := filepath.Dir(l.write("units/other", ""))
		l.run("/usr/lib/systemd/user-generators/systemd-xdg-autostart-generator", units, units, units)
		if made := must(filepath.Glob(units + "/*raymaze*.service")); len(made) != 1 {
			t.Errorf("of %q, systemd makes the units %v", l.content(entryFile), made)
		}
		start(t, l.command("gio", "launch", filepath.Join(l.home, entryFile)))
		l.awaitBlueWalls()
	}
}

func TestAnEntryOfVersion02KeepsWorkingAndEnableMovesItsOptionsToTheSettings(t *testing.T) {
	t.Parallel()
	l := newDesktop(t).login("XDG_CURRENT_DESKTOP=LXQt").disableAfterwards()
	wall := quarters(filepath.Join(l.home, "my wall.png"), 8, 8, blue)
	entry := l.write(entryFile, "[Desktop Entry]\nType=Application\nName=Raymaze\nComment=Show the maze while you are away\n"+
		"Icon=raymaze\nExec="+l.raymaze+` --idle --idle-after=1 "--wall=`+wall+"\"\n")
	start(t, l.command("gio", "launch", entry))
	l.awaitBlueWalls()

	l.run(l.raymaze, "--enable")
	says(t, l.content(settingsFile), "idle-after = 1\n", wall)
	if !strings.HasSuffix(l.content(entryFile), " --idle\n") || len(l.waiting()) != 1 {
		t.Errorf("the entry is %q, and those waiting are %v", l.content(entryFile), l.waiting())
	}
	l.awaitBlueWalls()
}
