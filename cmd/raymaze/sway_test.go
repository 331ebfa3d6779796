//go:build linux && sway

package main

import (
	"bytes"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"raymaze/cmd/internal/dev/rig"
)

const wide, tall = "HEADLESS-1", "HEADLESS-2"

const swayConfig = `
output HEADLESS-1 mode 800x450 position 0 0
output HEADLESS-2 mode 360x640 position 800 0
output HEADLESS-3 mode 500x400 position 1160 0
exec env | grep -E '^(DISPLAY|WAYLAND_DISPLAY|SWAYSOCK)=' >session.new && mv session.new session
`

// A compositor is headless sway, for one test.
type compositor struct {
	*account
	t *testing.T
}

func newCompositor(t *testing.T, xwayland string, monitors int) compositor {
	t.Helper()
	c := compositor{newAccount(t, "WLR_BACKENDS=headless", "WLR_RENDERER=pixman", "WLR_HEADLESS_OUTPUTS="+strconv.Itoa(monitors)), t}
	start(t, c.command("sway", "--config", c.write("config", "xwayland "+xwayland+swayConfig)))
	eventually(t, "sway is up", func() bool {
		session, err := os.ReadFile(filepath.Join(c.home, "session"))
		c.env = append(c.env, strings.Fields(string(session))...)
		return err == nil
	})
	c.keyboard() // without one, no window has the focus
	return c
}

// onSway runs a test on two monitors, with an X server to be had and without.
func onSway(t *testing.T, test func(*testing.T, compositor)) {
	t.Run("with Xwayland", func(t *testing.T) { test(t, newCompositor(t, "force", 2)) })
	t.Run("without", func(t *testing.T) { test(t, newCompositor(t, "disable", 2)) })
}

func (c compositor) run(name string, args ...string) []byte {
	c.t.Helper()
	printed, err := c.command(name, args...).Output()
	if err != nil {
		c.t.Fatalf("%s %v: %v: %s", name, args, err, printed)
	}
	return printed
}

// keyboard plugs one in, and types the keys. It stays, because SDL 2.26 crashes
// if it starts after sway has lost the keyboard that was last used.
func (c compositor) keyboard(keys ...string) {
	start(c.t, c.command("wtype", append(keys, "-s", "600000")...))
}

func (c compositor) saver(args ...string) *rig.Process {
	return start(c.t, c.command(c.raymaze, append([]string{"--saver", "--seed", "1", "--speed", "2"}, args...)...))
}

func (c compositor) look(monitor ...string) *image.RGBA {
	if monitor != nil {
		monitor = append([]string{"-o"}, monitor...)
	}
	img := must(png.Decode(bytes.NewReader(c.run("grim", append(monitor, "-l", "0", "-")...))))
	rgba := image.NewRGBA(img.Bounds())
	draw.Draw(rgba, rgba.Rect, img, image.Point{}, draw.Src)
	return rgba
}

// stays requires p to carry on drawing.
func (c compositor) stays(p *rig.Process) {
	c.t.Helper()
	drawsOn(c.t, p, 10, func() *image.RGBA { return c.look() })
}

// awaitMaze waits until each of the monitors is filled with the maze, moving.
func (c compositor) awaitMaze(monitors ...string) {
	c.t.Helper()
	for _, monitor := range monitors {
		eventually(c.t, monitor+" shows a moving maze", func() bool {
			before, after := c.look(monitor), c.look(monitor)
			return showsMaze(before) && showsMaze(after) && !bytes.Equal(before.Pix, after.Pix)
		})
	}
	if *shots != "" {
		name := strings.ReplaceAll(c.t.Name(), "/", "-") + ".png"
		check(os.WriteFile(filepath.Join(*shots, name), c.run("grim", "-"), 0o644))
	}
}

func TestOnSwayTheSaverCoversBothMonitorsUntilAKey(t *testing.T) {
	onSway(t, func(t *testing.T, c compositor) {
		p := c.saver()
		c.awaitMaze(wide, tall)
		c.stays(p)
		c.keyboard("x")
		exits(t, p, 0)
	})
}

func TestOnSwayTheSaverNeedsNoEGLUntilASecondMonitorComes(t *testing.T) {
	c := newCompositor(t, "force", 1)
	p := c.saver()
	c.awaitMaze(wide)
	if strings.Contains(p.Proc("maps"), "libEGL") {
		t.Error("EGL is loaded")
	}
	c.run("swaymsg", "create_output")
	c.awaitMaze(tall, wide)
	c.keyboard("x")
	exits(t, p, 0)
}

func TestOnSwayWithoutEGLTheSaverMakesDoWithXwayland(t *testing.T) {
	c := newCompositor(t, "force", 2)
	c.env = append(c.env, "SDL_VIDEO_EGL_DRIVER=/nonexistent")
	p := c.saver()
	c.awaitMaze(wide)
	c.keyboard("x")
	exits(t, p, 0)
}

// On Wayland itself SDL 2.26 crashes on a key that wtype holds, so this has only the one monitor.
func TestOnSwayTheSaverStaysThroughTheModifierThatLaunchedIt(t *testing.T) {
	c := newCompositor(t, "force", 1)
	c.keyboard("-P", "Super_L")
	p := c.saver()
	c.awaitMaze(wide)
	c.stays(p)
}

func TestOnSwayTheOtherMonitorCanStayBlack(t *testing.T) {
	onSway(t, func(t *testing.T, c compositor) {
		eventually(t, "the bare desktop shows", func() bool { return share(c.look(tall), black) == 0 })
		c.saver("--monitors", "primary")
		eventually(t, "the other monitor is black", func() bool { return share(c.look(tall), black) == 1 })
		c.awaitMaze(wide)
	})
}

func TestOnSwayTheSaverFollowsMonitorsThatComeAndGo(t *testing.T) {
	onSway(t, func(t *testing.T, c compositor) {
		const added = "HEADLESS-3"
		p := c.saver()
		c.awaitMaze(wide, tall)
		c.run("swaymsg", "create_output")
		c.awaitMaze(added, wide, tall)
		c.run("swaymsg", "output", wide, "disable")
		c.stays(p)
		c.awaitMaze(tall, added)
		c.run("swaymsg", "output", wide, "enable")
		c.awaitMaze(wide, tall, added)
		c.keyboard("x")
		exits(t, p, 0)
	})
}

func TestOnSwayTheIdleDaemonStartsTheSaverEachTime(t *testing.T) {
	onSway(t, func(t *testing.T, c compositor) {
		start(t, c.command("swayidle", "-w", "timeout", "2", c.raymaze+" --saver --seed 1 --speed 2 &"))
		for range 2 {
			c.awaitMaze(wide, tall)
			c.keyboard("x")
			c.awaitNoSaver(t)
		}
	})
}
