package stage

import (
	"image"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/assets/album"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/raycast"
)

var withStops = Config{Seed: 1, Counts: AutoCounts, Linger: 4 * time.Second}

func withGallery(t *testing.T, gallery Gallery) viewedStage {
	return view(t, NewWithGallery(withArt(withStops, assets.Choice{}), gallery))
}

// face puts the camera before a site.
func (v viewedStage) face(site Site) {
	v.Set(Moment{Time: v.moment.Time, Cell: site.Cell, Pose: site.Front()})
}

func (v viewedStage) firstSite() Site { return v.layout.stops[0].Site }

func (v viewedStage) coverage() float64 {
	share, _ := stagetest.Covered(v.draw())
	return share
}

func TestAMazeHasNoMoreStopsThanThereArePhotos(t *testing.T) {
	for photos, want := range map[int]int{1: 1, 5: 5, 0: 8} {
		s := withGallery(t, &stagetest.Gallery{Photos: photos})
		for range 3 {
			if got := s.Layout().Stops(); got != want {
				t.Errorf("with %d photos, round %d has %d stops, want %d", photos, s.Round(), got, want)
			}
			s.NextRound(time.Second)
		}
	}
}

func TestAnAlbumThatIsCountedLateGivesTheSameMazes(t *testing.T) {
	for photos := 1; photos < 6; photos++ {
		gallery := &stagetest.Gallery{Photos: photos, Uncounted: true}
		late, early := withGallery(t, gallery), withGallery(t, &stagetest.Gallery{Photos: photos})
		gallery.Uncounted = false
		late.FitToAlbum()
		for range 2 {
			if late.layout.Start.Cell != early.layout.Start.Cell || late.layout.Finish.Cell != early.layout.Finish.Cell {
				t.Errorf("with %d photos, round %d differs", photos, late.Round())
			}
			late.NextRound(time.Second)
			early.NextRound(time.Second)
		}
	}
}

func TestLampsGoWithThePanelsThatAreTakenDown(t *testing.T) {
	pictureAfterFitting := func(drawnBefore bool) raycast.Frame {
		gallery := &stagetest.Gallery{Photos: 1, Aspect: 1.5, Uncounted: true}
		s := view(t, NewWithGallery(withArt(withStops, assets.Choice{Theme: "gallery"}), gallery))
		s.face(s.layout.stops[1].Site)
		if drawnBefore {
			s.draw()
		}
		gallery.Uncounted = false
		s.FitToAlbum()
		if !s.isDamaged() {
			t.Error("the picture is not to be drawn again")
		}
		return s.draw()
	}
	if !samePicture(pictureAfterFitting(true), pictureAfterFitting(false)) {
		t.Error("the wall is still lit for a photo")
	}
}

// greenOfFirstPhoto polls as the screen does, and tells which photo is the first to appear at the first stop.
func (v viewedStage) greenOfFirstPhoto() int {
	v.face(v.firstSite())
	v.pollUntil(func() bool { return !v.IsLate(v.firstSite()) }, v.firstSite())
	v.wait(photoFade)
	return stagetest.Green(v.draw().Row(frameSize.Y / 2)[frameSize.X/2])
}

func TestTheLastMazesPhotoIsNotHungInTheNext(t *testing.T) {
	newCounted := func() viewedStage {
		c := withStops
		c.Counts.Panels = 2
		c.Album = stagetest.Album(t, slices.Repeat([]image.Point{image.Pt(150, 100)}, 9), stagetest.ByNumber)
		s := newViewed(t, c, assets.Choice{})
		if err := s.AwaitCount(t.Context()); err != nil {
			t.Fatal(err)
		}
		return s
	}
	s := newCounted()
	lastMazes := s.greenOfFirstPhoto()
	s.NextRound(time.Second)
	if s.greenOfFirstPhoto() == lastMazes {
		t.Error("a photo that was on the wall stays there")
	}

	s = newCounted()
	s.poll(s.firstSite())
	s.NextRound(time.Second)
	if s.greenOfFirstPhoto() == lastMazes {
		t.Error("a photo that was being decoded is hung")
	}
}

