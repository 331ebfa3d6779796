package picture

import (
	"bufio"
	"image"
	"io"
	"math"

	"github.com/jsummers/gobmp"
	"golang.org/x/image/webp"
)

// decodeBMP takes a bitmap with no alpha anywhere to be opaque: many programs
// declare an alpha channel and never fill it in.
func decodeBMP(r io.Reader) (image.Image, error) {
	img, err := gobmp.Decode(bufio.NewReader(r))
	if direct, ok := img.(*image.NRGBA); ok && isInvisible(direct) {
		for i := 3; i < len(direct.Pix); i += 4 {
			direct.Pix[i] = 0xff
		}
	}
	return img, err
}

func isInvisible(img *image.NRGBA) bool {
	for i := 3; i < len(img.Pix); i += 4 {
		if img.Pix[i] != 0 {
			return false
		}
	}
	return true
}

// decodeWebP corrects the levels of lossy WebP. It has video's narrow range,
// but is returned in types that mean JPEG's full one, and would look washed out.
func decodeWebP(r io.Reader) (image.Image, error) {
	img, err := webp.Decode(r)
	switch lossy := img.(type) {
	case *image.YCbCr:
		toFullRange(lossy)
	case *image.NYCbCrA:
		toFullRange(&lossy.YCbCr)
	}
	return img, err
}

func toFullRange(img *image.YCbCr) {
	stretch(img.Y, 16, 235)
	stretch(img.Cb, 16, 240)
	stretch(img.Cr, 16, 240)
}

// stretch spreads the samples between low and high over 0 to 255.
func stretch(samples []uint8, low, high float64) {
	var table [256]uint8
	for level := range table {
		table[level] = toByte((float64(level) - low) / (high - low))
	}
	for i, level := range samples {
		samples[i] = table[level]
	}
}

// toByte maps 0..1 to 0..255, and clamps what lies outside.
func toByte(level float64) uint8 {
	return uint8(math.Round(255 * min(max(level, 0), 1)))
}
