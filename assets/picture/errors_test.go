package picture_test

import (
	"image"
	"path/filepath"
	"testing"

	"raymaze/assets/picture"
)

// checkRefused fails the test unless loading path gives an error that names it.
func checkRefused(t *testing.T, path string, words ...string) {
	t.Helper()
	_, err := decoder.Load(t.Context(), path, image.Pt(100, 100))
	checkError(t, err, append(words, path)...)
}

func TestWhatIsNotAPictureIsRefusedWithTheCause(t *testing.T) {
	dir := t.TempDir()
	checkRefused(t, filepath.Join(dir, "missing.png"), "check the path")
	checkRefused(t, dir, "folder")
	checkRefused(t, write(t, dir, "empty.png", nil), "empty")
	for _, text := range []string{
		"x", "%PDF-1.4\n", "BMW service history, 2019", "<html><svg></svg></html>", "\x00\x00\x00\x18ftypisom",
	} {
		checkRefused(t, write(t, dir, "other.png", []byte(text)), "not a picture", "JPEG")
	}
}

func TestAFormatThatCannotBeReadIsNamedWithTheRemedy(t *testing.T) {
	for _, c := range []struct {
		format string
		data   []byte
	}{
		{"SVG", []byte("\ufeff<?xml version=\"1.0\"?>\n<svg/>")},
		{"PSD", convert(t, card, "psd")},
		{"camera RAW", []byte("II*\x00\x10\x00\x00\x00CR\x02\x00")},
		{"camera RAW", tiffTags(little, shortTag(50706, 1))},
		{"camera RAW", tiffTags(big, shortTag(254, 1), shortTag(330, 100))},
	} {
		checkRefused(t, write(t, t.TempDir(), "photo.jpg", c.data), c.format, "convert them to JPEG or PNG")
	}
}

func TestAnOversizedPictureIsRefusedFromItsHeader(t *testing.T) {
	header := func(width, height int32) string {
		return write(t, t.TempDir(), "huge.bmp", bmp(width, height, 24, 0, nil, nil, nil))
	}
	checkRefused(t, header(20000, 20000), "20000x20000", "250 megapixels")
	checkRefused(t, write(t, t.TempDir(), "huge.jpg", resized(convert(t, card, "jpeg"), 0xc0, 20000, 20000)), "20000x20000")
	checkRefused(t, write(t, t.TempDir(), "long.png", asPNG(t, image.NewGray(image.Rect(0, 0, 70000, 1)))), "a side")

	if err := decoder.Inspect(t.Context(), header(16384, 12288)); err != nil {
		t.Errorf("the header of a phone's 200 megapixels is refused: %v", err)
	}
}

func TestATruncatedFileIsAnError(t *testing.T) {
	all := samples(t)
	all["JPEG"] = sample{data: noisyJPEG(t)} // the card's is nearly all header
	for _, name := range []string{
		"PNG", "JPEG", "GIF", "WebP", "TIFF", "BMP of 8 bits, RLE", "BMP of 24 bits", "HEIC", "AVIF", "JPEG XL",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data := all[name].data
			for _, length := range []int{20, len(data) / 2} {
				checkRefused(t, write(t, t.TempDir(), "cut", data[:length]), "damaged")
			}
		})
	}
}

func TestAJPEGThatLacksOnlyItsLastBytesIsShown(t *testing.T) {
	data := noisyJPEG(t)
	checkSize(t, load(t, data[:len(data)*97/100], 100), 100, 100)
}

func TestWithoutLibvipsThePackageIsNamedAndBitmapsStillLoad(t *testing.T) {
	path := write(t, t.TempDir(), "photo.png", asPNG(t, card.image()))
	t.Setenv("PATH", t.TempDir())
	checkError(t, picture.Probe(path), path, "libvips-tools")
	card.check(t, load(t, bmpRLE(8), 1000), 0)
}

func TestANameStaysAName(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.png[shrink=8]", "--help", "$(false) `false`.png", "stdin", "two\nlines", "\xff写真"} {
		img, err := decoder.Load(t.Context(), write(t, "", name, asPNG(t, card.image())), image.Pt(100, 100))
		must(t, err)
		card.check(t, img, 0)
	}
}
