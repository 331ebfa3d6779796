package picture_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"raymaze/assets/picture"
)

var (
	magenta, cyan       = color.RGBA{255, 0, 255, 255}, color.RGBA{0, 255, 255, 255}
	pureGreen, pureBlue = color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}
	vividCard           = quarters{magenta, cyan, pureGreen, pureBlue}
)

func TestThePhotosOfRealCamerasAreShownInTheirColoursAtAnySize(t *testing.T) {
	for _, c := range []struct {
		file, standsFor  string
		width, tolerance int
	}{
		{"odd-thumbnail.heic", "a thumbnail that is not the size it declares", 1600, 4},
		{"two-references.heic", "iOS 18's metadata for two images", 128, 4},
		{"large.jxl", "libjxl 0.11, with a faint picture over the card", 2560, 30},
		{"p3.avif", "Display P3 with no profile", 128, 8},
		{"pq.avif", "PQ in a colr box", 128, 16},
		{"hlg.heic", "HLG in a colr box", 128, 16},
		{"hlg-in-stream.heic", "HLG in the video stream of a grid's tile", 128, 16},
		{"animated.avif", "an animation", 128, 4},
		{"animated.jxl", "an animation", 128, 4},
	} {
		for _, side := range []int{40, 2048} {
			t.Run(fmt.Sprint(c.file, " within ", side), func(t *testing.T) {
				t.Parallel()
				t.Log("it stands for", c.standsFor)
				img := load(t, testdata(t, c.file), side)
				width := min(side, c.width)
				checkSize(t, img, width, width*3/4)
				vividCard.check(t, img, c.tolerance)
			})
		}
	}
}

// A portrait from iOS 18 has a depth map that belongs to the gain map as well.
func TestAHEICWithADepthMapForTwoImagesIsShown(t *testing.T) {
	const metadataOfTwo, auxiliaryOfTwo = "cdsc\x00\x02\x00\x02\x00\x01\x00\x03", "auxl\x00\x03\x00\x02\x00\x01\x00\x04"
	before, after, found := bytes.Cut(testdata(t, "two-references.heic"), []byte(metadataOfTwo))
	if !found {
		t.Fatal("the file has changed")
	}
	vividCard.check(t, load(t, pack(big, before, auxiliaryOfTwo, after), 40), 4)
}

// claiming changes the size that a HEIC says it has.
func claiming(heic []byte, width, height uint32) []byte {
	at := bytes.LastIndex(heic, []byte("ispe")) + 8
	return pack(big, heic[:at], width, height, heic[at+8:])
}

func TestA200MegapixelHEICIsTooLarge(t *testing.T) {
	path := write(t, t.TempDir(), "photo.heic", claiming(testdata(t, "card.heic"), 16320, 12240))
	checkCause(t, picture.Probe(path), picture.TooLarge, path, "too large")
}

func TestTheSizeOfEveryFormatIsToldWithoutADecoder(t *testing.T) {
	for name, sample := range samples(t) {
		info, err := picture.Describe(write(t, t.TempDir(), "photo", sample.data))
		must(t, err)
		sizes := []image.Point{{cardWidth, cardHeight}, {cardHeight, cardWidth}}
		if name == "BigTIFF" {
			sizes = []image.Point{{}}
		}
		if !slices.Contains(sizes, info.Size) || info.LooksCut != (name == "JPEG with no end marker") {
			t.Errorf("%s: %+v", name, info)
		}
	}
}

// Headers are read in the show's own process.
func TestNoDamageToAHeaderCrashesOrHangsItsReader(t *testing.T) {
	originals := [][]byte{
		testdata(t, "two-references.heic"), testdata(t, "hlg.heic"), testdata(t, "animated.avif"),
		testdata(t, "large.jxl")[:400], testdata(t, "animated.jxl"),
	}
	for _, name := range []string{"JPEG", "PNG", "GIF", "WebP", "TIFF with LZW and alpha", "BMP of 1 bit"} {
		originals = append(originals, samples(t)[name].data)
	}
	dir := t.TempDir()
	rapid.Check(t, func(r *rapid.T) {
		for _, original := range originals {
			data := slices.Clone(original)
			place := rapid.IntRange(0, min(len(data), 500)-1)
			for range 4 {
				data[place.Draw(r, "place")] = rapid.Byte().Draw(r, "byte")
			}
			for _, length := range []int{len(data), place.Draw(r, "length")} {
				if err := picture.Probe(write(t, dir, "photo", data[:length])); err != nil && picture.CauseOf(err) == "" {
					r.Fatalf("%v has no cause", err)
				}
			}
		}
	})
}
