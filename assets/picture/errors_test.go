package picture_test

import (
	"image"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"raymaze/assets/picture"
)

var heic = []byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic")

// checkRefused fails the test unless loading path gives an error that names it.
func checkRefused(t *testing.T, path string, words ...string) {
	t.Helper()
	_, err := picture.Load(path, 100)
	checkError(t, err, append(words, path)...)
}

func TestWhatIsNotAPictureIsRefusedWithTheCause(t *testing.T) {
	dir := t.TempDir()
	checkRefused(t, filepath.Join(dir, "missing.png"), "check the path")
	checkRefused(t, dir, "folder")
	checkRefused(t, write(t, dir, "empty.png", nil), "empty")
	for _, text := range []string{"x", "BMW service history, 2019", "<html><svg></svg></html>", "\x00\x00\x00\x18ftypisom"} {
		checkRefused(t, write(t, dir, "other.png", []byte(text)), "not a picture", "JPEG")
	}
}

func TestAFormatThatCannotBeReadIsNamedWithTheMend(t *testing.T) {
	for _, c := range []struct {
		format string
		data   []byte
	}{
		{"HEIC", heic},
		{"AVIF", []byte("\x00\x00\x00\x1cftypavif\x00\x00\x00\x00avifmif1")},
		{"JPEG XL", []byte("\xff\x0a\xfa\x7f")},
		{"SVG", []byte("\ufeff<?xml version=\"1.0\"?>\n<svg/>")},
		{"PSD", convert(t, card, "psd")},
		{"BigTIFF", convert(t, card, "tiff64")},
		{"animated WebP", convert(t, card, "( +clone -flip ) webp")},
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
	checkRefused(t, write(t, t.TempDir(), "huge.gif", []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00")), "65535x65535")
	checkRefused(t, write(t, t.TempDir(), "long.png", asPNG(t, image.NewGray(image.Rect(0, 0, 70000, 1)))), "a side")

	if err := picture.Probe(header(16384, 12288)); err != nil {
		t.Errorf("the header of a phone's 200 megapixels is refused: %v", err)
	}
}

func TestATruncatedFileIsAnError(t *testing.T) {
	for name, sample := range samples(t) {
		t.Run(name, func(t *testing.T) {
			for _, length := range []int{1, 5, 20, len(sample.data) / 2} {
				checkRefused(t, write(t, t.TempDir(), "cut", sample.data[:length]))
			}
		})
	}
}

// damaged returns a copy of data with one byte changed.
func damaged(data []byte, random *rand.Rand) []byte {
	data = slices.Clone(data)
	data[random.IntN(len(data))] = byte(random.Uint32())
	return data
}

func TestADamagedFileLoadsOrIsAnErrorButNeverPanics(t *testing.T) {
	for name, sample := range samples(t) {
		t.Run(name, func(t *testing.T) {
			dir, random := t.TempDir(), rand.New(rand.NewPCG(1, 2))
			for range 50 {
				path := write(t, dir, "damaged", damaged(sample.data, random))
				if _, err := picture.Load(path, 16); err != nil {
					checkError(t, err, path)
				}
			}
		})
	}
}
