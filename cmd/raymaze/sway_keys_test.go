//go:build linux && hosts

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"raymaze/cmd/internal/dev/rig"
)

// A client is another program on the compositor, whose events are written to a file.
type client struct {
	*rig.Process
	login *login
	log   string
}

func (l *login) client(args ...string) *client {
	log := must(os.CreateTemp(l.root+l.home, "log"))
	check(log.Close())
	inside := strings.TrimPrefix(log.Name(), l.root)
	l.own(inside)
	script := `WAYLAND_DEBUG=client exec "$@" >/dev/null 2>>"$0"`
	cmd := l.command("sh", append([]string{"-c", script, inside}, args...)...)
	return &client{Process: start(l.t, cmd), login: l, log: log.Name()}
}

var (
	keyPress    = regexp.MustCompile(`wl_keyboard.\d+\.key\(.*, 1\)`)
	focusChange = regexp.MustCompile(`wl_keyboard.\d+\.(enter|leave)\(`)
)

// keys is how many have been pressed in it so far.
func (c *client) keys() int { return len(keyPress.FindAll(must(os.ReadFile(c.log)), -1)) }

func (c *client) focused() bool {
	changes := focusChange.FindAllSubmatch(must(os.ReadFile(c.log)), -1)
	return len(changes) > 0 && string(changes[len(changes)-1][1]) == "enter"
}

func (c *client) awaitFocus(want bool) {
	c.login.t.Helper()
	eventually(c.login.t, fmt.Sprint("its having the keyboard is ", want), func() bool { return c.focused() == want })
}

// openWindow opens one that cannot be taken for a saver.
func (l *login) openWindow() *client {
	l.t.Helper()
	window := l.client(l.raymaze, "--mode", "2d", "--fps", "1")
	eventually(l.t, "the window has opened", func() bool {
		return strings.Contains(l.run("swaymsg", "-t", "get_tree"), `"app_id": "raymaze"`)
	})
	return window
}

// windowBeneath opens a window, which has the keyboard.
func (l *login) windowBeneath() *client {
	window := l.openWindow()
	window.awaitFocus(true)
	return window
}

// requireNoKeys ends p, and sends the window one key, which must be its first. Any that leaked would have come before.
func (c *client) requireNoKeys(p *rig.Process) {
	t := c.login.t
	t.Helper()
	p.Stop()
	c.login.run("swaymsg", "[app_id=raymaze] focus")
	c.awaitFocus(true)
	c.login.typeText("x")
	eventually(t, "the window gets a key", func() bool { return c.keys() > 0 })
	if leaked := c.keys() - 1; leaked > 0 {
		t.Errorf("%d keys reached the window beneath", leaked)
	}
}

// password is nobody's, in the root of the later sway.
const password = "labyrinth"

// typeText waits first, as a client that has just been given a new keymap may miss a key.
func (l *login) typeText(text string) { l.run("wtype", "-s", "100", text) }

func (l *login) lock() *client {
	lock := l.client("swaylock", "--color", "0000ff")
	lock.awaitFocus(true)
	return lock
}

func TestOnSwayALockOverAKioskGetsEveryKey(t *testing.T) {
	t.Parallel()
	l := newStockSway(t)
	window := l.windowBeneath()
	kiosk := l.start("--kiosk")
	l.awaitMaze()
	lock := l.lock()
	l.rearrange("create_output", headless1, headless2, headless3)
	l.stays(kiosk) // on this sway it lies over the lock
	l.typeText(password)
	eventually(t, "the lock has the password", func() bool { return lock.keys() == len(password) })

	check(lock.Signal(syscall.SIGUSR1)) // which unlocks
	exits(t, lock.Process, 0)
	l.awaitMaze()
	window.awaitFocus(false)
	l.typeText("secret")
	window.requireNoKeys(kiosk)
}

func (l *login) testAWindowThatOpensUnderAKioskOrASaverGetsNoKeys() {
	for _, job := range []string{"--kiosk", "--saver"} {
		p := l.start(job)
		l.awaitMaze()
		window := l.openWindow()
		l.stays(p)
		l.typeText("x")
		window.requireNoKeys(p)
		window.Stop()
	}
}

func TestOnSwayAWindowThatOpensUnderAKioskOrASaverGetsNoKeys(t *testing.T) {
	t.Parallel()
	newStockSway(t).testAWindowThatOpensUnderAKioskOrASaverGetsNoKeys()
}

func (l *login) testMediaKeysDoTheirJobAndLeaveTheSaverUp() {
	l.run("swaymsg", "bindsym XF86AudioRaiseVolume exec touch louder")
	p := l.start("--saver")
	l.awaitMaze()
	for _, key := range mediaKeys {
		l.run("wtype", "-s", "100", "-k", key)
	}
	eventually(l.t, "the volume key has done its job", func() bool { return exists(filepath.Join(l.root, l.home, "louder")) })
	l.stays(p)
	l.key()
	exits(l.t, p, 0)
}

func TestOnSwayMediaKeysDoTheirJobAndLeaveTheSaverUp(t *testing.T) {
	t.Parallel()
	newStockSway(t).testMediaKeysDoTheirJobAndLeaveTheSaverUp()
}
