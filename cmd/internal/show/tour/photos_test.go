package tour

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/assets/album"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// withPhotos returns a tour of photos of those sizes. They are blue, which nothing else is, and at sets their green.
func withPhotos(t *testing.T, seed uint64, sizes []image.Point, at func(photo, x, y int) uint8) viewed {
	dir := t.TempDir()
	for i, size := range sizes {
		img := image.NewRGBA(image.Rectangle{Max: size})
		for n := range size.X * size.Y {
			img.SetRGBA(n%size.X, n/size.X, color.RGBA{0, at(i, n%size.X, n/size.X), 255, 255})
		}
		var encoded bytes.Buffer
		if png.Encode(&encoded, img) != nil || os.WriteFile(filepath.Join(dir, fmt.Sprint(i)), encoded.Bytes(), 0o644) != nil {
			t.Fatal("cannot write a photo")
		}
	}
	photos := album.New([]string{dir}, func(err error) { t.Error(err) })
	tour := newTour(t, Config{Seed: seed, Counts: AutoCounts, Album: photos, Linger: 4 * time.Second, WaitForFiles: true}, assets.Choice{})
	t.Cleanup(tour.Tour.Close)
	return tour
}

func byNumber(photo, _, _ int) uint8 { return uint8(10 * photo) }

// blue returns the share of a frame that photos cover, and the rectangle round them.
func blue(frame raycast.Frame) (share float64, extent image.Rectangle) {
	for i, pixel := range frame.Pix {
		if pixel&0xff > 250 && pixel>>16&0xff < 5 {
			share += 1 / float64(len(frame.Pix))
			extent = extent.Union(image.Rect(0, 0, 1, 1).Add(image.Pt(i%frame.Width, i/frame.Width)))
		}
	}
	return share, extent
}

// standing advances to the middle of the next stop, and draws it.
func (v viewed) standing(size image.Point) raycast.Frame {
	for v.Advance(time.Second); v.story.phase != visiting || v.story.visit.length != v.story.linger || v.story.elapsed > time.Second; {
		v.Advance(time.Second / 10)
	}
	v.Advance(v.story.linger/2 - v.story.elapsed)
	frame := raycast.NewFrame(size.X, size.Y)
	v.Draw(frame, frame.Bounds())
	return frame
}

var family = []image.Point{{400, 300}, {300, 400}, {450, 300}, {300, 450}, {480, 270}, {270, 480}}

// With -v this prints the figures in docs/pictures.md.
func TestPhotosCoverAFifthOfTheScreenHalfOfTheTime(t *testing.T) {
	if testing.Short() {
		t.Skip()
	}
	for _, size := range []image.Point{{320, 180}, {180, 320}} {
		for seed, albumSize := range []int{6, 18, 60} {
			t.Run(fmt.Sprint(size, albumSize), func(t *testing.T) {
				t.Parallel()
				tour := withPhotos(t, uint64(seed), slices.Repeat(family, albumSize/len(family)), byNumber)
				const frames, step = 600, time.Second / 4
				frame, covered, first := raycast.NewFrame(size.X, size.Y), 0, time.Duration(0)
				for i := range frames {
					tour.Advance(step)
					tour.Draw(frame, frame.Bounds())
					if share, _ := blue(frame); share >= 0.2 {
						if covered++; covered == 1 {
							first = time.Duration(i+1) * step
						}
					}
				}
				t.Logf("%d%% of the time, from %v", 100*covered/frames, first)
				if covered < frames/2 || first > 8*time.Second {
					t.Fail()
				}
			})
		}
	}
}

func TestAPhotoIsWholeAndLargeOnAnyShapeOfScreen(t *testing.T) {
	for _, photo := range []image.Point{{900, 600}, {450, 800}} {
		tour := withPhotos(t, 1, []image.Point{photo}, byNumber)
		for _, size := range []image.Point{{640, 360}, {360, 640}, {400, 400}, {1280, 360}, {1600, 200}, {200, 900}} {
			_, extent := blue(tour.standing(size))
			shape := float64(extent.Dx()*photo.Y) / float64(extent.Dy()*photo.X)
			if !extent.In(image.Rectangle{Max: size}.Inset(5)) || shape < 0.96 || shape > 1.04 || (4*extent.Dx() < 3*size.X && 4*extent.Dy() < 3*size.Y) {
				t.Errorf("on %v, a photo of %v covers %v", size, photo, extent)
			}
		}
	}
}

