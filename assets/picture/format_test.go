package picture_test

import (
	"bytes"
	"image"
	"image/color"
	"image/gif"
	"runtime"
	"slices"
	"testing"

	_ "golang.org/x/image/bmp" // registers a decoder that reads neither RLE, 16-bit nor OS/2 bitmaps
)

// A sample is a file, and what it should look like.
type sample struct {
	data      []byte
	want      quarters
	tolerance int
}

// samples returns a file of every kind that can be read.
func samples(t *testing.T) map[string]sample {
	const exact, lossy, fiveBits = 0, 4, 8
	greys := quarters{black, grey(90), grey(170), white}
	mono := quarters{black, white, white, white}
	holed := quarters{red, none, blue, white}
	glassy := quarters{red, none, {0, 0, 128, 128}, white}
	made := func(q quarters, tolerance int, arguments string) sample {
		return sample{convert(t, q, arguments), q, tolerance}
	}
	return map[string]sample{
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
		"BMP of 4 bits, RLE":       {bmpRLE(4), card, exact},
		"BMP of 8 bits, RLE":       {bmpRLE(8), card, exact},
		"BMP of 15 bits":           made(card, fiveBits, "-type TrueColor -define bmp:subtype=RGB555 bmp"),
		"BMP of 16 bits":           made(card, fiveBits, "-type TrueColor -define bmp:subtype=RGB565 bmp"),
		"BMP of 24 bits":           made(card, exact, "-type TrueColor bmp3"),
		"BMP of 32 bits":           {bmp32(0, false), card, exact},
		"BMP V4 with unused alpha": {bmp32(0, true), card, exact},
		"BMP V5 with alpha":        made(glassy, exact, "-type TrueColorAlpha bmp"),
		"BMP OS2":                  made(card, exact, "-type TrueColor bmp2"),
		"BMP OS2 with a palette":   made(card, exact, "-type Palette bmp2"),
	}
}

func TestEveryFormatIsKnownByContentAndLoadsTrueToItsPixels(t *testing.T) {
	for name, sample := range samples(t) {
		t.Run(name, func(t *testing.T) {
			whole := load(t, sample.data, 1000)
			checkSize(t, whole, cardWidth, cardHeight)
			sample.want.check(t, whole, sample.tolerance)

			shrunk := load(t, sample.data, 26)
			checkSize(t, shrunk, 26, 13)
			sample.want.check(t, shrunk, sample.tolerance)
		})
	}
}

func TestAnotherBMPDecoderInTheProgramDoesNotTakeOver(t *testing.T) {
	card.check(t, load(t, bmpRLE(8), 1000), 0)
}

func encodeGIF(t *testing.T, width, height int, frames ...*image.Paletted) []byte {
	t.Helper()
	var data bytes.Buffer
	must(t, gif.EncodeAll(&data, &gif.GIF{
		Image: frames, Delay: make([]int, len(frames)), Config: image.Config{Width: width, Height: height},
	}))
	return data.Bytes()
}

func TestOnlyTheFirstFrameOfAGIFIsDecoded(t *testing.T) {
	const side, frames = 100, 1000
	first := image.NewPaletted(image.Rect(0, 0, side, side), color.Palette{red})
	later := image.NewPaletted(first.Rect, color.Palette{blue})
	data := encodeGIF(t, side, side, append([]*image.Paletted{first}, slices.Repeat([]*image.Paletted{later}, frames-1)...)...)

	if spent := allocated(func() { plain(red).check(t, load(t, data, side), 0) }); spent > side*side*frames/10 {
		t.Errorf("loading allocated %d bytes", spent)
	}
}

func TestAGIFFrameKeepsItsPlaceOnTheLogicalScreen(t *testing.T) {
	corner := image.NewPaletted(image.Rect(20, 0, 40, 10), color.Palette{red})
	img := load(t, encodeGIF(t, 40, 20, corner), 1000)
	checkSize(t, img, 40, 20)
	quarters{none, red, none, none}.check(t, img, 0)
}

func allocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}
