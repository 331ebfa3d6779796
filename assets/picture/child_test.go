//go:build linux

package picture

import (
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// made returns a file that a shell command has written as $1.
func made(t *testing.T, command string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "photo.jpg")
	if printed, err := exec.Command("sh", "-c", command, "sh", path).CombinedOutput(); err != nil {
		t.Fatalf("%s: %v: %s", command, err, printed)
	}
	return path
}

// standIn puts a script in the place of vips.
func standIn(t *testing.T, script string) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "vips"), []byte("#!/bin/sh\n"+script), 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

func TestA200MegapixelJPEGFitsUnderTheCap(t *testing.T) {
	img, err := Decoder{}.Load(t.Context(), made(t, `vips black "$1" 16320 12240 --bands 3`), image.Pt(1600, 1600))
	if err != nil || img.Rect.Size() != image.Pt(1600, 1200) {
		t.Fatal(err)
	}
}

func TestAFileThatNeedsTooMuchMemoryIsRefused(t *testing.T) {
	set(t, &maxMemory, 200<<20)
	for _, command := range []string{
		`vips black "$1[interlace,subsample_mode=off]" 8000 6000 --bands 3`,
		`printf 'BM\0\0\0\0\0\0\0\0\72\0\0\0\50\0\0\0\0\74\0\0\0\74\0\0\1\0\10\0\1\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\1\0\0\0\0\0\0\0\0\0\0\0\0\1' >"$1"`,
	} {
		if _, err := (Decoder{}).Load(t.Context(), made(t, command), image.Pt(100, 100)); CauseOf(err) != TooLarge || !strings.Contains(err.Error(), "200 MiB") {
			t.Errorf("%s: %v", command, err)
		}
	}
}

func TestADecoderThatHangsIsEnded(t *testing.T) {
	path := made(t, `vips black "$1" 8 8`)
	standIn(t, "exec sleep 600")
	set(t, &maxTime, 2*time.Second)
	if _, err := (Decoder{}).Load(t.Context(), path, image.Pt(8, 8)); CauseOf(err) != TooSlow {
		t.Error(err)
	}
}

func TestTheDecoderRunsAtLowPriority(t *testing.T) {
	path := made(t, `vips black "$1" 8 8`)
	standIn(t, `sleep 0.3; echo "niceness $(nice)" >&2; exit 1`)
	if _, err := (Decoder{}).Load(t.Context(), path, image.Pt(8, 8)); err == nil || !strings.Contains(err.Error(), "niceness 10") {
		t.Error(err)
	}
}