func TestThePhotoBeingLookedAtIsAsSharpAsTheScreen(t *testing.T) {
	for _, size := range []image.Point{{1280, 720}, {3840, 2160}} {
		// Shown at four fifths of the screen's height, these lines are under two pixels wide.
		tour := withPhotos(t, 1, []image.Point{{size.Y * 3 / 2, size.Y}}, func(_, x, _ int) uint8 { return uint8(x / 2 % 2 * 255) })
		row, contrast := tour.standing(size).Row(size.Y / 2)[size.X/2:][:300], 0
		for pixels := range slices.Chunk(row, 5) {
			green := func(pixel uint32) int { return int(pixel >> 8 & 0xff) }
			byGreen := func(a, b uint32) int { return green(a) - green(b) }
			contrast += green(slices.MaxFunc(pixels, byGreen)) - green(slices.MinFunc(pixels, byGreen))
		}
		if contrast /= len(row) / 5; contrast < 180 {
			t.Errorf("on %v the lines keep a contrast of %d", size, contrast)
		}
	}
}

func TestAPanoramaRunsAlongSeveralWallsAndIsFollowedFromEndToEnd(t *testing.T) {
	size := image.Pt(640, 360)
	tour := withPhotos(t, 1, []image.Point{{2550, 500}}, func(_, x, _ int) uint8 { return uint8(x / 10) })
	frame := tour.standing(size)
	if _, extent := blue(frame); extent.Dx() != size.X || extent.Dy() < size.Y*6/10 || tour.photos.stance(tour.story.visit.site, false).width < 1.5 {
		t.Errorf("in the middle it covers %v", extent)
	}
	for _, c := range []struct {
		at    time.Duration
		green uint32
	}{{0, 254}, {tour.story.linger - 1, 0}} {
		tour.story.elapsed = c.at
		tour.Draw(frame, frame.Bounds())
		if !slices.ContainsFunc(frame.Row(size.Y/2), func(pixel uint32) bool { return pixel&0xffffff == c.green<<8|255 }) {
			t.Errorf("at %v, its end is not in view", c.at)
		}
	}
}

func TestNoPhotoIsVisitedTwiceInAMaze(t *testing.T) {
	tour, seen := withPhotos(t, 2, slices.Repeat(family[:1], 7), byNumber), map[[2]int]bool{}
	for range 14 {
		frame := tour.standing(image.Pt(64, 36))
		seen[[2]int{tour.story.round, int(frame.Row(18)[32] >> 8 & 0xff)}] = true
	}
	if len(seen) != 14 || tour.story.round != 1 {
		t.Errorf("by round %d, the rounds and photos were %v", tour.story.round, seen)
	}
}

func TestAJumpShowsThePhotoThatPlayingWould(t *testing.T) {
	played, jumped := withPhotos(t, 3, slices.Repeat(family[:1], 5), byNumber), withPhotos(t, 3, slices.Repeat(family[:1], 5), byNumber)
	var want raycast.Frame
	for range 7 {
		want = played.standing(image.Pt(64, 36))
	}
	for jumped.story.round < played.story.round {
		jumped.Advance(time.Second)
	}
	jumped.Advance(played.story.clock - jumped.story.clock)
	got := raycast.NewFrame(64, 36)
	if jumped.Draw(got, got.Bounds()); !slices.Equal(got.Pix, want.Pix) {
		t.Error("the frames differ")
	}
}

func TestTheKeysWorkDuringAVisit(t *testing.T) {
	tour := withPhotos(t, 1, family, byNumber)
	tour.standing(image.Pt(64, 36))
	before := facing(tour.story.pose())
	tour.Do(show.TurnLeft)
	tour.Do(show.TurnLeft | show.Released)
	if tour.Advance(1200 * time.Millisecond); facing(tour.story.pose()) != before.Left() {
		t.Errorf("from %v, left leads to %v", before, facing(tour.story.pose()))
	}
	tour.Do(show.Resume)
	tour.standing(image.Pt(64, 36))
	round := tour.story.round
	tour.Do(show.NewMaze)
	if tour.Advance(2 * time.Second); tour.story.round != round+1 {
		t.Error("there is no new maze")
	}
}
