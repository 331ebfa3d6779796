package picture

import (
	"bytes"
	"runtime"
	"slices"
)

// A format is a kind of picture file. Those that cannot be read are known so that an error can name them.
type format struct {
	name       string
	signatures signatures
	readHeader func(*file) (header, error) // nil leaves all to the decoder
	inGo       bool                        // whether there is a decoder in Go
	loader     string                      // libvips's name for it, if it is handed over
	module     string                      // the packages with that loader, where libvips may lack it
	plugin     string                      // the packages with libheif's codec for it
}

const heifLoader, heifModule = "heifload", "vips-heif (libheif on Arch)"

var (
	jpegFormat = &format{
		name: "JPEG", signatures: signatures{"\xff\xd8\xff"}, readHeader: readJPEGHeader, inGo: true, loader: "jpegload",
	}
	pngFormat = &format{
		name: "PNG", signatures: signatures{"\x89PNG"}, readHeader: readPNGHeader, inGo: true, loader: "pngload",
	}
	gifFormat = &format{
		name: "GIF", signatures: signatures{"GIF87a", "GIF89a"}, readHeader: readGIFHeader, inGo: true, loader: "gifload",
	}
	webpFormat = &format{
		name: "WebP", signatures: signatures{"RIFF????WEBP"}, readHeader: readWebPHeader, inGo: true, loader: "webpload",
	}
	tiffFormat = &format{
		name: "TIFF", signatures: signatures{"II*\x00", "MM\x00*"}, readHeader: readTIFFHeader, inGo: true, loader: "tiffload",
	}
	// Text can begin with "BM" too, so take in the length of the header.
	bmpFormat = &format{
		name: "BMP", signatures: signatures{"BM?????????????\x00\x00\x00"}, readHeader: readBMPHeader, inGo: true,
	}
	avifFormat = &format{
		name:       "AVIF",
		signatures: signatures{"????ftypavi", "????ftypmif1????avif", "????ftypmif1????????avif"},
		readHeader: readHEIFHeader, loader: heifLoader, module: heifModule,
		plugin: "libheif-plugin-dav1d, in the version of your libheif1",
	}
	heicFormat = &format{
		name:       "HEIC",
		signatures: signatures{"????ftyphei", "????ftyphev", "????ftypmif1", "????ftypmsf1"},
		readHeader: readHEIFHeader, loader: heifLoader, module: heifModule,
		plugin: "libheif-plugin-libde265, in the version of your libheif1 (libheif-freeworld from RPM Fusion on Fedora)",
	}
	jxlFormat = &format{
		name:       "JPEG XL",
		signatures: signatures{"\xff\x0a", "\x00\x00\x00\x0cJXL "},
		readHeader: readJXLHeader, loader: "jxlload", module: "vips-jxl (libjxl on Arch), or libvips-tools 8.14 or later",
	}
	svgFormat = &format{name: "SVG"}
	rawFormat = &format{name: "camera RAW", signatures: signatures{
		"II*\x00????CR", "????ftypcrx ", "II????HEAPCCDR", // Canon
		"IIRO", "IIRS", "MMOR", // Olympus
		"IIU\x00", "FUJIFILMCCD-RAW", "FOVb", // Panasonic, Fujifilm, Sigma
	}}
)

// formats is also the guard on libvips, which would gladly draw a PDF. The first match counts.
var formats = []*format{
	rawFormat, jpegFormat, pngFormat, gifFormat, webpFormat, tiffFormat, bmpFormat, avifFormat, heicFormat, jxlFormat,
	{name: "BigTIFF", signatures: signatures{"II+\x00", "MM\x00+"}, loader: "tiffload"},
	{name: "JPEG 2000", signatures: signatures{"\xff\x4f\xff\x51", "\x00\x00\x00\x0cjP  "}},
	{name: "JPEG XR", signatures: signatures{"II\xbc\x01"}},
	{name: "Photoshop PSD", signatures: signatures{"8BPS\x00"}},
	{name: "GIMP XCF", signatures: signatures{"gimp xcf "}},
	{name: "OpenEXR", signatures: signatures{"\x76\x2f\x31\x01"}},
	{name: "QOI", signatures: signatures{"qoif\x00"}},
	{name: "Netpbm", signatures: signatures{"P1\n", "P2\n", "P3\n", "P4\n", "P5\n", "P6\n", "P7\n"}},
}

func (f *format) isHEIF() bool { return f.loader == heifLoader }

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
	if len(head) < 8 {
		return false
	}
	order := tiffOrder(head)
	start := min(order.Uint32(head[4:]), uint32(len(head)))
	tags := tiffTags(head[start:], order)
	_, isDNG := tags[dngVersionTag]
	return isDNG || tags[subfileTypeTag] == thumbnailSubfile || tags[photometricTag] == sensorMosaic
}
