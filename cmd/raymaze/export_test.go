//go:build linux

package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"raymaze/cmd/internal/dev/rig"
)

func TestEveryFormatRecordsUnderAnyNameAtAnOddSize(t *testing.T) {
	for ending, want := range map[string]string{".mp4": "h264,162,122,10", ".WEBM": "vp9,161,121,10", ".gif": "gif,161,121,10"} {
		dir, name := t.TempDir(), `-i http:%03d '$(x)';`+ending
		cmd := rig.Command(binary, "--record", name, "--size", "161x121", "--seconds", "0.5", "--fps", "20", "--at", "1.5", "--seed", "1")
		cmd.Dir = dir
		exits(t, start(t, cmd), 0)
		if files := must(os.ReadDir(dir)); len(files) != 1 || files[0].Name() != name {
			t.Fatalf("the folder holds %v", files)
		}
		video := "file:" + filepath.Join(dir, name)
		probed := must(exec.Command("ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream=codec_name,width,height,nb_read_frames", "-of", "csv=p=0", video).Output())
		if got := strings.TrimSpace(string(probed)); got != want {
			t.Errorf("%s holds %s, want %s", ending, got, want)
		}
		first := must(exec.Command("ffmpeg", "-v", "error", "-i", video, "-frames", "1", "-f", "rawvideo", "-pix_fmt", "rgba", "-").Output())
		if share(&image.RGBA{Pix: first}, brick) < 0.1 {
			t.Errorf("%s shows no brick", ending)
		}
	}
}

func TestAFailedOrInterruptedExportLeavesTheOldFile(t *testing.T) {
	dir, tools := t.TempDir(), t.TempDir()
	film, shot := filepath.Join(dir, "old.mp4"), filepath.Join(dir, "old.png")
	check(os.WriteFile(film, []byte("precious"), 0o644))
	check(os.WriteFile(shot, []byte("precious"), 0o644))
	withTools := func() *rig.Process {
		cmd := rig.Command(binary, "--record", film, "--size", "320x240")
		cmd.Env = append(cmd.Env, "PATH="+tools)
		return start(t, cmd)
	}

	fails(t, withTools(), 1, "ffmpeg", "install")
	check(os.WriteFile(filepath.Join(tools, "ffmpeg"), []byte("#!/bin/sh\necho Unknown encoder >&2; exit 1\n"), 0o755))
	fails(t, withTools(), 1, "Unknown encoder", "libx264", ".webm")
	for _, args := range [][]string{{"--record", film, "--seconds", "9999"}, {"--screenshot", shot, "--size", "8192x8192"}} {
		for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGHUP} {
			p := start(t, rig.Command(binary, args...))
			eventually(t, "it is writing", func() bool { return len(must(os.ReadDir(dir))) > 2 })
			check(p.Signal(signal))
			fails(t, p, 1, "not written")
		}
	}

	for _, file := range must(os.ReadDir(dir)) {
		if text := must(os.ReadFile(filepath.Join(dir, file.Name()))); string(text) != "precious" {
			t.Errorf("%s holds %d other bytes", file.Name(), len(text))
		}
	}
}

// Each export is larger than the disk, which is a tmpfs in a mount namespace of the test's own.
func TestAFullDiskIsNamedAndLeavesTheOldFile(t *testing.T) {
	const script = `mount -t tmpfs -o size=64k tmpfs "$1" && cd "$1" || exit 99
		name=$2; shift 2; echo precious >"$name"; "$@" "$name"; status=$?; ls -A; cat "$name"; exit $status`
	for name, job := range map[string]string{
		"a.mp4": "--seconds 1.5 --record", "a.webm": "--at 2 --seconds 1.5 --record", "a.gif": "--seconds 1.5 --record", "a.png": "--screenshot",
	} {
		cmd := rig.Command("unshare", "-rm", "sh", "-c", script, "sh", t.TempDir(), name, binary, "--seed", "1", "--size", "320x200")
		stdout := &strings.Builder{}
		cmd.Args, cmd.Stdout = append(cmd.Args, strings.Fields(job)...), stdout
		if os.Getuid() != 0 && exec.Command("unshare", "-rm", "true").Run() != nil {
			t.Skip("this system lets only root make a mount namespace")
		}
		fails(t, start(t, cmd), 1, name, "disk is full")
		if stdout.String() != name+"\nprecious\n" {
			t.Errorf("the disk holds %q", stdout)
		}
	}
}

