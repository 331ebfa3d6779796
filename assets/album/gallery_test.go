package album

import (
	"context"
	"errors"
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"
	"testing"
	"time"

	"raymaze/raycast"
)

func TestEveryPhotoHangsOnceBeforeAnyHangsTwice(t *testing.T) {
	g, seen := watch(t, tree(t, 9)).gallery(1), map[int]bool{}
	for range 3 {
		for _, number := range g.hang(3) {
			seen[number] = true
		}
	}
	if len(seen) != 9 {
		t.Errorf("three mazes hung %v", seen)
	}
}

func TestNoMazeOnEitherOfTwoMonitorsRepeatsAPhoto(t *testing.T) {
	a := watch(t, tree(t, 5))
	galleries := []gallery{a.gallery(1), a.gallery(2)}
	for round := range 8 {
		if shown := galleries[round%2].hang(4); len(distinct(shown)) != 4 {
			t.Fatalf("maze %d hangs %v", round, shown)
		}
	}
}

func TestAMazeHasAsManyPhotosAsPanelsAndAFewFillThemAll(t *testing.T) {
	for photos, want := range map[int]int{3: 3, 40: 30} {
		if shown := watch(t, tree(t, photos)).gallery(1).hang(30); len(distinct(shown)) != want {
			t.Errorf("%d photos hang as %v", photos, shown)
		}
	}
}

func TestOnlyWhatIsWantedStaysInMemory(t *testing.T) {
	g := watch(t, tree(t, 3)).gallery(1)
	g.hang(3)
	small, sharp := Want{Number: 1, Box: image.Pt(9, 9)}, Want{Number: 1, Sharp: true, Box: image.Pt(99, 99)}
	must(t, g.Await(t.Context(), []Want{small, sharp}))
	large, _ := g.Photo(1)
	must(t, g.Await(t.Context(), []Want{small}))
	if _, there := g.Photo(0); there {
		t.Error("a photo that is not wanted stays")
	}
	if now, there := g.Photo(1); !there || now.Texture == large.Texture {
		t.Error("the small size has gone, or the sharp one stays")
	}
}

func TestOnScreenNothingWaitsAndNothingIsDecodedBetweenFrames(t *testing.T) {
	a := watch(t, tree(t, 2))
	a.after(0)
	g := a.gallery(1)
	g.NewMaze(2)
	for frame := range 3 {
		g.Poll(wantAll(2))
		if len(g.slots) != frame {
			t.Errorf("frame %d has %d photos", frame, len(g.slots))
		}
		if g.job != nil {
			g.job <- <-g.job
		}
	}
}

func TestAPhotoThatWasOnItsWayForTheLastMazeIsNotHung(t *testing.T) {
	a := watch(t, tree(t, 6))
	a.after(0)
	g := a.gallery(1)
	g.NewMaze(1)
	g.Poll(wantAll(1))
	g.NewMaze(1)

	unhurried := a.gallery(1)
	first, second := unhurried.hang(1), unhurried.hang(1)
	if got := g.pollUntilIdle(1); !slices.Equal(got, second) {
		t.Errorf("the second maze hangs %v; the first should have %v, and it %v", got, first, second)
	}
}

func TestAMazeThatNobodyLookedAtUsesUpItsPhotosAllTheSame(t *testing.T) {
	a := watch(t, tree(t, 9))
	looked, skipped := a.gallery(1), a.gallery(1)
	looked.hang(3)
	skipped.NewMaze(3)
	want, got := looked.hang(3), skipped.hang(3)
	if !slices.Equal(got, want) {
		t.Errorf("the second maze hangs %v, want %v", got, want)
	}
}

func TestAPhotoLeavesTheWallWithinSecondsOfLeavingTheAlbum(t *testing.T) {
	for how, withdraw := range map[string]func(dir string) error{
		"removed":           func(dir string) error { return os.Remove(dir + "/1/1/1.bmp") },
		"trashed":           func(dir string) error { return os.Rename(dir+"/1/1/1.bmp", dir+"/1/1/.trashed-1800000000-1.bmp") },
		"marked":            func(dir string) error { return os.WriteFile(dir+"/1/1/.nomedia", nil, 0o644) },
		"marked further up": func(dir string) error { return os.WriteFile(dir+"/1/.nomedia", nil, 0o644) },
	} {
		dir := tree(t, 3)
		a := watch(t, dir)
		g := a.gallery(1)
		g.hang(3)
		g.pollUntilIdle(3)
		must(t, withdraw(dir))
		a.after(2 * time.Second) // too soon for a search
		if shown := distinct(g.pollUntilIdle(3)); !slices.Equal(shown, []int{0, 2}) {
			t.Errorf("%s: the walls have %v", how, shown)
		}
	}
}

