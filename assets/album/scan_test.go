//go:build unix

package album

import (
	"os"
	"path/filepath"
	"slices"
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

func TestAPhotoLeavesTheWallAfterASearchWhenTheLinkToItIsRemoved(t *testing.T) {
	dir := tree(t, 2)
	link := filepath.Join(dir, "link")
	must(t, os.Symlink(write(t, t.TempDir(), "2.bmp", photo(2)), link))
	a := watch(t, dir)
	g := a.gallery(1)
	g.hang(3)
	must(t, os.Remove(link))
	a.after(usualSearchGap)
	if shown := distinct(g.pollUntilIdle(3)); !slices.Equal(shown, []int{0, 1}) {
		t.Errorf("the walls have %v", shown)
	}
}

// actAsNobody makes permissions count for the rest of a test that runs as root.
func actAsNobody(t *testing.T) {
	const nobody = 65534
	if os.Geteuid() != 0 {
		return
	}
	must(t, os.Chmod(filepath.Dir(t.TempDir()), 0o755)) // it holds all of the test's folders
	must(t, syscall.Seteuid(nobody))
	t.Cleanup(func() { must(t, syscall.Seteuid(0)) })
}

func TestWhatMayNotBeReadGetsOneWarningEach(t *testing.T) {
	dir := tree(t, 2)
	must(t, os.Mkdir(filepath.Join(dir, "locked"), 0))
	must(t, os.Chmod(write(t, dir, "secret.bmp", photo(2)), 0))
	actAsNobody(t)

	album := watch(t, dir)
	album.checkHangs(0, 1)
	album.checkWarnings(2)
	checkError(t, album.warnings[0], "locked", "make it readable")
	checkError(t, album.warnings[1], "secret.bmp", "1 not readable by you")
}
