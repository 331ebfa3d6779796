package picture_test

import (
	"fmt"
	"image/color"
	"testing"
)

const orientationTag = 274

// orientations are named, as in TIFF, after the sides on which the stored
// image's first row and first column belong.
var orientations = []struct {
	name string
	want quarters
}{
	{"TopLeft", quarters{red, green, blue, white}},
	{"TopRight", quarters{green, red, white, blue}},
	{"BottomRight", quarters{white, blue, green, red}},
	{"BottomLeft", quarters{blue, white, red, green}},
	{"LeftTop", quarters{red, blue, green, white}},
	{"RightTop", quarters{blue, red, white, green}},
	{"RightBottom", quarters{white, green, blue, red}},
	{"LeftBottom", quarters{green, white, red, blue}},
}

func TestEveryOrientationComesOutUpright(t *testing.T) {
	jpeg, lossless := convert(t, card, "jpeg"), convert(t, card, "-define webp:lossless=true -quality 100 webp")
	for i, orientation := range orientations {
		number := shortTag(orientationTag, uint16(i+1))
		files := map[string][]byte{"JPEG": withEXIF(jpeg, tiffTags(little, number))}
		if orientation.name == "RightBottom" { // the other formats differ only in where the tag is, so one turn and flip does
			files["big-endian JPEG"] = withEXIF(jpeg, tiffTags(big, number))
			files["PNG"] = withChunk(asPNG(t, card.image()), "eXIf", tiffTags(big, number))
			files["TIFF"] = convert(t, card, "-type TrueColor -orient", orientation.name, "tiff")
			files["WebP"] = webpWithEXIF(lossless, tiffTags(little, number))
		}
		for format, data := range files {
			t.Run(fmt.Sprint(format, " ", orientation.name), func(t *testing.T) {
				t.Parallel()
				img := load(t, data, 32)
				if sideways := i >= 4; sideways {
					checkSize(t, img, 16, 32)
				} else {
					checkSize(t, img, 32, 16)
				}
				orientation.want.check(t, img, 4)
			})
		}
	}
}

func TestTheOrientationSurvivesDamageToOtherTags(t *testing.T) {
	exif := tiffTags(little, tag{Number: 271, Type: 3, Count: 1<<31 + 1}, tag{Number: 272}, shortTag(orientationTag, 3))
	orientations[2].want.check(t, load(t, withEXIF(convert(t, card, "jpeg"), exif), 100), 4)
}

// linearGrey is what sRGB's middle grey is called where levels are linear.
var linearGrey, middleGrey = grey(55), grey(128)

func TestColoursAreConvertedFromTheEmbeddedProfile(t *testing.T) {
	pureRed := color.RGBA{255, 0, 0, 255}
	stored, want := quarters{pureRed, pureGreen, linearGrey, white}, quarters{pureGreen, pureRed, middleGrey, white}
	profile := write(t, t.TempDir(), "swapped.icc", swappedProfile)
	for format, tolerance := range map[string]int{"png": 2, "tiff": 2, "jpeg": 16, "webp": 16} {
		t.Run(format, func(t *testing.T) {
			want.check(t, load(t, convert(t, stored, "-type TrueColor -quality 95 -profile", profile, format), 32), tolerance)
		})
	}
	t.Run("transparent", func(t *testing.T) {
		data := convert(t, quarters{none, {128, 0, 0, 128}, white, white}, "-profile", profile, "png")
		quarters{none, {0, 128, 0, 128}, white, white}.check(t, load(t, data, 32), 2)
	})
	t.Run("grey", func(t *testing.T) {
		data := withProfile(convert(t, plain(linearGrey), "-type Grayscale jpeg"), linearGreyProfile)
		plain(middleGrey).check(t, load(t, data, 32), 2)
	})
	t.Run("CMYK", func(t *testing.T) {
		data := withProfile(convert(t, quarters{pureRed, black, white, pureGreen}, "-colorspace CMYK jpeg"), blackInkProfile())
		quarters{white, black, white, white}.check(t, load(t, data, 32), 6)
	})
}

func TestAProfileForAnotherKindOfImageIsIgnored(t *testing.T) {
	card.check(t, load(t, withProfile(convert(t, card, "jpeg"), blackInkProfile()), 32), 4)
}

func TestADamagedProfileIsIgnored(t *testing.T) {
	card.check(t, load(t, withProfile(convert(t, card, "jpeg"), swappedProfile[:150]), 32), 4)
}
