package picture

import (
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"slices"
)

// A header is what is read of a file in this process. It spares starting a decoder for
// each of thousands of bad files, so a reader must refuse only what every decoder would.
type header struct {
	size     image.Point
	looksCut bool
	animated bool // JPEG XL only
	heif     heifHeader
}

var (
	errEndsTooSoon = errors.New("it ends too soon")
	errNoHeader    = errors.New("its header cannot be read")
)

var bigEndian, littleEndian = binary.BigEndian, binary.LittleEndian

// sizeOf makes a size that no int overflows with.
func sizeOf[T uint16 | uint32 | uint64](width, height T) image.Point {
	const most = 1 << 30
	return image.Pt(int(min(uint64(width), most)), int(min(uint64(height), most)))
}

// endsWith reports whether the mark is among the last few bytes of the file.
func (f *file) endsWith(mark string) bool {
	const slack = 64
	return bytes.Contains(f.bytesAt(max(f.length-slack, 0), slack), []byte(mark))
}

// JPEG's markers. Each follows a byte 0xff.
const (
	firstFrameMarker, lastFrameMarker = 0xc0, 0xcf
	huffmanMarker, arithmeticMarker   = 0xc4, 0xcc // among the frame markers, but not of them
	firstRestart, lastRestart         = 0xd0, 0xd7
	startOfImage, endOfImage          = 0xd8, 0xd9
	startOfScan                       = 0xda
)

// readJPEGHeader walks the segments as far as the first scan. As libjpeg does, it passes over stray bytes between them.
func readJPEGHeader(f *file) (header, error) {
	const mostSteps = 10_000 // past that, leave it to the decoder
	h := header{looksCut: !f.endsWith("\xff\xd9")}
	offset := int64(2)
	for range mostSteps {
		segment := f.bytesAt(offset, 1024)
		if len(segment) < 9 {
			return h, errEndsTooSoon
		}
		marker := segment[1]
		hasNoLength := marker == 0xff || marker <= 1 || (firstRestart <= marker && marker <= lastRestart)
		endsHeader := marker == startOfScan || marker == startOfImage || marker == endOfImage
		switch {
		case segment[0] != 0xff:
			stray, _, _ := bytes.Cut(segment, []byte{0xff})
			offset += int64(len(stray))
		case hasNoLength:
			offset++
		case marker == startOfScan && h.size != image.Point{}:
			return h, nil
		case endsHeader || marker < firstFrameMarker:
			return h, errNoHeader
		default:
			if marker <= lastFrameMarker && marker != huffmanMarker && marker != arithmeticMarker {
				h.size = sizeOf(bigEndian.Uint16(segment[7:]), bigEndian.Uint16(segment[5:]))
			}
			offset += 2 + int64(bigEndian.Uint16(segment[2:]))
		}
	}
	return h, nil
}

func readPNGHeader(f *file) (header, error) {
	head := f.bytesAt(0, 24)
	if len(head) < 24 {
		return header{}, errEndsTooSoon
	}
	if string(head[12:16]) != "IHDR" {
		return header{}, errNoHeader
	}
	return header{size: sizeOf(bigEndian.Uint32(head[16:]), bigEndian.Uint32(head[20:])), looksCut: !f.endsWith("IEND")}, nil
}

func readGIFHeader(f *file) (header, error) {
	head := f.bytesAt(0, 10)
	if len(head) < 10 {
		return header{}, errEndsTooSoon
	}
	size := sizeOf(littleEndian.Uint16(head[6:]), littleEndian.Uint16(head[8:]))
	return header{size: size, looksCut: !f.endsWith("\x00;")}, nil
}

func readWebPHeader(f *file) (header, error) {
	const low14, low24 = 1<<14 - 1, 1<<24 - 1
	if f.length < 25 {
		return header{}, errEndsTooSoon
	}
	var head [32]byte
	copy(head[:], f.bytesAt(0, len(head)))
	word := func(at int) uint32 { return littleEndian.Uint32(head[at:]) }
	h := header{looksCut: int64(word(4)) > f.length}
	switch string(head[12:16]) {
	case "VP8 ":
		h.size = sizeOf(word(26)&low14, word(28)&low14)
	case "VP8L":
		h.size = sizeOf(word(21)&low14+1, word(21)>>14&low14+1)
	case "VP8X":
		h.size = sizeOf(word(24)&low24+1, word(27)&low24+1)
	}
	return h, nil
}

func readBMPHeader(f *file) (header, error) {
	const os2HeaderLength = 12
	head := f.bytesAt(0, 26)
	if len(head) < 26 {
		return header{}, errEndsTooSoon
	}
	h := header{looksCut: int64(littleEndian.Uint32(head[2:])) > f.length}
	if head[14] == os2HeaderLength {
		h.size = sizeOf(littleEndian.Uint16(head[18:]), littleEndian.Uint16(head[20:]))
		return h, nil
	}
	height := int32(littleEndian.Uint32(head[22:])) // negative for rows from the top down
	h.size = sizeOf(littleEndian.Uint32(head[18:]), uint32(max(height, -height)))
	return h, nil
}

// TIFF's tags, and values of them.
const (
	subfileTypeTag, thumbnailSubfile = 254, 1
	widthTag, heightTag              = 256, 257
	photometricTag, sensorMosaic     = 262, 32803
	dngVersionTag                    = 50706
)

// tiffOrder returns the byte order of the TIFF that begins with head.
func tiffOrder(head []byte) binary.ByteOrder {
	if head[0] == 'M' {
		return bigEndian
	}
	return littleEndian
}

// tiffTags returns the first value of each tag in a directory, for those whose values are whole numbers.
func tiffTags(directory []byte, order binary.ByteOrder) map[uint16]uint32 {
	const entryLength, typeShort = 12, 3
	if len(directory) < 2 {
		return nil
	}
	tags := map[uint16]uint32{}
	count := min(int(order.Uint16(directory)), (len(directory)-2)/entryLength)
	for entry := range slices.Chunk(directory[2:][:count*entryLength], entryLength) {
		value := order.Uint32(entry[8:])
		if order.Uint16(entry[2:]) == typeShort {
			value = uint32(order.Uint16(entry[8:]))
		}
		tags[order.Uint16(entry)] = value
	}
	return tags
}

func readTIFFHeader(f *file) (header, error) {
	head := f.bytesAt(0, 8)
	if len(head) < 8 {
		return header{}, errEndsTooSoon
	}
	order := tiffOrder(head)
	tags := tiffTags(f.bytesAt(int64(order.Uint32(head[4:])), headLength), order)
	if len(tags) == 0 {
		return header{}, errEndsTooSoon
	}
	return header{size: sizeOf(tags[widthTag], tags[heightTag])}, nil
}
