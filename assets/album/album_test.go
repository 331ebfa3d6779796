package album

import (
	"fmt"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// photo returns a picture that can be told by its number.
func photo(t *testing.T, number int) []byte {
	return asPNG(t, drawn(64, 32, func(int, int) color.RGBA { return color.RGBA{uint8(number), 0, 0, 255} }))
}

// tree returns a tree of the photos numbered 0 to n-1.
func tree(t *testing.T, n int) string {
	dir := t.TempDir()
	for i := range n {
		write(t, dir, fmt.Sprintf("%d/%d/%d.png", i%2, i%3, i), photo(t, i))
	}
	return dir
}

// A watched album keeps its warnings.
type watched struct {
	*Album
	t        *testing.T
	warnings []error
}

func watch(t *testing.T, seed uint64, roots ...string) *watched {
	t.Helper()
	w := &watched{t: t}
	w.Album = New(roots, seed, func(err error) { w.warnings = append(w.warnings, err) })
	return w
}

// take returns the numbers of the next n photos.
func (w *watched) take(n int) (numbers []int) {
	w.t.Helper()
	for range n {
		img := w.Next(1)
		if img == nil {
			w.t.Fatalf("no photo; warnings: %v", w.warnings)
		}
		numbers = append(numbers, int(img.Pix[0]))
	}
	return numbers
}

// checkRounds fails the test unless each round shows photos 0 to n-1, once each.
func (w *watched) checkRounds(n int) {
	w.t.Helper()
	for round := range slices.Chunk(w.take(3*n), n) {
		for i, number := range slices.Sorted(slices.Values(round)) {
			if number != i {
				w.t.Fatalf("a round of %d photos was %v", n, round)
			}
		}
	}
	if left := w.files().len(); left != n {
		w.t.Errorf("%d files are left in the deck, want %d", left, n)
	}
}

func (w *watched) checkWarnings(n int) {
	w.t.Helper()
	if len(w.warnings) != n {
		w.t.Fatalf("got %d warnings, want %d: %v", len(w.warnings), n, w.warnings)
	}
}

func TestAllPhotosComeBeforeAnyRepeats(t *testing.T) {
	for _, n := range []int{1, 2, 3, 20} {
		album := watch(t, 1, tree(t, n))
		album.checkRounds(n)
		album.checkWarnings(0)
	}
}

func TestAReshuffleKeepsTheLatestPhotosBack(t *testing.T) {
	const n, gap = 30, Spacing - 1
	order := watch(t, 1, tree(t, n)).take(12 * n)
	for i := gap; i < len(order); i++ {
		if slices.Contains(order[i-gap:i], order[i]) {
			t.Fatalf("a photo came back too soon: %v", order[i-gap:i+1])
		}
	}
	if slices.Equal(order[:n], order[n:2*n]) {
		t.Error("the second round is in the order of the first")
	}
}

func TestTheOrderDependsOnTheSeedAndTheTreeAlone(t *testing.T) {
	want := watch(t, 7, tree(t, 12)).take(30)

	twin := watch(t, 7, tree(t, 12))
	must(t, twin.Check())
	if twin.Count(5) != 5 || twin.Count(99) != 12 {
		t.Error("Count is wrong")
	}
	if got := twin.take(30); !slices.Equal(got, want) {
		t.Errorf("the same seed gave %v, then %v", want, got)
	}
	if slices.Equal(watch(t, 8, tree(t, 12)).take(30), want) {
		t.Error("another seed gave the same order")
	}
}

func TestSkippingPhotosLeadsWhereShowingThemWould(t *testing.T) {
	dir := tree(t, 8)
	write(t, dir, "notes.txt", []byte("notes"))
	skipper := watch(t, 1, dir)
	skipper.Skip(13)
	if got, want := skipper.take(10), watch(t, 1, dir).take(23)[13:]; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSkipDecodesNothing(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "header.png", photo(t, 0)[:50])
	album := watch(t, 1, dir)
	album.Skip(3)
	album.checkWarnings(0)
}

func TestTheSearchWaitsUntilAPhotoIsWanted(t *testing.T) {
	dir := t.TempDir()
	album := watch(t, 1, dir)
	write(t, dir, "late.png", photo(t, 0))
	album.checkRounds(1)
}

func TestOtherFilesAndClutterArePassedOverInSilence(t *testing.T) {
	dir := tree(t, 3)
	write(t, dir, "notes.jpg", []byte("notes"))
	write(t, dir, "empty", nil)
	for _, name := range []string{".cache/a.png", "0/@eaDir/a.png", "$RECYCLE.BIN/a.png", "._a.png"} {
		write(t, dir, name, photo(t, 99))
	}
	album := watch(t, 1, dir)
	album.checkRounds(3)
	album.checkWarnings(0)
}

func TestAHiddenFolderIsSearchedWhenItIsARoot(t *testing.T) {
	dir := tree(t, 1)
	watch(t, 1, dir, filepath.Dir(write(t, dir, ".private/a.png", photo(t, 1)))).checkRounds(2)
}

func TestAPhotoUnderSeveralRootsCountsOnce(t *testing.T) {
	dir := tree(t, 6)
	t.Chdir(dir)
	watch(t, 1, "0/0/0.png", dir, "1", ".").checkRounds(6)
}

func TestABrokenPictureIsSkippedWithOneWarning(t *testing.T) {
	dir := tree(t, 3)
	broken := write(t, dir, "broken.png", photo(t, 9)[:50])
	album := watch(t, 1, dir)
	album.checkRounds(3)
	album.checkWarnings(1)
	checkError(t, album.warnings[0], broken, "damaged")
}

func TestAPhotoThatIsDeletedIsSkippedWithOneWarning(t *testing.T) {
	dir := tree(t, 3)
	doomed := write(t, dir, "doomed.png", photo(t, 3))
	album := watch(t, 1, dir)
	album.checkRounds(4)
	must(t, os.Remove(doomed))
	album.checkRounds(3)
	album.checkWarnings(1)
}

func TestAFormatThatCannotBeReadGetsOneWarningForAllItsFiles(t *testing.T) {
	dir := tree(t, 3)
	for i := range 20 {
		write(t, dir, fmt.Sprint(i, ".heic"), heic)
		write(t, dir, fmt.Sprint(i, ".svg"), []byte("<svg/>"))
	}
	album := watch(t, 1, dir)
	album.checkRounds(3)
	album.checkWarnings(2)
}

func TestAnAlbumWithNothingToShowGivesTheCauseOnce(t *testing.T) {
	for cause, files := range map[string][][]byte{
		"no pictures": {},
		"JPEG":        {[]byte("notes")},
		"HEIC":        {heic, heic, []byte("notes")},
		"damaged":     {photo(t, 0)[:20]},
	} {
		dir := t.TempDir()
		for i, data := range files {
			write(t, dir, fmt.Sprint(i), data)
		}
		album := watch(t, 1, dir)
		checkError(t, album.Check(), dir, cause)
		album.checkWarnings(0)

		album.Skip(2)
		if album.Next(1) != nil || album.files().len() != 0 {
			t.Errorf("%s: the album is not empty", cause)
		}
		album.checkWarnings(1)
		checkError(t, album.warnings[0], dir, cause)
	}
}

func TestARootMustBeAFolderOrAReadablePicture(t *testing.T) {
	dir := t.TempDir()
	for root, cause := range map[string]string{
		filepath.Join(dir, "missing"):               "check the path",
		write(t, dir, "notes.png", []byte("notes")): "not a picture",
		write(t, dir, "photo.jpg", heic):            "HEIC",
	} {
		checkError(t, CheckRoot(root), root, cause)
	}
	must(t, CheckRoot(dir))
}
