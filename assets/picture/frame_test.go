package picture_test

import (
	"image"
	"image/color"
	"math"
	"testing"

	"raymaze/assets/picture"
)

// frame returns the framed photo, and how far in the photo lies.
func frame(t *testing.T, photo *image.RGBA) (framed *image.RGBA, margin int) {
	t.Helper()
	framed = picture.Frame(photo)
	margin = (framed.Rect.Dx() - photo.Rect.Dx()) / 2
	checkSize(t, framed, photo.Rect.Dx()+2*margin, photo.Rect.Dy()+2*margin)
	return framed, margin
}

func TestAFramedPhotoIsUnchangedInTheMiddle(t *testing.T) {
	for _, size := range []image.Point{{300, 200}, {200, 300}, {600, 2}, {1, 1}} {
		framed, margin := frame(t, drawn(size.X, size.Y, speckle))
		for y := range size.Y {
			for x := range size.X {
				if got := framed.RGBAAt(margin+x, margin+y); got != speckle(x, y) {
					t.Fatalf("in a photo of %v, pixel (%d,%d) became %v", size, x, y, got)
				}
			}
		}
	}
}

func TestTheFrameIsInProportionToThePhoto(t *testing.T) {
	_, small := frame(t, drawn(300, 200, speckle))
	_, large := frame(t, drawn(900, 600, speckle))
	if ratio := float64(large) / float64(small); math.Abs(ratio-3) > 0.3 {
		t.Errorf("a photo three times the size has a frame %.1f times as wide", ratio)
	}
}

func TestATransparentPhotoLiesOnThePaleMat(t *testing.T) {
	framed, margin := frame(t, image.NewRGBA(image.Rect(0, 0, 100, 100)))
	if got := framed.RGBAAt(margin+50, margin+50); got.A != 255 || distance(got, white) > 50 {
		t.Errorf("the middle is %v", got)
	}
}

func TestTheFrameIsSolidAndItsShadowFadesToNothing(t *testing.T) {
	framed, margin := frame(t, drawn(600, 400, speckle))
	x, last := framed.Rect.Dx()/2, framed.Rect.Dy()-1
	above, soft := color.RGBA{A: 255}, 0
	for y := last - margin; y <= last; y++ {
		c := framed.RGBAAt(x, y)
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
