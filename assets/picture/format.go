package picture

import (
	"image"
	"image/gif"
	"image/png"
	"io"
	"slices"

	"github.com/jsummers/gobmp"
	"github.com/kovidgoyal/imaging/jpeg"
	"github.com/kovidgoyal/imaging/prism/meta/jpegmeta"
	"github.com/kovidgoyal/imaging/prism/meta/pngmeta"
	"golang.org/x/image/tiff"
	"golang.org/x/image/webp"
)

// A format is a kind of file that can be read, and the library calls that do it.
type format struct {
	name         string
	signatures   signatures
	decodeConfig func(io.Reader) (image.Config, error)
	decode       func(io.Reader) (image.Image, error)
	metadata     func(*io.SectionReader) metadata
}

// formats stands in for the registry of package image, where the order of
// imports, anywhere in the program, would decide which BMP decoder is used.
var formats = []format{
	{"PNG", signatures{"\x89PNG"}, png.DecodeConfig, png.Decode, embedded(pngmeta.ExtractMetadata)},
	{"JPEG", signatures{"\xff\xd8\xff"}, jpeg.DecodeConfig, jpeg.Decode, embedded(jpegmeta.ExtractMetadata)},
	{"GIF", signatures{"GIF87a", "GIF89a"}, gif.DecodeConfig, gif.Decode, noMetadata},
	{"WebP", signatures{"RIFF????WEBP"}, webp.DecodeConfig, decodeWebP, webpMetadata},
	{"TIFF", tiffSignatures, tiff.DecodeConfig, tiff.Decode, tiffMetadata},
	// Text can begin with "BM" too, so take in the length of the header.
	{"BMP", signatures{"BM?????????????\x00\x00\x00"}, gobmp.DecodeConfig, decodeBMP, noMetadata},
}

// ReadableNames lists the formats, for messages.
const ReadableNames = "PNG, JPEG, GIF, WebP, TIFF or BMP"

// headLength is how many bytes of a file are enough to tell its format.
const headLength = 1024

// readableFormat returns the format of the file that begins with head, or nil.
func readableFormat(head []byte) *format {
	for i := range formats {
		if formats[i].signatures.match(head) {
			return &formats[i]
		}
	}
	return nil
}

// signatures are the ways in which a format's files begin. A '?' is any byte.
type signatures []string

func (s signatures) match(head []byte) bool {
	return slices.ContainsFunc(s, func(signature string) bool {
		for i, want := range []byte(signature) {
			if i >= len(head) || (want != '?' && want != head[i]) {
				return false
			}
		}
		return true
	})
}
