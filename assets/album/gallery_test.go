package album

import (
	"image"
	"testing"
	"testing/synctest"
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
		if hung := galleries[round%2].hang(4); len(distinct(hung)) != 4 {
			t.Fatalf("maze %d hangs %v", round, hung)
		}
	}
}

func TestAMazeHasAsManyPhotosAsPanelsAndAFewFillThemAll(t *testing.T) {
	for photos, want := range map[int]int{3: 3, 40: 30} {
		if hung := watch(t, tree(t, photos)).gallery(1).hang(30); len(distinct(hung)) != want {
			t.Errorf("%d photos hang as %v", photos, hung)
		}
	}
}

func TestOnlyWhatIsWantedStaysInMemory(t *testing.T) {
	g := watch(t, tree(t, 3)).gallery(1)
	g.hang(3)
	small, sharp := Want{Number: 1, Box: image.Pt(9, 9)}, Want{Number: 1, Sharp: true, Box: image.Pt(99, 99)}
	g.Update([]Want{small, sharp})
	large, _ := g.Photo(1)
	g.Update([]Want{small})
	_, other := g.Photo(0)
	if now, there := g.Photo(1); other || !there || now.Texture == large.Texture || len(g.hung[1].sizes) != 1 {
		t.Errorf("what hangs is %v", g.hung)
	}
}

func TestOnScreenNothingWaitsAndNothingIsDecodedBetweenFrames(t *testing.T) {
	a := watch(t, tree(t, 2))
	a.listing(true)
	synctest.Test(t, func(t *testing.T) {
		g := NewGallery(a.Album, 1, false)
		g.NewMaze(2)
		wants := []Want{{Number: 0, Box: image.Pt(9, 9)}, {Number: 1, Box: image.Pt(9, 9)}}
		for frame := range 3 {
			g.Update(wants)
			if len(g.hung) != frame {
				t.Errorf("frame %d has %d photos", frame, len(g.hung))
			}
			if g.job != nil {
				g.job <- <-g.job
			}
		}
	})
}
