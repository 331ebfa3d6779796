package album

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestTheOrderDependsOnTheSeedAndTheTreeAlone(t *testing.T) {
	order := func(seed uint64) []int { return watch(t, tree(t, 8)).gallery(seed).hang(8) }
	if want := order(7); !slices.Equal(order(7), want) || slices.Equal(order(8), want) {
		t.Errorf("seed 7 gave %v", want)
	}
}

func TestAReshuffleKeepsTheLatestPhotosBack(t *testing.T) {
	const n = 30
	d, files := newShuffle(1), make([]location, n)
	for i := range files {
		files[i].name = fmt.Sprint(i)
	}
	d.follow(files)
	var order []location
	for i := range 12 * n {
		file, _ := d.next(func(location) bool { return true }, nil)
		if slices.Contains(order[max(i-n/3+1, 0):], file) || slices.Contains(order[i/n*n:], file) {
			t.Fatalf("%v came back too soon: %v", file, order)
		}
		order = append(order, file)
	}
	if slices.Equal(order[:n], order[n:2*n]) {
		t.Error("the second round is in the order of the first")
	}
}

func TestAPhotoUnderSeveralRootsCountsOnce(t *testing.T) {
	dir := tree(t, 3)
	t.Chdir(dir)
	g := watch(t, "0/0/0.bmp", dir, "1", ".").gallery(1)
	must(t, g.AwaitCount(t.Context()))
	if n, _ := g.Count(); n != 3 {
		t.Errorf("there are %d", n)
	}
}

func TestSkippedFilesAreReportedOnceWithACountForEachCause(t *testing.T) {
	dir := tree(t, 3)
	for i := range 5 {
		write(t, dir, fmt.Sprint(i, ".svg"), []byte("<svg/>"))
		write(t, dir, fmt.Sprint(i%2, "-cut.bmp"), photo(9)[:60])
	}
	album := watch(t, dir)
	album.checkHangs(0, 1, 2)
	album.after(usualSearchGap)
	album.checkHangs(0, 1, 2)
	album.checkWarnings(1)
	checkError(t, album.warnings[0], "2 damaged", "-cut.bmp", "5 in SVG", "convert them")
}

func TestPhotosThatAreAddedRemovedOrMendedAreNoticed(t *testing.T) {
	dir := tree(t, 2)
	write(t, dir, "copying.bmp", photo(2)[:60])
	album := watch(t, dir)
	g := album.gallery(1)
	g.hang(9)
	write(t, dir, "copying.bmp", photo(2))
	write(t, dir, "new/3.bmp", photo(3))
	must(t, os.Remove(filepath.Join(dir, "0/0/0.bmp")))
	album.after(usualSearchGap)
	shown := distinct(g.hang(9))
	if !slices.Equal(shown, []int{1, 2, 3}) {
		t.Errorf("the next maze hangs %v", shown)
	}
}

func TestAFolderThatIsAwayForAWhileComesBack(t *testing.T) {
	dir := tree(t, 3)
	album := watch(t, dir)
	g := album.gallery(1)
	g.hang(3)
	must(t, os.Rename(dir, dir+".away"))
	away := g.hang(3)
	album.after(shortSearchGap)
	must(t, os.Rename(dir+".away", dir))
	album.after(shortSearchGap)
	back := distinct(g.look(3))
	if !slices.Equal(away, []int{none, none, none}) || !slices.Equal(back, []int{0, 1, 2}) {
		t.Errorf("the same maze hangs %v, and then %v", away, back)
	}
}

func TestTheFoldersAreNotSearchedMoreOftenThanIsDue(t *testing.T) {
	album := watch(t, tree(t, 1))
	album.after(0)
	first := album.latestListing()
	album.after(usualSearchGap - time.Second)
	if album.latestListing() != first {
		t.Error("they were searched")
	}
}

func TestAnAlbumWithNothingToShowGivesTheCause(t *testing.T) {
	for cause, files := range map[string]map[string][]byte{
		"no pictures":       {"notes": []byte("notes")},
		"has a .nomedia":    {"private/.nomedia": nil, "private/a": photo(0)},
		"SVG":               {"a": []byte("<svg/>"), "notes": []byte("notes")},
		"damaged or of a r": {"a": photo(0)[:30]},
	} {
		dir := t.TempDir()
		for name, data := range files {
			write(t, dir, name, data)
		}
		album := watch(t, dir)
		checkError(t, album.Check(t.Context()), dir, cause)
		album.checkWarnings(0)
		album.checkHangs(none)
		checkError(t, album.warnings[0], dir, cause)
	}
}

func TestARootMustBeAFolderOrAReadablePicture(t *testing.T) {
	dir := t.TempDir()
	for root, cause := range map[string]string{
		filepath.Join(dir, "missing"):                "check the path",
		write(t, dir, "notes.png", []byte("notes")):  "not a picture",
		write(t, dir, "photo.jpg", []byte("<svg/>")): "SVG",
	} {
		checkError(t, CheckRoot(root), root, cause)
	}
	must(t, CheckRoot(dir))
}

func TestASlowSearchIsRepeatedLessOften(t *testing.T) {
	album := watch(t, tree(t, 1))
	album.after(0)
	first := album.latestListing()
	album.took = time.Minute
	album.after(10 * time.Minute)
	if album.latestListing() != first {
		t.Error("the folders were searched")
	}
}
