package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"slices"
	"testing"
)

func TestAPictureIsShrunkInProportionAndNeverEnlarged(t *testing.T) {
	for _, c := range []struct{ width, height, maxSide, wantWidth, wantHeight int }{
		{300, 200, 100, 100, 67},
		{200, 300, 100, 67, 100},
		{33, 33, 100, 33, 33},
		{101, 100, 100, 100, 99},
		{1000, 1, 10, 10, 1},
		{1, 1, 1, 1, 1},
	} {
		img := load(t, asPNG(t, drawn(c.width, c.height, func(int, int) color.RGBA { return green })), c.maxSide)
		want := drawn(c.wantWidth, c.wantHeight, func(int, int) color.RGBA { return green })
		if img.Rect != want.Rect || !bytes.Equal(img.Pix, want.Pix) {
			t.Errorf("%+v: got %v, or a colour that is not the original's", c, img.Rect)
		}
	}
}

func speckle(x, y int) color.RGBA {
	return color.RGBA{uint8(x * 37), uint8(y * 91), uint8(x*y + 13*x), 255}
}

func TestAPictureThatFitsKeepsEveryPixel(t *testing.T) {
	want := drawn(33, 21, speckle)
	if !bytes.Equal(load(t, asPNG(t, want), 33).Pix, want.Pix) {
		t.Error("the pixels changed")
	}
}

func TestFineDetailAveragesOutInsteadOfAliasing(t *testing.T) {
	checks := drawn(500, 500, func(x, y int) color.RGBA { return grey(uint8((x + y) % 2 * 255)) })
	for pixel := range slices.Chunk(load(t, asPNG(t, checks), 93).Pix, 4) {
		if pixel[0] < 120 || pixel[0] > 135 {
			t.Fatalf("a pixel is %v, want middle grey", pixel)
		}
	}
}

func TestTheColourOfInvisiblePixelsDoesNotBleed(t *testing.T) {
	pair := image.NewNRGBA(image.Rect(0, 0, 2, 2))
	copy(pair.Pix, bytes.Repeat([]byte{255, 0, 0, 255, 0, 255, 0, 0}, 2))
	plain(color.RGBA{128, 0, 0, 128}).check(t, load(t, asPNG(t, pair), 1), 1)
}
