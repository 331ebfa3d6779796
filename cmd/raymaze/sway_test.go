//go:build linux && hosts

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const swayConfig = `
output HEADLESS-1 mode 800x450 position 0 0
output HEADLESS-2 mode 400x480 position 800 0
output HEADLESS-3 mode 500x400 position 1200 0
default_border none
exec env | grep -E '^(DISPLAY|WAYLAND_DISPLAY|SWAYSOCK)=' >session.new && mv session.new session
`

var wide, tall = image.Rect(0, 0, 800, 450), image.Rect(800, 0, 1200, 480)

// stockConfig is the distribution's, with its bar. The background is a line that Debian 13 has taken out of sway's own.
const stockConfig = `
include /etc/sway/config
output * bg #305070 solid_color
xwayland disable
`

// newSway is headless sway with two monitors, and nothing on them.
func newSway(t *testing.T, xwayland string) *login {
	return startSway(t, newAccount(t), "xwayland "+xwayland)
}

// newStockSway has a keyboard too, and the settings that a user starts with.
func newStockSway(t *testing.T) *login {
	return startSway(t, newAccount(t), stockConfig).withKeyboard()
}

func startSway(t *testing.T, a *account, config string) *login {
	l := &login{account: a, t: t, monitors: []image.Rectangle{wide, tall}}
	l.env = append(l.env, "WLR_BACKENDS=headless", "WLR_RENDERER=pixman", "WLR_HEADLESS_OUTPUTS=2")
	l.server = start(t, l.command("sway", "--config", l.write("config", config+swayConfig)))
	eventually(t, "sway is up", func() bool {
		session, err := os.ReadFile(filepath.Join(l.root, l.home, "session"))
		l.env = append(l.env, strings.Fields(string(session))...)
		return err == nil
	})
	l.look = func() *image.RGBA { return decode([]byte(l.run("grim", "-l", "0", "-s", "1", "-"))) }
	l.key = func() { l.run("wtype", "x") }
	return l
}

// rearrange gives sway a command, and waits until just those monitors are on. It may report success and do nothing.
func (l *login) rearrange(command string, monitors ...string) {
	l.t.Helper()
	l.run("swaymsg", command)
	eventually(l.t, fmt.Sprintf("%s leaves %v on", command, monitors), func() bool {
		var outputs []struct {
			Name   string
			Active bool
			DPMS   bool
		}
		check(json.Unmarshal([]byte(l.run("swaymsg", "-t", "get_outputs")), &outputs))
		var on []string
		for _, o := range outputs {
			if o.Active && o.DPMS {
				on = append(on, o.Name)
			}
		}
		slices.Sort(on)
		return slices.Equal(on, monitors)
	})
}

// The monitors of a headless sway. The third comes with create_output.
const (
	headless1 = "HEADLESS-1"
	headless2 = "HEADLESS-2"
	headless3 = "HEADLESS-3"
)

// awaitMazeOn waits until that monitor shows the maze, wherever it now lies.
func (l *login) awaitMazeOn(monitor string) {
	l.t.Helper()
	eventually(l.t, monitor+" shows the maze", func() bool { return showsMaze(l.lookAt(monitor)) })
}

func (l *login) lookAt(monitor string) *image.RGBA {
	return decode([]byte(l.run("grim", "-l", "0", "-o", monitor, "-")))
}

// withKeyboard plugs one in, for good, and has it do what args say.
func (l *login) withKeyboard(args ...string) *login {
	start(l.t, l.command("wtype", append(args, "-s", "600000")...))
	eventually(l.t, "there is a keyboard", func() bool {
		return strings.Contains(l.run("swaymsg", "-t", "get_inputs"), "keyboard")
	})
	return l
}

func TestOnSwayTheSaverCoversEachMonitorWithoutGLUntilAKey(t *testing.T) {
	t.Parallel()
	newSway(t, "disable").withKeyboard().testTheSaverCoversEachMonitorWithoutGLUntilAKey()
	newSway(t, "force").withKeyboard("-P", "Super_L").testTheSaverCoversEachMonitorWithoutGLUntilAKey()
	newSway(t, "disable").testTheSaverCoversEachMonitorWithoutGLUntilAKey() // the key brings its keyboard with it
}

func TestOnSwayIdleFiresButNotUnderAnInhibitorAndEndsWithTheLogin(t *testing.T) {
	t.Parallel()
	newSway(t, "disable").withKeyboard().testIdleFiresButNotUnderAnInhibitorAndEndsWithTheLogin()
}

func TestOnSwayTheSaverFollowsItsMonitorsAtTheirOwnResolution(t *testing.T) {
	t.Parallel()
	newSway(t, "disable").withKeyboard().testTheSaverFollowsItsMonitorsAtTheirOwnResolution()
}

