package album

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"raymaze/raycast"
)

// newGallery has n photos, which differ in their proportions.
func newGallery(t *testing.T, n int, standard raycast.Panel) *Gallery {
	dir := t.TempDir()
	for i := range n {
		var encoded bytes.Buffer
		if png.Encode(&encoded, image.NewGray(image.Rect(0, 0, 20+9*i, 60))) != nil || os.WriteFile(filepath.Join(dir, fmt.Sprint(i)), encoded.Bytes(), 0o644) != nil {
			t.Fatal("cannot write a photo")
		}
	}
	return NewGallery(New([]string{dir}, 1, func(error) {}), standard)
}

func full(g *Gallery, n int) *Selection {
	s := g.Select(n)
	g.Complete(s)
	s.Panel(0) // frames look while it fills
	g.Wait()
	return s
}

func TestEveryPhotoHangsOnceBeforeAnyHangsTwice(t *testing.T) {
	g, seen := newGallery(t, 15, raycast.Panel{}), map[float64]bool{}
	for range 3 {
		s := full(g, 5)
		for i := range 5 {
			p := s.Panel(i)
			if seen[p.Texture.Aspect()] || p.Width > 1 || p.Height > raycast.WallHeight || math.Abs(p.Width/p.Height-p.Texture.Aspect()) > 1e-9 {
				t.Fatalf("%+v repeats, does not fit or is stretched", p)
			}
			seen[p.Texture.Aspect()] = true
		}
	}
}

func TestNoMazeHangsAPhotoTwiceWhileThereAreOthers(t *testing.T) {
	g := newGallery(t, 11, raycast.Panel{})
	for round := range 20 {
		s, seen := full(g, 10), map[float64]bool{}
		for i := range 10 {
			seen[s.Panel(i).Texture.Aspect()] = true
		}
		if len(seen) != 10 {
			t.Fatalf("maze %d has %d different photos", round, len(seen))
		}
	}
}

func TestAFewPhotosFillAllThePanels(t *testing.T) {
	s := full(newGallery(t, 3, raycast.Panel{}), 100)
	for i := range 100 {
		if p := s.Panel(i); p.Texture == nil || p != s.Panel(i%3) {
			t.Fatalf("panel %d is %+v", i, p)
		}
	}
}

func TestWithNoPhotosTheStandardPictureHangs(t *testing.T) {
	standard := raycast.Panel{Width: 1}
	if got := full(newGallery(t, 0, standard), 4).Panel(3); got != standard {
		t.Errorf("got %+v", got)
	}
}

func TestNothingIsDecodedWhileNoFrameIsDrawn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		g := newGallery(t, 3, raycast.Panel{})
		s := g.Select(2)
		for i := range 2 {
			synctest.Wait()
			before := s.Panel(i).Texture
			g.Allow()
			synctest.Wait()
			if before != nil || s.Panel(i).Texture == nil {
				t.Errorf("photo %d did not come just when it was allowed", i)
			}
		}
	})
}
