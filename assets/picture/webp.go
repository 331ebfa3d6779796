package picture

import (
	"image"
	"io"

	"golang.org/x/image/riff"
	"golang.org/x/image/webp"
)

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

// webpMetadata reads the chunks through riff, because imaging's webpmeta loses
// its place after one of odd length.
func webpMetadata(content *io.SectionReader) metadata {
	var found metadata
	_, chunks, err := riff.NewReader(content)
	if err != nil {
		return found
	}
	for {
		id, _, chunk, err := chunks.Next()
		if err != nil {
			return found
		}
		switch string(id[:]) {
		case "ICCP":
			found.profile = readIntact(chunk)
		case "EXIF":
			found.orientation = exifOrientation(readIntact(chunk))
		}
	}
}
