//go:build linux

package main

import (
	"bytes"
	"flag"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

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
	for range frames {
		eventually(t, "it has drawn on", func() bool {
			if status, ended := p.Exited(0); ended {
				t.Fatalf("ended with status %d\n%s", status, p.Stderr())
			}
			before := last
			last = look()
			return !bytes.Equal(before.Pix, last.Pix)
		})
		time.Sleep(20 * time.Millisecond) // so that a quick machine, too, watches for a while
	}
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
