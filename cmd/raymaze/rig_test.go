//go:build linux

package main

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/jezek/xgb/xproto"

	"raymaze/cmd/internal/dev/rig"
)

// patience is how long a test waits for what must happen. It is no measure of speed.
const patience = 30 * time.Second

var shots = flag.String("shots", "", "a folder for pictures of what the tests of desktops see")

// binary is the program under test.
var binary string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "raymaze")
	if err == nil {
		err = os.Chmod(dir, 0o755) // hosts run as an ordinary user
	}
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	binary = filepath.Join(dir, "raymaze")
	build := []string{"build", "-o", binary}
	if sdl := os.Getenv("RAYMAZE_TEST_SDL"); sdl != "" { // a folder with another SDL to run on
		build = append(build, "-ldflags", "-r "+sdl)
	}
	if output, err := exec.Command("go", append(build, ".")...).CombinedOutput(); err != nil {
		panic(string(output))
	}
	m.Run()
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

// start runs cmd until the test ends.
func start(t *testing.T, cmd *exec.Cmd) *rig.Process {
	t.Helper()
	p, err := rig.Start(cmd)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Stop)
	return p
}

// exits requires p to end with that status, and returns what it said on standard error.
func exits(t *testing.T, p *rig.Process, want int) string {
	t.Helper()
	if status, ended := p.Exited(patience); !ended || status != want {
		t.Fatalf("ended: %v, with status %d, not %d\n%s", ended, status, want, p.Stderr())
	}
	return p.Stderr()
}

// drawsOn requires p to change what look sees so many more times. It handles its events before each frame.
func drawsOn(t *testing.T, p *rig.Process, frames int, look func() *image.RGBA) {
	t.Helper()
	last := look()
	eventually(t, "it has drawn on", func() bool {
		if status, ended := p.Exited(0); ended {
			t.Fatalf("ended with status %d\n%s", status, p.Stderr())
		}
		if now := look(); !bytes.Equal(now.Pix, last.Pix) {
			last, frames = now, frames-1
		}
		return frames <= 0
	})
}

// fails requires p to end with that status and one line, which has all the words.
func fails(t *testing.T, p *rig.Process, status int, words ...string) {
	t.Helper()
	said := exits(t, p, status)
	if !strings.HasPrefix(said, "raymaze: ") || strings.Count(said, "\n") != 1 {
		t.Errorf("said %q, not one line", said)
	}
	says(t, said, words...)
}

// output runs raymaze with no display, requires it to succeed, and returns what it printed.
func output(t *testing.T, args ...string) string {
	t.Helper()
	cmd, stdout := rig.Command(binary, args...), &strings.Builder{}
	cmd.Stdout = stdout
	exits(t, start(t, cmd), 0)
	return stdout.String()
}

// screenshot returns the frame that raymaze writes with those options.
func screenshot(t *testing.T, args ...string) *image.RGBA {
	t.Helper()
	name := filepath.Join(t.TempDir(), "shot.png")
	output(t, append([]string{"--screenshot", name, "--seed", "1", "--size", "320x240"}, args...)...)
	return decode(must(os.ReadFile(name)))
}

func eventually(t *testing.T, what string, happened func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !happened(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

// share is the share of the pixels of img that match.
func share(img *image.RGBA, matches func(r, g, b int) bool) float64 {
	n := 0
	for i := 0; i < len(img.Pix); i += 4 {
		if matches(int(img.Pix[i]), int(img.Pix[i+1]), int(img.Pix[i+2])) {
			n++
		}
	}
	return float64(4*n) / float64(len(img.Pix))
}

func brick(r, g, b int) bool { return r > 70 && g < r/3 && b < r/3 }

func black(r, g, b int) bool { return r+g+b == 0 }

// showsMaze reports whether img is mostly brick, and leaves no part undrawn.
func showsMaze(img *image.RGBA) bool { return share(img, brick) > 0.2 && share(img, black) < 0.01 }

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
	return &xDesktop{server, t, image.Rectangle{Max: server.Size}}
}

func newDesktopOfSize(t *testing.T, size image.Point) *xDesktop {
	server := must(rig.StartServer(size, 24))
	t.Cleanup(server.Stop)
	return &xDesktop{server, t, image.Rectangle{Max: server.Size}}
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
	for name, text := range map[string]string{
		"i3/config": "# i3 config file (v4)\nfont fixed\nbindsym F9 exec --no-startup-id " + binary + " --saver --seed 1\n",
		"openbox/rc.xml": `<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard><keybind key="F9"><action name="Execute"><command>` +
			binary + ` --saver --seed 1</command></action></keybind></keyboard></openbox_config>`,
	} {
		check(os.MkdirAll(filepath.Join(home, filepath.Dir(name)), 0o755))
		check(os.WriteFile(filepath.Join(home, name), []byte(text), 0o644))
	}
	start(d.t, cmd)
	// A manager announces itself before it is ready. It is once it has taken a window, which it may first have to be asked for again.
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
		check(os.WriteFile(filepath.Join(*shots, strings.ReplaceAll(t.Name(), "/", "-")+suffix+".png"), encoded.Bytes(), 0o644))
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
