package picture

import (
	"bytes"
	"encoding/binary"
	"runtime"
	"slices"
)

// A format is a kind of picture file. Those that cannot be read are known so that an error can name them.
type format struct {
	name       string
	signatures signatures
	loader     string // libvips's name for it, if it is handed over
	inGo       bool   // whether there is a decoder in Go
}

var (
	jpegFormat = &format{"JPEG", signatures{"\xff\xd8\xff"}, "jpegload", true}
	webpFormat = &format{"WebP", signatures{"RIFF????WEBP"}, "webpload", true}
	tiffFormat = &format{"TIFF", signatures{"II*\x00", "MM\x00*"}, "tiffload", true}
	// Text can begin with "BM" too, so take in the length of the header.
	bmpFormat = &format{"BMP", signatures{"BM?????????????\x00\x00\x00"}, "", true}
	svgFormat = &format{name: "SVG"}
	rawFormat = &format{name: "camera RAW", signatures: signatures{
		"II*\x00????CR", "????ftypcrx ", "II????HEAPCCDR", // Canon
		"IIRO", "IIRS", "MMOR", // Olympus
		"IIU\x00", "FUJIFILMCCD-RAW", "FOVb", // Panasonic, Fujifilm, Sigma
	}}
)

// formats is also the guard on libvips, which would gladly draw a PDF. The first match counts.
var formats = []*format{
	rawFormat, jpegFormat, webpFormat, tiffFormat, bmpFormat,
	{"PNG", signatures{"\x89PNG"}, "pngload", true},
	{"GIF", signatures{"GIF87a", "GIF89a"}, "gifload", true},
	{"AVIF", signatures{"????ftypavi", "????ftypmif1????avif", "????ftypmif1????????avif"}, "heifload", false},
	{"HEIC", signatures{"????ftyphei", "????ftyphev", "????ftypmif1", "????ftypmsf1"}, "heifload", false},
	{"JPEG XL", signatures{"\xff\x0a", "\x00\x00\x00\x0cJXL "}, "jxlload", false},
	{"BigTIFF", signatures{"II+\x00", "MM\x00+"}, "tiffload", false},
	{name: "JPEG 2000", signatures: signatures{"\xff\x4f\xff\x51", "\x00\x00\x00\x0cjP  "}},
	{name: "JPEG XR", signatures: signatures{"II\xbc\x01"}},
	{name: "Photoshop PSD", signatures: signatures{"8BPS\x00"}},
	{name: "GIMP XCF", signatures: signatures{"gimp xcf "}},
	{name: "OpenEXR", signatures: signatures{"\x76\x2f\x31\x01"}},
	{name: "QOI", signatures: signatures{"qoif\x00"}},
	{name: "Netpbm", signatures: signatures{"P1\n", "P2\n", "P3\n", "P4\n", "P5\n", "P6\n", "P7\n"}},
}

// usesVips is false where libvips is not to be had from the system. Tests change it.
var usesVips = runtime.GOOS != "windows"

func (f *format) needsVips() bool { return usesVips && f.loader != "" }

func (f *format) readable() bool { return f.inGo || f.needsVips() }

// headLength is how many bytes of a file are enough to tell its format.
const headLength = 4096

// formatOf returns the format of the file that begins with head, or nil.
func formatOf(head []byte) *format {
	i := slices.IndexFunc(formats, func(f *format) bool { return f.signatures.match(head) })
	switch {
	case i < 0 && isSVG(head):
		return svgFormat
	case i < 0:
		return nil
	case formats[i] == tiffFormat && isRaw(head):
		return rawFormat
	}
	return formats[i]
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

func isSVG(head []byte) bool {
	text := bytes.ToLower(bytes.TrimLeft(head, "\ufeff \t\r\n"))
	prologue, _, found := bytes.Cut(text, []byte("<svg"))
	return found && text[0] == '<' && !bytes.Contains(prologue, []byte("<html"))
}

// isRaw tells the RAW files that pose as TIFF, such as DNG, NEF and ARW. Their
// first directory, which is all that a decoder reads, is a thumbnail or the sensor's mosaic.
func isRaw(head []byte) bool {
	const subfileType, photometric, dngVersion, thumbnail, mosaic, entryLength = 254, 262, 50706, 1, 32803, 12
	var order binary.ByteOrder = binary.LittleEndian
	if head[0] == 'M' {
		order = binary.BigEndian
	}
	if len(head) < 8 || int64(order.Uint32(head[4:]))+2 > int64(len(head)) {
		return false
	}
	directory := head[order.Uint32(head[4:]):]
	count := min(int(order.Uint16(directory)), (len(directory)-2)/entryLength)
	for entry := range slices.Chunk(directory[2:][:count*entryLength], entryLength) {
		tag, value := order.Uint16(entry), order.Uint16(entry[8:])|order.Uint16(entry[10:]) // a short, or a small long
		if tag == dngVersion || (tag == subfileType && value == thumbnail) || (tag == photometric && value == mosaic) {
			return true
		}
	}
	return false
}
