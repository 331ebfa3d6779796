package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"strings"
	"testing"

	"raymaze/assets/picture"
)

// A sample is a file, and what it should look like.
type sample struct {
	data      []byte
	want      quarters
	tolerance int
	hard      bool // the decoders in Go may refuse it
}

var madeSamples map[string]sample

// samples returns a file of every kind that can be read. It is not for parallel tests.
func samples(t *testing.T) map[string]sample {
	if madeSamples == nil {
		madeSamples = makeSamples(t)
	}
	return maps.Clone(madeSamples)
}

func makeSamples(t *testing.T) map[string]sample {
	const (
		exact    = 0
		lossy    = 4
		fiveBits = 8
	)
	greys := quarters{black, grey(90), grey(170), white}
	mono := quarters{black, white, white, white}
	holed := quarters{red, none, blue, white}
	glassy := quarters{red, none, {0, 0, 128, 128}, white}
	made := func(q quarters, tolerance int, arguments string) sample {
		return sample{data: convert(t, q, arguments), want: q, tolerance: tolerance}
	}
	all := map[string]sample{
		"PNG":                      made(card, exact, "png24"),
		"PNG with alpha":           made(glassy, exact, "png32"),
		"PNG with a palette":       made(holed, exact, "png8"),
		"PNG of 16 bits":           made(glassy, exact, "png64"),
		"PNG interlaced":           made(card, exact, "-interlace PNG png"),
		"PNG grey":                 made(greys, exact, "-type Grayscale png"),
		"JPEG":                     made(card, lossy, "-sampling-factor 2x2 jpeg"),
		"JPEG with full chroma":    made(card, lossy, "-sampling-factor 1x1 jpeg"),
		"JPEG with odd chroma":     made(card, lossy, "-sampling-factor 2x2,2x1,1x1 jpeg"),
		"JPEG progressive":         made(card, lossy, "-interlace JPEG jpeg"),
		"JPEG CMYK":                made(card, lossy, "-colorspace CMYK jpeg"),
		"JPEG grey":                made(greys, lossy, "-type Grayscale jpeg"),
		"GIF":                      made(holed, exact, "gif"),
		"WebP":                     made(card, lossy, "-quality 95 webp"),
		"WebP with alpha":          made(glassy, lossy, "-quality 95 webp"),
		"WebP lossless":            made(glassy, exact, "-define webp:lossless=true -quality 100 webp"),
		"TIFF":                     made(card, exact, "-type TrueColor -compress None tiff"),
		"TIFF with LZW and alpha":  made(glassy, exact, "-type TrueColorAlpha -compress LZW tiff"),
		"TIFF big-endian, 16 bits": made(card, exact, "-type TrueColor -depth 16 -define tiff:endian=msb tiff"),
		"BMP of 1 bit":             made(mono, exact, "-type Bilevel bmp3"),
		"BMP of 4 bits":            made(card, exact, "-type Palette -compress None bmp3"),
		"BMP of 4 bits, RLE":       {data: bmpRLE(4), want: card},
		"BMP of 8 bits, RLE":       {data: bmpRLE(8), want: card},
		"BMP of 15 bits":           made(card, fiveBits, "-type TrueColor -define bmp:subtype=RGB555 bmp"),
		"BMP of 16 bits":           made(card, fiveBits, "-type TrueColor -define bmp:subtype=RGB565 bmp"),
		"BMP of 24 bits":           made(card, exact, "-type TrueColor bmp3"),
		"BMP of 32 bits":           {data: bmp32(0, false), want: card},
		"BMP V4 with unused alpha": {data: bmp32(0, true), want: card},
		"BMP V5 with alpha":        made(glassy, exact, "-type TrueColorAlpha bmp"),
		"BMP OS2":                  made(card, exact, "-type TrueColor bmp2"),
		"BMP OS2 with a palette":   made(card, exact, "-type Palette bmp2"),
	}
	whole := convert(t, card, "jpeg")
	for name, data := range map[string][]byte{
		"HEIC":                              testdata(t, "card.heic"),
		"AVIF":                              testdata(t, "card.avif"),
		"JPEG XL":                           testdata(t, "card.jxl"),
		"JPEG progressive, with restarts":   testdata(t, "card-restarts.jpg"),
		"JPEG with no end marker":           whole[:len(whole)-2],
		"JPEG extended, on its side":        onItsSide(testdata(t, "card-extended-sideways.jpg"), ""),
		"JPEG with fill bytes, on its side": onItsSide(convert(t, card, "-rotate -90 jpeg"), "\xff\xff"),
		"JPEG with stray bytes":             withEXIF(pack(big, whole[:2], "stray\xff\x00", whole[2:]), tiffTags(big)),
		"TIFF in planes":                    convert(t, card, "-type TrueColor -interlace plane tiff"),
		"BigTIFF":                           convert(t, card, "tiff64"),
	} {
		all[name] = sample{data: data, want: card, tolerance: 12, hard: true}
	}
	greyGlass := quarters{black, none, {64, 64, 64, 128}, white}
	all["TIFF grey with alpha"] = sample{
		data: convert(t, greyGlass, "-type GrayscaleAlpha tiff"), want: greyGlass, tolerance: 1, hard: true,
	}
	return all
}

func TestEveryFormatIsKnownByContentAndLoadsTrueToItsPixels(t *testing.T) {
	for name, sample := range samples(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sample.check(t)
		})
	}
}

// This is how Windows decodes.
func TestWithoutLibvipsEveryFormatIsRightOrAHardOneIsNamed(t *testing.T) {
	picture.DoWithoutVips(t)
	for name, sample := range samples(t) {
		t.Run(name, func(t *testing.T) {
			path := write(t, t.TempDir(), "photo", sample.data)
			if _, err := decoder.Load(t.Context(), path, image.Pt(100, 100)); err != nil && sample.hard {
				checkError(t, err, path, strings.Fields(name)[0], "JPEG or PNG")
				return
			}
			sample.check(t)
		})
	}
}

func (s sample) check(t *testing.T) {
	whole := load(t, s.data, 1000)
	checkSize(t, whole, cardWidth, cardHeight)
	s.want.check(t, whole, s.tolerance)

	shrunk := load(t, s.data, 26)
	checkSize(t, shrunk, 26, 13)
	s.want.check(t, shrunk, s.tolerance+2)
}

func encodeGIF(t *testing.T, width, height int, frames ...*image.Paletted) []byte {
	t.Helper()
	var data bytes.Buffer
	must(t, gif.EncodeAll(&data, &gif.GIF{
		Image: frames, Delay: make([]int, len(frames)), Config: image.Config{Width: width, Height: height},
	}))
	return data.Bytes()
}

func TestAnAnimationShowsItsFirstFrame(t *testing.T) {
	for _, format := range []string{"gif", "webp"} {
		card.check(t, load(t, convert(t, card, "( +clone -flip ) -quality 95 "+format), 100), 4)
	}
}

func TestAGIFFrameKeepsItsPlaceOnTheLogicalScreen(t *testing.T) {
	corner := image.NewPaletted(image.Rect(20, 0, 40, 10), color.Palette{red, none})
	img := load(t, encodeGIF(t, 40, 20, corner), 1000)
	checkSize(t, img, 40, 20)
	quarters{none, red, none, none}.check(t, img, 0)
}