func TestAPhotosFadeDoesNotReachIntoTheNextMaze(t *testing.T) {
	s := withGallery(t, &stagetest.Gallery{Photos: 5, Aspect: 1.5})
	s.wait(time.Minute)
	s.poll(s.firstSite())
	s.NextRound(time.Minute)
	s.face(s.firstSite())
	s.poll(s.firstSite())
	s.wait(photoFade)
	if s.coverage() < 0.2 {
		t.Error("the first photo cannot be seen")
	}
}

func TestOnScreenAPhotoFadesInAndItsComingAndGoingAreDamage(t *testing.T) {
	isLate := true
	s := withGallery(t, &stagetest.Gallery{Photos: 5, Aspect: 1.5, IsLate: func(int) bool { return isLate }})
	s.face(s.firstSite())
	s.poll()
	if !s.IsLate(s.firstSite()) || s.coverage() > 0 {
		t.Fatal("the photo is there too soon")
	}

	isLate = false
	s.poll()
	if !s.isDamaged() || s.coverage() > 0 {
		t.Error("the photo comes unnoticed, or without a fade")
	}
	s.wait(photoFade)
	s.poll()
	if s.coverage() < 0.2 {
		t.Error("the photo does not fade in")
	}

	isLate = true
	s.poll()
	if !s.isDamaged() || s.coverage() > 0 {
		t.Error("the photo stays on screen when it has been taken down")
	}
}

func TestInAnExportNoPhotoIsLateOrFades(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 5, Aspect: 1.5, IsLate: func(number int) bool { return number > 0 }}
	s := withGallery(t, gallery)
	unloaded := s.layout.stops[4].Site
	if s.IsLate(unloaded) {
		t.Error("a photo is late before the first frame")
	}
	s.face(s.firstSite())
	s.awaitAndDraw()
	if s.IsLate(unloaded) || s.coverage() < 0.2 || gallery.Polls > 0 {
		t.Errorf("a photo is late or faded, or the gallery was polled: %+v", gallery)
	}
}

func TestOnlyTheSubjectsAreWantedInFullAndOnlyPhotosInReachAtAll(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 100}
	s := withGallery(t, gallery)
	s.poll(s.firstSite())
	subject, others := gallery.Wants[0], gallery.Wants[1:]
	if !subject.Sharp || subject.Number != 0 || subject.Box.Y < frameSize.Y*8/10 {
		t.Errorf("the first want is %+v", subject)
	}
	isLarge := func(w album.Want) bool { return w.Sharp || w.Box.Y > frameSize.Y/2 }
	if len(others) == 0 || len(others) >= s.Layout().Stops() || slices.ContainsFunc(others, isLarge) {
		t.Errorf("of %d photos, the other wants are %+v", s.Layout().Stops(), others)
	}
}

func TestAPhotoIsDecodedAsLargeAsTheScreenUpTo4K(t *testing.T) {
	for height, want := range map[int]int{720: 720, 2160: 2160, 4320: 2160} {
		box := projection{size: image.Pt(height*16/9, height)}.box(sharpShare)
		if box.Y < want*88/100 || box.Y > want {
			t.Errorf("on a screen %d high, it is decoded to fit %v", height, box)
		}
	}
}

func TestAcrossMonitorsOnlyOneDecidesThePhotosSize(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 5}
	s := withGallery(t, gallery)
	first := s.NewRenderer(show.Viewport{Layout: wideRow})
	second := s.NewRenderer(show.Viewport{Layout: wideRow, Index: 1})
	defer second.Close()
	first.Poll(frameSize, nil)
	second.Poll(frameSize.Mul(2), nil)
	if gallery.Polls != 1 {
		t.Errorf("two monitors poll %d times", gallery.Polls)
	}
	first.Close()
	second.Poll(frameSize.Mul(2), nil)
	if gallery.Polls != 2 {
		t.Error("when the first has gone, the second does not take over")
	}
}

func TestClosingTheStageClosesItsGallery(t *testing.T) {
	gallery := &stagetest.Gallery{}
	withGallery(t, gallery).Close()
	if !gallery.Closed {
		t.Error("it is still open")
	}
}
