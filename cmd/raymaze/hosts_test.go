//go:build linux && hosts

package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// runXScreenSaver starts the daemon with those settings and one program, and returns a way to give it orders.
func (a *account) runXScreenSaver(t *testing.T, settings, program string) (tell func(order string)) {
	programs := "programs: " + program + " \\n\n"
	a.write(".xscreensaver", settings+"lock: False\nfade: False\nunfade: False\n"+programs)
	// The system's list would be merged in, and some of its savers use the network.
	a.env = append(a.env, "XENVIRONMENT="+a.write("resources", "*"+programs))
	start(t, a.command("xscreensaver", "--no-splash"))
	tell = func(order string) {
		eventually(t, "the daemon takes "+order, func() bool { return a.command("xscreensaver-command", order).Run() == nil })
	}
	tell("--version")
	return tell
}

// Each activation has a new window, with an id in another range.
func TestXScreenSaverShowsTheMazeThreeTimesOverAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	user := newAccount(t, "DISPLAY="+d.Display)
	tell := user.runXScreenSaver(t, "mode: one\nselected: 0\n", user.raymaze+" --root --seed 1 --speed 4")
	for range 3 {
		tell("--activate")
		d.awaitMaze(d.screen)
		if savers := user.savers(); len(savers) != 1 {
			t.Errorf("the savers are %v, not one", savers)
		}
		tell("--deactivate")
		user.awaitNoSaver(t)
		eventually(t, "the maze has gone", func() bool { return share(d.look(d.screen), brick) == 0 })
	}
}

func TestAPathSurvivesXScreenSaverFoldingItsLine(t *testing.T) {
	user := newAccount(t)
	check(os.Mkdir(filepath.Join(user.home, "bin"), 0o755))
	check(os.Symlink(binary, filepath.Join(user.home, "bin", "raymaze")))
	hack := user.write("hack", strings.ReplaceAll(string(must(os.ReadFile("../../packaging/hack.sh"))), "@PREFIX@", user.home))

	const folded, path = "/Jo's  best\t      \t\t\t\t  holiday     \t\t\t\t  photos", "/Jo's  best holiday photos"
	settings := string(must(user.command("sh", hack, "--pictures", folded, "--print-config").Output()))
	if !strings.Contains(settings, path) {
		t.Errorf("the settings lack %q:\n%s", path, settings)
	}
}

func TestXSecureLockShowsTheMazeThroughAResetAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	user := newAccount(t, "DISPLAY="+d.Display)
	user.env = append(user.env, "XSECURELOCK_SAVER="+user.raymaze)
	user.write(".config/raymaze/config.toml", "seed = 1\nspeed = 4\n") // this host passes on no options

	lock := start(t, user.command("xsecurelock"))
	d.awaitMaze(d.screen)
	savers := user.savers()
	if len(savers) != 1 {
		t.Fatalf("the savers are %v, not one", savers)
	}

	check(syscall.Kill(savers[0], syscall.SIGUSR1)) // as it may when its password prompt closes
	d.awaitMaze(d.screen)
	if now := user.savers(); !slices.Equal(now, savers) {
		t.Errorf("the savers were %v, and after the reset are %v", savers, now)
	}

	lock.Stop()
	user.awaitNoSaver(t)
}
