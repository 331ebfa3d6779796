//go:build linux

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"

	"raymaze/cmd/internal/dev/rig"
)

// saver starts the saver, and waits until it has been up for longer than its grace.
func (d *xDesktop) saver(args ...string) *rig.Process {
	d.t.Helper()
	p := d.raymaze(append([]string{"--saver"}, args...)...)
	d.awaitMaze(d.screen)
	d.stays(p)
	return p
}

func TestASaverWarnsOfWhatIsWrongAndCoversTheScreenAnyway(t *testing.T) {
	t.Parallel()
	settings := filepath.Join(t.TempDir(), "config.toml")
	check(os.WriteFile(settings, []byte("sped = 2\nwall = 'gone.png'\npictures = ['gone']\nrats = 9999\n"), 0o644))
	d := newDesktop(t)
	p := d.saver("--config", settings, "--speed", "fast", "--lihgt")
	if said := p.Stderr(); strings.Count(said, "raymaze: warning: ") != 6 {
		t.Errorf("said:\n%s", said)
	}
}

var hostArea = image.Rect(40, 30, 340, 230)

func TestAHostCanNameItsWindowInEveryWay(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	ways := []string{"--window-id %#x", "-root -window-id %d", "XSCREENSAVER_WINDOW=%#x --root", "XSCREENSAVER_WINDOW=%d"}
	for _, way := range ways {
		window := must(d.CreateWindow(hostArea))
		cmd := d.Command(binary, "--seed", "1", "--speed", "4")
		for word := range strings.FieldsSeq(fmt.Sprintf(way, window)) {
			if strings.Contains(word, "=") {
				cmd.Env = append(cmd.Env, word)
			} else {
				cmd.Args = append(cmd.Args, word)
			}
		}
		p := start(t, cmd)
		d.awaitMaze(hostArea)
		if share(d.look(image.Rect(340, 0, 640, 480)), black) < 1 {
			t.Errorf("%s drew outside the window", way)
		}
		check(xproto.DestroyWindowChecked(d.Conn, window).Check())
		if said := exits(t, p, 0); said != "" {
			t.Errorf("%s said %q", way, said)
		}
	}
}

// Such an id is also an address in the program, which cgo would refuse as a pointer.
func TestAWindowIDInThe0x600000RangeWorks(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	host := *d.Server
	for xproto.Setup(host.Conn).ResourceIdBase != 0x600000 {
		host.Conn = must(xgb.NewConnDisplay(d.Display))
		t.Cleanup(host.Conn.Close)
	}
	d.raymaze("--window-id", fmt.Sprintf("%#x", must(host.CreateWindow(hostArea))))
	d.awaitMaze(hostArea)
}

func TestAnEmbeddedShowFollowsResizesAndIgnoresInput(t *testing.T) {
	t.Parallel()
	notBlack := func(r, g, b int) bool { return !black(r, g, b) }
	newCorner := image.Rect(400, 300, 640, 480)
	for mode, drawn := range map[string]func(r, g, b int) bool{"3d": brick, "2d": notBlack} {
		d := newDesktop(t)
		window := strconv.Itoa(int(must(d.CreateWindow(hostArea))))
		p := d.raymaze("--window-id", window, "--mode", mode, "--speed", "10")
		eventually(t, "it draws", func() bool { return share(d.look(hostArea), drawn) > 0.1 })
		d.do("mousemove", "100", "100", "click", "1", "key", "Escape", "windowsize", window, "600", "450")
		eventually(t, "it draws in the new corner", func() bool { return share(d.look(newCorner), drawn) > 0.1 })
		d.stays(p)
	}
}

func TestWithNoHostRootIsTheRootWindow(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.raymaze("--root")
	d.awaitMaze(d.screen)
}

func TestAWrongWindowIDGetsOneLine(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	fails(t, d.raymaze("--window-id", "0x7654321"), 1, "0x7654321")
	fails(t, d.raymaze("--root", "--window-id", "banana"), 2, "banana", "hex")
}
