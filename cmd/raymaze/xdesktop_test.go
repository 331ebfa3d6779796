//go:build linux

package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"raymaze/cmd/internal/dev/rig"
)

// An xDesktop is an X server without GL, for one test.
type xDesktop struct {
	*rig.Server
	t      *testing.T
	screen image.Rectangle
}

func newDesktop(t *testing.T) *xDesktop { return newDesktopOfDepth(t, 24) }

func newDesktopOfDepth(t *testing.T, depth int) *xDesktop {
	t.Helper()
	server, err := rig.StartServer(image.Pt(640, 480), depth, "-extension", "GLX", "-ardelay", "200")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(server.Stop)
	return &xDesktop{Server: server, t: t, screen: image.Rectangle{Max: server.Size}}
}

func newDesktopOfSize(t *testing.T, size image.Point) *xDesktop {
	server := must(rig.StartServer(size, 24))
	t.Cleanup(server.Stop)
	return &xDesktop{Server: server, t: t, screen: image.Rectangle{Max: server.Size}}
}

// smallestScreen is what a dialog must fit.
var smallestScreen = image.Pt(1024, 768)

// managedBy starts a window manager, unless its name is "none".
func (d *xDesktop) managedBy(manager string) *xDesktop {
	d.t.Helper()
	if manager == "none" {
		return d
	}
	home := d.t.TempDir()
	cmd := d.Command(manager)
	cmd.Env = append(cmd.Env, "HOME="+home, "XDG_RUNTIME_DIR="+home, "XDG_CONFIG_HOME="+home)
	saver := binary + " --saver --seed 1"
	for name, text := range map[string]string{
		"i3/config": "# i3 config file (v4)\nfont fixed\nbindsym F9 exec --no-startup-id " + saver + "\n",
		"openbox/rc.xml": `<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard><keybind key="F9">
			<action name="Execute"><command>` + saver + `</command></action>
			</keybind></keyboard></openbox_config>`,
	} {
		check(os.MkdirAll(filepath.Join(home, filepath.Dir(name)), 0o755))
		check(os.WriteFile(filepath.Join(home, name), []byte(text), 0o644))
	}
	start(d.t, cmd)
	// A manager announces itself before it is ready. It is ready once it has taken a window, which may have to ask again.
	probe := must(d.CreateWindow(image.Rect(0, 0, 9, 9)))
	eventually(d.t, manager+" manages a window", func() bool {
		parent := must(xproto.QueryTree(d.Conn, probe).Reply()).Parent
		xproto.MapWindow(d.Conn, probe)
		return parent != d.Root
	})
	check(xproto.DestroyWindowChecked(d.Conn, probe).Check())
	return d
}

func (d *xDesktop) managed() *xDesktop { return d.managedBy("openbox") }

func (d *xDesktop) raymaze(args ...string) *rig.Process {
	d.t.Helper()
	return start(d.t, d.Command(binary, append([]string{"--seed", "1"}, args...)...))
}

// do sends real input events with xdotool, and returns what it printed.
func (d *xDesktop) do(args ...string) string {
	d.t.Helper()
	printed, err := d.Command("xdotool", args...).CombinedOutput()
	if err != nil {
		d.t.Fatalf("xdotool %v: %v: %s", args, err, printed)
	}
	return strings.TrimSpace(string(printed))
}

func (d *xDesktop) look(r image.Rectangle) *image.RGBA { return must(d.Capture(r)) }

func (d *xDesktop) save(suffix string) { save(d.t, suffix, d.look(d.screen)) }

// save keeps a picture for someone to look at, if -shots asks for that.
func save(t *testing.T, suffix string, img image.Image) {
	if *shots != "" {
		var encoded bytes.Buffer
		check(png.Encode(&encoded, img))
		name := strings.ReplaceAll(t.Name(), "/", "-") + suffix + ".png"
		check(os.WriteFile(filepath.Join(*shots, name), encoded.Bytes(), 0o644))
	}
}

// stays requires p to carry on drawing.
func (d *xDesktop) stays(p *rig.Process) {
	d.t.Helper()
	drawsOn(d.t, p, 20, func() *image.RGBA { return d.look(d.screen) })
}

// awaitMaze waits until that part of the screen shows the 3D maze, moving.
func (d *xDesktop) awaitMaze(r image.Rectangle) {
	d.t.Helper()
	eventually(d.t, "the maze shows", func() bool { return showsMaze(d.look(r)) })
	d.awaitChange(r, d.look(r))
}

// awaitChange waits until that part of the screen differs from before.
func (d *xDesktop) awaitChange(r image.Rectangle, before *image.RGBA) {
	d.t.Helper()
	eventually(d.t, "the picture changes", func() bool { return !bytes.Equal(d.look(r).Pix, before.Pix) })
}

// awaitStill waits until nothing is drawn for a while, and returns the screen.
func (d *xDesktop) awaitStill() *image.RGBA {
	d.t.Helper()
	eventually(d.t, "nothing is drawn", func() bool {
		return len(must(d.Watch(func() { time.Sleep(300 * time.Millisecond) }))) == 0
	})
	return d.look(d.screen)
}
