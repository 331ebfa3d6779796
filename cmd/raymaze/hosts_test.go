//go:build linux

package main

import (
	"slices"
	"syscall"
	"testing"
)

// Each activation has a new window, with an id in another range.
func TestXScreenSaverShowsTheMazeThreeTimesOverAndLeavesNoProcess(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	user := newAccount(t, "DISPLAY="+d.Display)
	programs := "programs: " + user.raymaze + " --root --seed 1 --speed 4 \\n\n"
	user.write(".xscreensaver", "mode: one\nselected: 0\nlock: False\nfade: False\nunfade: False\n"+programs)
	// The system's list would be merged in, and some of its savers use the network.
	user.env = append(user.env, "XENVIRONMENT="+user.write("resources", "*"+programs))

	start(t, user.command("xscreensaver", "--no-splash"))
	tell := func(order string) {
		eventually(t, "the daemon takes "+order, func() bool { return user.command("xscreensaver-command", order).Run() == nil })
	}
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
