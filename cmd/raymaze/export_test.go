//go:build linux

package main

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"raymaze/cmd/internal/dev/rig"
)

func TestAVideoShowsTheMazeAtTheSizeRateAndLengthAskedFor(t *testing.T) {
	video := filepath.Join(t.TempDir(), "a.mp4")
	output(t, "--record", video, "--size", "160x120", "--seconds", "0.5", "--fps", "20", "--at", "1.5", "--seed", "1")
	pixels := must(exec.Command("ffmpeg", "-v", "error", "-i", video, "-f", "rawvideo", "-pix_fmt", "rgba", "-").Output())
	const frameLength = 160 * 120 * 4
	if len(pixels) != 10*frameLength {
		t.Fatalf("it holds %d bytes of pixels, not 10 frames", len(pixels))
	}
	if share(&image.RGBA{Pix: pixels[:frameLength]}, brick) < 0.1 {
		t.Error("the first frame shows no brick")
	}
}

func TestAScreenshotCanGoDownAPipe(t *testing.T) {
	if printed := output(t, "--size", "16x16", "--screenshot", "/proc/self/fd/1"); !strings.HasPrefix(printed, "\x89PNG") {
		t.Errorf("it printed %q", printed)
	}
}

// startExport returns once the draft is there. hangUp is env's option for SIGHUP, which
// would otherwise be as the tests were started with: under nohup, ignored.
func startExport(t *testing.T, hangUp, dir string, args ...string) *rig.Process {
	t.Helper()
	before := len(must(os.ReadDir(dir)))
	p := start(t, rig.Command("env", append([]string{hangUp + "=HUP", binary}, args...)...))
	eventually(t, "it is writing", func() bool { return len(must(os.ReadDir(dir))) > before })
	return p
}

func TestASignalEndsAnExportAndLeavesTheOldFile(t *testing.T) {
	for name, c := range map[string]struct {
		args   string
		signal syscall.Signal
	}{
		"old.mp4": {args: "--seconds 9999 --size 320x240 --record", signal: syscall.SIGHUP},
		"old.png": {args: "--size 8192x8192 --screenshot", signal: syscall.SIGINT},
	} {
		dir := t.TempDir()
		old := filepath.Join(dir, name)
		check(os.WriteFile(old, []byte("precious"), 0o644))
		p := startExport(t, "--default-signal", dir, append(strings.Fields(c.args), old)...)
		check(p.Signal(c.signal))
		fails(t, p, 1, "not written")
		files := must(os.ReadDir(dir))
		if content := must(os.ReadFile(old)); len(files) != 1 || string(content) != "precious" {
			t.Errorf("the folder holds %v, and %s %d bytes", files, name, len(content))
		}
	}
}

func TestUnderNohupAnExportOutlivesItsTerminal(t *testing.T) {
	dir := t.TempDir()
	p := startExport(t, "--ignore-signal", dir, "--seconds", "2", "--size", "160x120", "--record", filepath.Join(dir, "a.mp4"))
	check(p.Signal(syscall.SIGHUP))
	exits(t, p, 0)
}
