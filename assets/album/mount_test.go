package album

import (
	"image"
	"image/color"
	"math"
	"testing"
)

// mount returns the mounted photo, and how far in the photo lies.
func mount(t *testing.T, photo *image.RGBA) (mounted *image.RGBA, margin int) {
	t.Helper()
	mounted = Mount(photo)
	margin = (mounted.Rect.Dx() - photo.Rect.Dx()) / 2
	if want := photo.Rect.Inset(-margin).Size(); mounted.Rect.Size() != want {
		t.Fatalf("the size is %v, want %v", mounted.Rect.Size(), want)
	}
	return mounted, margin
}

func TestAMountedPhotoIsUnchangedInTheMiddle(t *testing.T) {
	for _, size := range []image.Point{{300, 200}, {200, 300}, {600, 2}, {1, 1}} {
		mounted, margin := mount(t, drawn(size.X, size.Y, speckle))
		for y := range size.Y {
			for x := range size.X {
				if got := mounted.RGBAAt(margin+x, margin+y); got != speckle(x, y) {
					t.Fatalf("in a photo of %v, pixel (%d,%d) became %v", size, x, y, got)
				}
			}
		}
	}
}

func TestTheMouldingIsInProportionToThePhoto(t *testing.T) {
	_, small := mount(t, drawn(300, 200, speckle))
	_, large := mount(t, drawn(900, 600, speckle))
	if ratio := float64(large) / float64(small); math.Abs(ratio-3) > 0.3 {
		t.Errorf("a photo three times the size has a moulding %.1f times as wide", ratio)
	}
}

func TestATransparentPhotoLiesOnThePaleMat(t *testing.T) {
	mounted, margin := mount(t, image.NewRGBA(image.Rect(0, 0, 100, 100)))
	if got := mounted.RGBAAt(margin+50, margin+50); got.A != 255 || min(got.R, got.G, got.B) < 205 {
		t.Errorf("the middle is %v", got)
	}
}

func TestTheMouldingIsSolidAndItsShadowFadesToNothing(t *testing.T) {
	mounted, margin := mount(t, drawn(600, 400, speckle))
	x, last := mounted.Rect.Dx()/2, mounted.Rect.Dy()-1
	above, soft := color.RGBA{A: 255}, 0
	for y := last - margin; y <= last; y++ {
		c := mounted.RGBAAt(x, y)
		if c.A > above.A {
			t.Fatalf("alpha rises from %d to %d on the way out", above.A, c.A)
		}
		if 0 < c.A && c.A < 255 {
			soft++
		}
		above = c
	}
	if soft < 5 || above.A > 2 {
		t.Errorf("the shadow is %d pixels deep and ends at alpha %d", soft, above.A)
	}
}
