//go:build linux && hosts && sway

package main

import (
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

// laterSwayRoot is Debian 13, with the program put in it. make test-sway clears away the last copy.
var laterSwayRoot = sync.OnceValue(func() string {
	root := os.Getenv("RAYMAZE_TEST_SWAY")
	if root == "" {
		panic("these tests are run by make test-sway")
	}
	check(os.MkdirAll(root+filepath.Dir(binary), 0o755))
	check(os.WriteFile(root+binary, must(os.ReadFile(binary)), 0o755))
	return root
})

// newLaterSway is sway 1.10, which has fractional scales, session locks and ext-idle-notify, and really unplugs a monitor.
func newLaterSway(t *testing.T) *login { return newLaterSwayWithNoKeyboard(t).withKeyboard() }

func newLaterSwayWithNoKeyboard(t *testing.T) *login {
	t.Parallel()
	return startSway(t, newAccountIn(t, laterSwayRoot()), stockConfig)
}

func TestLaterSwayDoesAllThatTheEarlierDoes(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]func(*login){
		"saver":      (*login).testTheSaverCoversEachMonitorWithoutGLUntilAKey,
		"idle":       (*login).testIdleFiresButNotUnderAnInhibitorAndEndsWithTheLogin,
		"resolution": (*login).testTheSaverFollowsItsMonitorsAtTheirOwnResolution,
		"lock":       (*login).testALockEndsTheSaverAndKeepsItAway,
		"new window": (*login).testAWindowThatOpensUnderAKioskOrASaverGetsNoKeys,
		"media keys": (*login).testMediaKeysDoTheirJobAndLeaveTheSaverUp,
		"wallpaper":  (*login).testAWallpaperShowsOverTheBackgroundAndBesideTheBar,
	} {
		t.Run(name, func(t *testing.T) { test(newLaterSway(t)) })
	}
}

// A change is a command to sway, and the monitors that are on after it.
type change struct {
	command string
	on      []string
}

func TestLaterSwayLeaksNoKeysAsMonitorsGo(t *testing.T) {
	t.Parallel()
	for name, changes := range map[string][]change{
		"disable the first":  {{"output HEADLESS-1 disable", []string{headless2}}},
		"disable the second": {{"output HEADLESS-2 disable", []string{headless1}}},
		"unplug the first":   {{"output HEADLESS-1 unplug", []string{headless2}}},
		"unplug the second":  {{"output HEADLESS-2 unplug", []string{headless1}}},
		"replace both": {
			{"output HEADLESS-1 unplug", []string{headless2}},
			{"create_output", []string{headless2, headless3}},
			{"output HEADLESS-2 unplug", []string{headless3}},
		},
	} {
		t.Run("kiosk/"+name, func(t *testing.T) {
			l := newLaterSway(t)
			window := l.windowBeneath()
			kiosk := l.start("--kiosk")
			l.awaitMaze()
			for _, c := range changes {
				l.rearrange(c.command, c.on...)
				l.typeText("secret")
			}
			l.awaitMazeOn(changes[len(changes)-1].on[0])
			window.requireNoKeys(kiosk)
		})
		t.Run("saver/"+name, func(t *testing.T) {
			l := newLaterSway(t)
			window := l.windowBeneath()
			saver := l.start("--saver")
			l.awaitMaze()
			for _, c := range changes {
				l.rearrange(c.command, c.on...)
			}
			l.typeText("x")
			exits(t, saver, 0)
			window.requireNoKeys(saver)
		})
	}
}

func TestLaterSwayHasTheKeyboardTakenAgainWhenThereIsAMonitorAgain(t *testing.T) {
	l := newLaterSway(t)
	window := l.windowBeneath()
	kiosk := l.start("--kiosk")
	l.awaitMaze()
	l.rearrange("output HEADLESS-1 unplug; output HEADLESS-2 unplug")
	l.rearrange("create_output", headless3)
	l.awaitMazeOn(headless3)
	window.awaitFocus(false)
	l.typeText("secret")
	window.requireNoKeys(kiosk)
}

func TestLaterSwayLeaksNoKeysWhileTheMonitorsSleep(t *testing.T) {
	l := newLaterSway(t)
	window := l.windowBeneath()
	kiosk := l.start("--kiosk")
	l.awaitMaze()
	l.rearrange("output * power off")
	l.run("wtype", "-d", "300", "secret")
	l.rearrange("output * power on", headless1, headless2)
	window.requireNoKeys(kiosk)
}

func TestLaterSwayGivesThePasswordToALockOverAKiosk(t *testing.T) {
	t.Parallel()
	for name, changes := range map[string][]change{
		"a new monitor": {{"create_output", []string{headless1, headless2, headless3}}},
		"off and on":    {{"output * power off", nil}, {"output * power on", []string{headless1, headless2}}},
		"out and in": {
			{"output HEADLESS-1 disable", []string{headless2}},
			{"output HEADLESS-1 enable", []string{headless1, headless2}},
		},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLaterSway(t)
			window := l.windowBeneath()
			kiosk := l.start("--kiosk")
			l.awaitMaze()
			lock := l.lock()
			for _, c := range changes {
				l.rearrange(c.command, c.on...)
			}
			l.unlock(lock)
			l.awaitMaze()
			l.typeText("secret")
			window.requireNoKeys(kiosk)
		})
	}
}

// With no keyboard, nothing tells of the lock but that it hides the kiosk.
func TestLaterSwayGivesThePasswordToALockFromAKeyboardThatIsPluggedInForIt(t *testing.T) {
	l := newLaterSwayWithNoKeyboard(t)
	l.start("--kiosk")
	l.awaitMaze()
	lock := l.client("swaylock", "--color", "0000ff")
	eventually(t, "the lock shows", func() bool { return share(l.lookAt(headless1), like(blue)) > 0.9 })
	l.rearrange("create_output", headless1, headless2, headless3)
	time.Sleep(2 * time.Second) // the user finds a keyboard
	l.withKeyboard().unlock(lock)
}

// unlock types the password as a person would, which takes longer than any wait of a kiosk's.
func (l *login) unlock(lock *client) {
	l.t.Helper()
	l.run("wtype", "-s", "500", "-d", "300", password, "-k", "Return")
	if got := lock.keys(); got < len(password) {
		l.t.Fatalf("the lock got %d keys of the password's %d", got, len(password))
	}
	exits(l.t, lock.Process, 0)
}

func TestLaterSwayHasNothingDrawnAndNoSaverStartedWhileTheMonitorsSleep(t *testing.T) {
	l := newLaterSway(t)
	p := l.start("--saver")
	l.awaitMaze()
	l.rearrange("output * power off")
	awaitRest(t, p)
	p.Stop()
	l.start("--idle", "--idle-after", "1")
	l.awaitNoIdleSaver(4 * time.Second)
	l.rearrange("output * power on", headless1, headless2)
	l.awaitMaze()
}
