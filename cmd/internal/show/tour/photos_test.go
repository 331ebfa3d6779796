package tour

import (
	"image"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/show/stage"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/raycast"
)

var (
	tinyFrame = image.Pt(64, 36)

	wideShapes    = []image.Point{image.Pt(400, 300), image.Pt(450, 300), image.Pt(480, 270)}
	uprightShapes = []image.Point{image.Pt(300, 400), image.Pt(300, 450), image.Pt(270, 480)}
	mixedShapes   = slices.Concat(wideShapes, uprightShapes)
)

// withPhotos returns a tour of real files of those sizes.
func withPhotos(t testing.TB, seed uint64, sizes []image.Point, green stagetest.Pattern) export {
	c := stage.Config{Seed: seed, Counts: stage.AutoCounts, Album: stagetest.Album(t, sizes, green), Linger: linger}
	return newExport(t, c, assets.Choice{})
}

// goToNextStop advances to the moment when the camera next comes to stand before a photo.
func (e export) goToNextStop() {
	for e.isStanding() {
		e.Advance(e.remaining())
	}
	for !e.isStanding() {
		e.Advance(e.remaining())
	}
}

// captureNextStop draws the middle of it.
func (e export) captureNextStop(size image.Point) raycast.Frame {
	e.goToNextStop()
	e.Advance(linger / 2)
	return e.capture(size)
}

// coverage plays for so long, and returns the share of frames in which photos cover a fifth of the screen,
// and when they first do.
func (e export) coverage(size image.Point, length time.Duration) (share float64, first time.Duration) {
	const step = time.Second / 4
	covered := 0
	for now := step; now <= length; now += step {
		e.Advance(step)
		if area, _ := stagetest.Covered(e.capture(size)); area < 0.2 {
			continue
		}
		if covered == 0 {
			first = now
		}
		covered++
	}
	return float64(covered) / float64(length/step), first
}

func TestPhotosCoverAFifthOfTheScreenHalfOfTheTime(t *testing.T) {
	stagetest.SkipIfShort(t)
	for seed, size := range []image.Point{image.Pt(160, 90), image.Pt(90, 160)} {
		share, first := withPhotos(t, uint64(seed), mixedShapes, stagetest.ByNumber).coverage(size, time.Minute)
		if share < 0.5 || first > 8*time.Second {
			t.Errorf("on %v they do so %.0f%% of the time, from %v", size, 100*share, first)
		}
	}
}

func TestAPhotoIsWholeAndLargeOnAnyShapeOfScreen(t *testing.T) {
	stagetest.SkipIfShort(t)
	screens := []image.Point{
		image.Pt(640, 360), image.Pt(360, 640), image.Pt(400, 400), image.Pt(1280, 360), image.Pt(1600, 200), image.Pt(200, 900),
	}
	for _, photo := range []image.Point{image.Pt(900, 600), image.Pt(450, 800)} {
		tour := withPhotos(t, 1, []image.Point{photo}, stagetest.ByNumber)
		for _, size := range screens {
			_, extent := stagetest.Covered(tour.captureNextStop(size))
			stretch := float64(extent.Dx()*photo.Y) / float64(extent.Dy()*photo.X)
			isWhole := extent.In(image.Rectangle{Max: size}.Inset(5)) && stretch >= 0.96 && stretch <= 1.04
			isLarge := 4*extent.Dx() >= 3*size.X || 4*extent.Dy() >= 3*size.Y
			if !isWhole || !isLarge {
				t.Errorf("on %v, a photo of %v covers %v", size, photo, extent)
			}
		}
	}
}

func TestThePhotoBeingLookedAtIsAsSharpAsTheScreen(t *testing.T) {
	stagetest.SkipIfShort(t)
	// Shown at four fifths of the screen's height, these lines are under two pixels wide.
	lines := func(_, x, _ int) uint8 { return uint8(x / 2 % 2 * 255) }
	const groups, groupWidth = 60, 5
	for _, size := range []image.Point{image.Pt(1280, 720), image.Pt(3840, 2160)} {
		tour := withPhotos(t, 1, []image.Point{image.Pt(size.Y*3/2, size.Y)}, lines)
		var greens []int
		for _, pixel := range tour.captureNextStop(size).Row(size.Y / 2)[size.X/2:][:groups*groupWidth] {
			greens = append(greens, stagetest.Green(pixel))
		}
		sum := 0
		for group := range slices.Chunk(greens, groupWidth) {
			sum += slices.Max(group) - slices.Min(group)
		}
		if contrast := sum / groups; contrast < 180 {
			t.Errorf("on %v the lines keep a contrast of %d", size, contrast)
		}
	}
}

func TestAPanoramaRunsAlongSeveralWallsAndIsFollowedFromEndToEnd(t *testing.T) {
	stagetest.SkipIfShort(t)
	size := image.Pt(640, 360)
	tour := withPhotos(t, 1, []image.Point{image.Pt(2550, 500)}, func(_, x, _ int) uint8 { return uint8(x / 10) })
	isInView := func(green uint32) bool {
		row := tour.capture(size).Row(size.Y / 2)
		return slices.ContainsFunc(row, func(pixel uint32) bool { return pixel&0xffffff == green<<8|255 })
	}
	tour.goToNextStop()
	if !isInView(254) {
		t.Error("at first, its right end is not in view")
	}
	if width := tour.visit.subject.stance(tour.stage).Width; width < 1.5 {
		t.Errorf("it is only %.2f cells wide", width)
	}
	tour.Advance(linger / 2)
	if _, extent := stagetest.Covered(tour.capture(size)); extent.Dx() != size.X || extent.Dy() < size.Y*6/10 {
		t.Errorf("in the middle it covers %v", extent)
	}
	tour.Advance(linger/2 - 1)
	if !isInView(0) {
		t.Error("at last, its left end is not in view")
	}
}

func TestNoPhotoIsVisitedTwiceInAMaze(t *testing.T) {
	const photos = 7
	tour := withPhotos(t, 2, slices.Repeat(wideShapes[:1], photos), stagetest.ByNumber)
	for round := range 2 {
		seen := map[int]bool{}
		for range photos {
			frame := tour.captureNextStop(tinyFrame)
			seen[stagetest.Green(frame.Row(tinyFrame.Y / 2)[tinyFrame.X/2])] = true
		}
		if len(seen) != photos || tour.stage.Round() != round {
			t.Errorf("round %d shows %v, and ends in round %d", round, seen, tour.stage.Round())
		}
	}
}

func TestAJumpShowsThePhotoThatPlayingWould(t *testing.T) {
	played := withPhotos(t, 3, mixedShapes[:5], stagetest.ByNumber)
	jumped := withPhotos(t, 3, mixedShapes[:5], stagetest.ByNumber)
	var want raycast.Frame
	for range 7 {
		want = played.captureNextStop(tinyFrame)
		jumped.goToNextStop()
	}
	jumped.Advance(linger / 2)
	if played.stage.Round() == 0 || !slices.Equal(jumped.capture(tinyFrame).Pix, want.Pix) {
		t.Errorf("the frames differ, in round %d", played.stage.Round())
	}
}