func (l *login) testTheSaverFollowsItsMonitorsAtTheirOwnResolution() {
	quarters(filepath.Join(l.root, l.home, "wall.png"), 2, 2, red, green)
	p := l.start("--saver", "--filter", "nearest", "--wall", "wall.png", "--panels", "0", "--logos", "0")
	l.awaitUnscaled(headless1)
	for _, step := range []struct{ command, monitor string }{
		{"output HEADLESS-2 transform 90", headless2},
		{"output HEADLESS-2 transform normal scale 2", headless2},
		{"output HEADLESS-1 scale 1.25", headless1},
		{"create_output", headless3},
	} {
		l.run("swaymsg", step.command)
		l.awaitUnscaled(step.monitor)
	}
	l.stays(p)
	l.key()
	exits(l.t, p, 0)
}

// awaitUnscaled waits for walls of pure red and green. A picture that the compositor has had to scale has blends of them.
func (l *login) awaitUnscaled(monitor string) {
	l.t.Helper()
	blend := func(r, g, b int) bool { return b == 0 && r > 0 && g > 0 }
	eventually(l.t, monitor+" is covered, pixel for pixel", func() bool {
		view := l.lookAt(monitor)
		hasWalls := share(view, like(red)) > 0.1 && share(view, like(green)) > 0.1
		return hasWalls && share(view, blend) == 0 && share(view, black) == 0
	})
}

func TestOnSwayTheCompositorDoesTheEnlarging(t *testing.T) {
	l := newSway(t, "disable")
	p := l.start("--saver", "--scale", "4")
	l.awaitMaze()
	if shared := p.MiB("RssShmem"); shared > 0.6 {
		t.Errorf("its buffers take %.1f MiB", shared)
	}
}

func TestOnSwayASpanRunsAcrossTheSeamAndPrimaryLeavesTheOtherBlack(t *testing.T) {
	l := newSway(t, "disable")
	p := l.start("--saver", "--monitors", "primary")
	eventually(t, "the other monitor is black", func() bool { return share(crop(l.look(), tall), black) == 1 })
	l.awaitMaze(wide)
	p.Stop()

	l.start("--saver", "--monitors", "span", "--speed", "0.3")
	l.awaitMaze()
	eventually(t, "the two sides of the seam agree", func() bool {
		view, unlike := l.look(), 0
		for y := range wide.Dy() {
			if c := view.RGBAAt(800, y); !like(view.RGBAAt(799, y))(int(c.R), int(c.G), int(c.B)) {
				unlike++
			}
		}
		return showsMaze(crop(view, wide)) && unlike < 20
	})
}

func TestOnSwayALockEndsTheSaverAndKeepsItAway(t *testing.T) {
	t.Parallel()
	newSway(t, "disable").withKeyboard().testALockEndsTheSaverAndKeepsItAway()
}

func (l *login) testALockEndsTheSaverAndKeepsItAway() {
	t, p := l.t, l.start("--saver")
	l.awaitMaze()
	start(t, l.command("swaylock", "--color", "0000ff"))
	exits(t, p, 0)
	p = l.start("--saver")
	eventually(t, "a second saver gives up", func() bool {
		if share(l.look(), brick) > 0 {
			t.Fatal("it covered the lock")
		}
		_, ended := p.Exited(0)
		return ended
	})
	fails(t, p, 1, "lock")
}

func TestOnSwayAWindowTakesKeysOverAWallpaperThatRestsBehindIt(t *testing.T) {
	t.Parallel()
	l := newSway(t, "disable").withKeyboard()
	wallpaper := l.start("--wallpaper", "--monitors", "primary")
	l.awaitMaze(wide)
	l.run("swaymsg", "focus output HEADLESS-1")
	window := l.start("--wall", quarters(filepath.Join(l.home, "wall.png"), 2, 2, blue))
	eventually(t, "the window is in front", func() bool { return share(crop(l.look(), wide), like(blue)) > 0.2 })
	press := func(key string) { l.run("wtype", "-s", "100", "-k", key) } // the window must first have the new keymap
	press("F11")
	awaitRest(t, wallpaper)
	press("p")
	eventually(t, "it has paused", func() bool { return bytes.Equal(l.look().Pix, l.look().Pix) })
	press("q")
	exits(t, window, 0)
	l.awaitMaze(wide)
}

func TestOnSwayTheBenchmarkSaysWhereItDrew(t *testing.T) {
	for xwayland, want := range map[string]string{"disable": "wayland", "force": "x11"} {
		l := newSway(t, xwayland)
		says(t, l.run(l.raymaze, "--benchmark", "--frames", "200", "--json"), fmt.Sprintf(`"output":%q,"present":"direct"`, want))
	}
}
