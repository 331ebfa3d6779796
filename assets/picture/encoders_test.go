package picture_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// The encoders here write what ImageMagick will not.

var little, big = binary.LittleEndian, binary.BigEndian

// pack joins strings and fixed-size values.
func pack(order binary.ByteOrder, values ...any) (data []byte) {
	for _, value := range values {
		if text, ok := value.(string); ok {
			value = []byte(text)
		}
		var err error
		data, err = binary.Append(data, order, value)
		if err != nil {
			panic(err)
		}
	}
	return data
}

// bmp returns a Windows bitmap. The header is extended by extra, and followed
// by table.
func bmp(width, height int32, bits uint16, compression uint32, extra, table, pixels []byte) []byte {
	header := 40 + uint32(len(extra))
	start := 14 + header + uint32(len(table))
	return pack(little, "BM", start+uint32(len(pixels)), uint32(0), start,
		header, width, height, uint16(1), bits, compression, [5]uint32{}, extra, table, pixels)
}

// bmpRLE returns the card with run-length coding, at 4 or 8 bits a pixel.
func bmpRLE(bits uint16) []byte {
	palette := make([]byte, 4<<bits)
	for i, c := range card {
		copy(palette[4*i:], []byte{c.B, c.G, c.R})
	}
	compression, spread := uint32(1), 0x01
	if bits == 4 {
		compression, spread = 2, 0x11
	}
	var runs []byte
	for y := cardHeight - 1; y >= 0; y-- {
		left := quarterAt(0, y)
		runs = append(runs, cardWidth/2, byte(left*spread), cardWidth/2, byte((left+1)*spread), 0, 0)
	}
	return bmp(cardWidth, cardHeight, bits, compression, nil, palette, append(runs, 0, 1))
}

// bmp32 returns the card from the top down, with the same alpha all over.
// Only a V4 header says that the fourth byte is alpha.
func bmp32(alpha uint8, v4 bool) []byte {
	pixels := card.image().Pix
	for pixel := range slices.Chunk(pixels, 4) {
		pixel[0], pixel[2] = pixel[2], pixel[0]
		pixel[3] = alpha
	}
	if !v4 {
		return bmp(cardWidth, -cardHeight, 32, 0, nil, nil, pixels)
	}
	masks := pack(little, [17]uint32{0xff0000, 0xff00, 0xff, 0xff000000})
	return bmp(cardWidth, -cardHeight, 32, 3, masks, nil, pixels)
}

type tag struct {
	Number, Type uint16
	Count        uint32
	Value        [2]uint16
}

func shortTag(number, value uint16) tag { return tag{number, 3, 1, [2]uint16{value}} }

// tiffTags returns the start of a TIFF file, which is also what EXIF data is.
func tiffTags(order binary.ByteOrder, tags ...tag) []byte {
	mark := "II"
	if order == big {
		mark = "MM"
	}
	return pack(order, mark, uint16(42), uint32(8), uint16(len(tags)), tags, uint32(0))
}

// withSegment returns a JPEG with one more application segment.
func withSegment(jpeg []byte, marker uint16, label string, data []byte) []byte {
	return pack(big, jpeg[:2], marker, uint16(2+len(label)+len(data)), label, data, jpeg[2:])
}

func withEXIF(jpeg, exif []byte) []byte {
	return withSegment(jpeg, 0xffe1, "Exif\x00\x00", exif)
}

func withProfile(jpeg, profile []byte) []byte {
	return withSegment(jpeg, 0xffe2, "ICC_PROFILE\x00\x01\x01", profile)
}

// withChunk returns a PNG with one more chunk after its header.
func withChunk(png []byte, name string, data []byte) []byte {
	const headerEnd = 33
	chunk := pack(big, name, data)
	return pack(big, png[:headerEnd], uint32(len(data)), chunk, crc32.ChecksumIEEE(chunk), png[headerEnd:])
}

// webpWithEXIF returns a WebP of the card with EXIF data at the end, after a
// chunk of odd length.
func webpWithEXIF(webp, exif []byte) []byte {
	const hasEXIF = 1 << 3
	body := pack(little, "WEBP", "VP8X", uint32(10), uint32(hasEXIF), []byte{cardWidth - 1, 0, 0, cardHeight - 1, 0, 0},
		webp[12:], "XMP ", uint32(1), " \x00", "EXIF", uint32(len(exif)), exif)
	return pack(little, "RIFF", uint32(len(body)), body)
}

type profileTag struct {
	name string
	data []byte
}

// iccProfile returns a profile that converts one colour space to another.
func iccProfile(from, to string, tags ...profileTag) []byte {
	var index, data []byte
	start := 132 + 12*len(tags)
	for _, tag := range tags {
		index = pack(big, index, tag.name, uint32(start+len(data)), uint32(len(tag.data)))
		data = append(data, tag.data...)
	}
	return pack(big, uint32(start+len(data)), uint32(0), uint32(0x02100000), "mntr", from, to, [12]byte{},
		"acsp", [28]byte{}, xyz(0.9642, 1, 0.8249)[8:], [48]byte{}, uint32(len(tags)), index, data)
}

func xyz(x, y, z float64) []byte {
	return pack(big, "XYZ ", uint32(0), uint32(x*65536+0.5), uint32(y*65536+0.5), uint32(z*65536+0.5))
}

var linearCurve = pack(big, "curv", uint32(0), uint32(1), uint16(0x100), uint16(0))

// swappedProfile is linear sRGB with red and green exchanged.
var swappedProfile = iccProfile("RGB ", "XYZ ",
	profileTag{"gXYZ", xyz(0.4361, 0.2225, 0.0139)},
	profileTag{"rXYZ", xyz(0.3851, 0.7169, 0.0971)},
	profileTag{"bXYZ", xyz(0.1431, 0.0606, 0.7141)},
	profileTag{"rTRC", linearCurve}, profileTag{"gTRC", linearCurve}, profileTag{"bTRC", linearCurve})

var linearGreyProfile = iccProfile("GRAY", "XYZ ", profileTag{"kTRC", linearCurve})

// blackInkProfile is for a press on which only the black ink shows.
func blackInkProfile() []byte {
	var ramp, corners []byte
	for level := range 256 {
		ramp = append(ramp, byte(level))
	}
	for range 8 {
		corners = append(corners, 255, 128, 128, 0, 128, 128)
	}
	identity := [9]uint32{0: 1 << 16, 4: 1 << 16, 8: 1 << 16}
	table := pack(big, "mft1", uint32(0), []byte{4, 3, 2, 0}, identity, slices.Repeat(ramp, 4), corners, slices.Repeat(ramp, 3))
	return iccProfile("CMYK", "Lab ", profileTag{"A2B0", table}, profileTag{"A2B1", table})
}

// onItsSide says of a JPEG that it is stored turned left. gap follows the EXIF segment.
func onItsSide(jpeg []byte, gap string) []byte {
	return withEXIF(pack(big, jpeg[:2], gap, jpeg[2:]), tiffTags(big, shortTag(orientationTag, 6)))
}

// resized changes the size that a JPEG claims, in its frame header of that kind.
func resized(jpeg []byte, marker byte, width, height uint16) []byte {
	at := bytes.Index(jpeg, []byte{0xff, marker}) + 5
	return pack(big, jpeg[:at], height, width, jpeg[at+4:])
}
