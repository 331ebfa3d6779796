//go:build unix

package album

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"raymaze/assets/picture"
)

func TestLinksAreFollowedButLoopsAndSecondRoutesAddNothing(t *testing.T) {
	dir, elsewhere := tree(t, 2), t.TempDir()
	write(t, elsewhere, "folder/2.png", photo(2))
	for link, target := range map[string]string{
		"folder":   filepath.Join(elsewhere, "folder"),
		"file":     write(t, elsewhere, "3.png", photo(3)),
		"0/loop":   "..",
		"again":    "0/0/0.bmp",
		"itself":   "itself",
		"dangling": "nowhere",
	} {
		must(t, os.Symlink(target, filepath.Join(dir, link)))
	}
	album := watch(t, dir, filepath.Join(dir, "0/loop"))
	album.checkHangs(0, 1, 2, 3)
	album.checkWarnings(0)
}

// Opening the pipe would block until the test timed out.
func TestAPipeIsNeverOpened(t *testing.T) {
	dir := tree(t, 2)
	pipe := filepath.Join(dir, "pipe.png")
	must(t, syscall.Mkfifo(pipe, 0o644))
	must(t, os.Symlink(pipe, filepath.Join(dir, "link.png")))

	checkError(t, picture.Probe(pipe), pipe, "pipe, socket or device")
	album := watch(t, dir)
	album.checkHangs(0, 1)
	album.checkWarnings(0)
}

func TestAFolderThatMayNotBeReadGetsOneWarning(t *testing.T) {
	if os.Geteuid() == 0 {
		t.Skip("root may read anything")
	}
	dir := tree(t, 2)
	locked := filepath.Join(dir, "locked")
	must(t, os.Mkdir(locked, 0))

	album := watch(t, dir)
	album.checkHangs(0, 1)
	album.checkWarnings(1)
	checkError(t, album.warnings[0], "locked", "make it readable")
}
