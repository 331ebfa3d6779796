package picture

import (
	"bytes"
	"io"
)

const cameraRaw = "camera RAW"

// foreignFormats have no decoder here. They are known so that an error can
// name them.
var foreignFormats = []struct {
	name       string
	signatures signatures
}{
	{"AVIF", signatures{"????ftypavi", "????ftypmif1????avif", "????ftypmif1????????avif"}},
	{"HEIC", signatures{"????ftyphei", "????ftyphev", "????ftypmif1", "????ftypmsf1"}},
	{"JPEG XL", signatures{"\xff\x0a", "\x00\x00\x00\x0cJXL "}},
	{"JPEG 2000", signatures{"\xff\x4f\xff\x51", "\x00\x00\x00\x0cjP  "}},
	{"JPEG XR", signatures{"II\xbc\x01"}},
	{"Photoshop PSD", signatures{"8BPS\x00"}},
	{"GIMP XCF", signatures{"gimp xcf "}},
	{"BigTIFF", signatures{"II+\x00", "MM\x00+"}},
	{"OpenEXR", signatures{"\x76\x2f\x31\x01"}},
	{"QOI", signatures{"qoif\x00"}},
	{"Netpbm", signatures{"P1\n", "P2\n", "P3\n", "P4\n", "P5\n", "P6\n", "P7\n"}},
	{"animated WebP", signatures{"RIFF????WEBPVP8X??????????????ANIM"}},
	{cameraRaw, signatures{
		"II*\x00????CR", "????ftypcrx ", "II????HEAPCCDR", // Canon
		"IIRO", "IIRS", "MMOR", // Olympus
		"IIU\x00", "FUJIFILMCCD-RAW", "FOVb", // Panasonic, Fujifilm, Sigma
	}},
}

// foreignFormat names the format of a picture that cannot be read. For any
// other file it returns "".
func foreignFormat(head []byte, content *io.SectionReader) string {
	for _, format := range foreignFormats {
		if format.signatures.match(head) {
			return format.name
		}
	}
	switch {
	case isSVG(head):
		return "SVG"
	case isRawTIFF(content):
		return cameraRaw
	}
	return ""
}

func isSVG(head []byte) bool {
	text := bytes.ToLower(bytes.TrimLeft(head, "\ufeff \t\r\n"))
	prologue, _, found := bytes.Cut(text, []byte("<svg"))
	return found && text[0] == '<' && !bytes.Contains(prologue, []byte("<html"))
}

// isRawTIFF tells the RAW files that pose as TIFF, such as DNG, NEF and ARW.
// Decoding one would give its thumbnail at best.
func isRawTIFF(content *io.SectionReader) bool {
	const thumbnail, sensorMosaic = 1, 32803
	tags := readTags(content)
	return tags.has(tagDNGVersion) ||
		tags.number(tagPhotometric) == sensorMosaic ||
		tags.has(tagSubDirectories) && tags.number(tagSubfileType) == thumbnail
}