func TestAPhotoComesBackWhenItsFolderIsNoLongerMarked(t *testing.T) {
	dir := tree(t, 3)
	a := watch(t, dir)
	a.after(0)
	mark := write(t, dir, "1/.nomedia", nil)
	a.checkHangs(0, 2)
	must(t, os.Remove(mark))
	a.after(shortSearchGap)
	a.checkHangs(0, 1, 2)
}

func TestTheImporterIsToldWhenToFreeMemory(t *testing.T) {
	a := watch(t, tree(t, 1))
	calls := 0
	a.config.FreeMemory = func() { calls++ }
	a.checkHangs(0)
	if calls == 0 {
		t.Error("it was not told")
	}
}

func TestWaitingEndsWithItsContext(t *testing.T) {
	a := watch(t, tree(t, 1))
	a.after(0)
	a.decoding.Lock() // as by another gallery, whose disk does not answer
	g := a.gallery(1)
	g.NewMaze(1)
	ctx, stop := context.WithCancel(t.Context())
	stop()
	if err := g.Await(ctx, wantAll(1)); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	a.decoding.Unlock()
	<-g.job
}

func TestAPanoramaIsDecodedWiderThanTheScreen(t *testing.T) {
	g := watch(t, write(t, t.TempDir(), "wide.bmp", bitmap(1200, 100))).gallery(1)
	g.hang(1)
	shown, _ := g.Photo(0)
	size := Mount(image.NewRGBA(image.Rect(0, 0, MaxPan*200, 50))).Rect.Size()
	if want := float64(size.X) / float64(size.Y); shown.Aspect != want {
		t.Errorf("mounted, its shape is %v, want %v", shown.Aspect, want)
	}
}

func TestAPhotoThatWasReplacedCanComeBackInTheSameMaze(t *testing.T) {
	dir := t.TempDir()
	a := watch(t, dir)
	g := a.gallery(1)
	g.NewMaze(1)
	for _, number := range []int{0, 1, 0} {
		only := write(t, dir, fmt.Sprint(number, ".bmp"), photo(number))
		a.after(usualSearchGap)
		if shown := g.pollUntilIdle(1); shown[0] != number {
			t.Fatalf("the wall has %v, want %d", shown, number)
		}
		must(t, os.Remove(only))
	}
}

func TestMonitorsThatShowOnePhotoAtOneSizeHoldItOnce(t *testing.T) {
	a := watch(t, tree(t, 1))
	shownAt := func(seed uint64, side int) *raycast.Texture {
		g := a.gallery(seed)
		g.NewMaze(1)
		must(t, g.Await(t.Context(), []Want{{Box: image.Pt(side, side)}}))
		photo, _ := g.Photo(0)
		return photo.Texture
	}
	first, second := shownAt(1, 99), shownAt(2, 99)
	smaller := shownAt(3, 9)
	if first == nil || second != first || smaller == first {
		t.Errorf("two of one size are %p and %p, and a smaller one is %p", first, second, smaller)
	}
}

func TestAPhotoLeavesMemoryWithTheLastGalleryThatWantsIt(t *testing.T) {
	a := watch(t, tree(t, 2))
	g := a.gallery(1)
	g.NewMaze(2)
	must(t, g.Await(t.Context(), []Want{{Number: 0, Box: image.Pt(9, 9)}}))
	must(t, g.Await(t.Context(), nil))
	runtime.GC()
	must(t, g.Await(t.Context(), []Want{{Number: 1, Box: image.Pt(9, 9)}}))
	if len(a.shared.entries) != 1 {
		t.Errorf("%d photos are shared, and one is wanted", len(a.shared.entries))
	}
}

func TestAPhotoThatHasChangedIsNotTakenFromAnotherMonitor(t *testing.T) {
	dir := t.TempDir()
	write(t, dir, "only.bmp", photo(1))
	a := watch(t, dir)
	a.after(0)
	first := a.gallery(1)
	first.hang(1)
	write(t, dir, "only.bmp", photo(2))
	a.after(usualSearchGap)
	if shown := a.gallery(2).hang(1); shown[0] != 2 {
		t.Errorf("the second monitor has %v", shown)
	}
	runtime.KeepAlive(first)
}