func TestAnExportGoesThroughALinkAndLeavesItALink(t *testing.T) {
	dir := t.TempDir()
	link, log := filepath.Join(dir, "link.png"), filepath.Join(dir, "log")
	for target, want := range map[string]struct{ file, start string }{
		"new.png":         {filepath.Join(dir, "new.png"), "\x89PNG"},
		"/proc/self/fd/1": {log, "earlier\x89PNG"},
	} {
		check(os.WriteFile(log, []byte("earlier"), 0o644))
		check(os.Symlink(target, link))
		cmd, stdout := rig.Command(binary, "--screenshot", link, "--size", "8x8"), must(os.OpenFile(log, os.O_WRONLY|os.O_APPEND, 0))
		cmd.Stdout = stdout
		exits(t, start(t, cmd), 0)
		if now, _ := os.Readlink(link); now != target || !strings.HasPrefix(string(must(os.ReadFile(want.file))), want.start) {
			t.Errorf("through a link to %s, the link or its file is wrong", target)
		}
		check(errors.Join(stdout.Close(), os.Remove(link)))
	}
}

func TestAnExportCanGoDownAPipe(t *testing.T) {
	for job, c := range map[string]struct{ name, mark string }{"--screenshot": {"out", "PNG"}, "--seconds 0.1 --record": {"out.mp4", "moof"}} {
		link := filepath.Join(t.TempDir(), c.name)
		check(os.Symlink("/proc/self/fd/1", link))
		if printed := output(t, append(strings.Fields("--size 16x16 "+job), link)...); !strings.Contains(printed, c.mark) {
			t.Errorf("%s printed %q", job, printed)
		}
	}
}

func TestAnExportRefusesAReadOnlyFileAndKeepsAnOwnerAndAMode(t *testing.T) {
	name := filepath.Join(t.TempDir(), "old.png")
	check(os.WriteFile(name, []byte("precious"), 0o444))
	fails(t, start(t, rig.Command(binary, "--screenshot", name)), 1, "read-only")

	owner := uint32(cmp.Or(os.Getuid(), nobody))
	check(errors.Join(os.Chmod(name, 0o640), os.Chown(name, int(owner), -1)))
	output(t, "--screenshot", name, "--size", "8x8")
	if now := must(os.Stat(name)); now.Mode() != 0o640 || now.Sys().(*syscall.Stat_t).Uid != owner || now.Size() == int64(len("precious")) {
		t.Errorf("the file is now %+v", now.Sys())
	}
}

// The stand-in is the real ffmpeg with libx264 renamed, as if it were another encoder.
func TestMP4UsesWhicheverH264EncoderThereIs(t *testing.T) {
	tools := t.TempDir()
	check(os.WriteFile(filepath.Join(tools, "ffmpeg"), fmt.Appendf(nil, `#!/bin/sh
		for word; do
			shift
			case $word in libx264) word=absent ;; libopenh264) word=libx264 ;; esac
			set -- "$@" "$word"
		done
		exec %s "$@"`, must(exec.LookPath("ffmpeg"))), 0o755))
	video := filepath.Join(t.TempDir(), "a.mp4")
	cmd := rig.Command(binary, "--record", video, "--size", "64x64", "--seconds", "0.1")
	cmd.Env = append(cmd.Env, "PATH="+tools)
	exits(t, start(t, cmd), 0)
	if !bytes.Contains(must(os.ReadFile(video)), []byte("rc=abr")) {
		t.Error("the video was not made at a set bit rate")
	}
}
