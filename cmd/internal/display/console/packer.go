//go:build linux

package console

import (
	"encoding/binary"
	"unsafe"

	"raymaze/raycast"
)

// A packer turns a frame's pixels into a framebuffer's.
type packer struct {
	bytesPerPixel           int
	red, green, blue, alpha fbChannel
	row                     []byte // one in the screen's format, so that video memory is written in one go
}

func newPacker(v fbVariable) packer {
	return packer{
		bytesPerPixel: int(v.bitsPerPixel+7) / 8,
		red:           v.red,
		green:         v.green,
		blue:          v.blue,
		alpha:         v.alpha,
		row:           make([]byte, pixelSize*v.width),
	}
}

// isXRGB reports whether the screen's format is a frame's own.
func (p *packer) isXRGB() bool {
	return p.bytesPerPixel == pixelSize && p.red.offset == 16 && p.blue.offset == 0 && p.alpha.length == 0
}

func (p *packer) is565() bool {
	return p.bytesPerPixel == 2 && p.red == fbChannel{offset: 11, length: 5} && p.green == fbChannel{offset: 5, length: 6}
}

// pack returns the pixels in the screen's format. That is good until the next call.
func (p *packer) pack(pixels []uint32) []byte {
	switch {
	case p.isXRGB():
		return bytesOf(pixels)
	case p.is565():
		words := unsafe.Slice((*uint16)(unsafe.Pointer(&p.row[0])), len(p.row)/2)
		raycast.Pack565(words, pixels)
	default:
		p.packAnyFormat(pixels)
	}
	return p.row[:len(pixels)*p.bytesPerPixel]
}

// packAnyFormat moves each channel to the top of a word, and from there down to its place, where its top bits are kept.
func (p *packer) packAnyFormat(pixels []uint32) {
	redMask, redShift := p.red.place()
	greenMask, greenShift := p.green.place()
	blueMask, blueShift := p.blue.place()
	opaque, _ := p.alpha.place()
	row, size := p.row, p.bytesPerPixel
	for i, pixel := range pixels {
		red := (pixel << 8 >> redShift) & redMask
		green := (pixel << 16 >> greenShift) & greenMask
		blue := (pixel << 24 >> blueShift) & blueMask
		binary.NativeEndian.PutUint32(row[i*size:], red|green|blue|opaque) // the next pixel overwrites any excess
	}
}

// place gives the channel's bits in a pixel, and how far they lie below the top of a word.
func (c fbChannel) place() (mask, shift uint32) {
	mask = (1<<c.length - 1) << c.offset
	shift = (32 - c.length - c.offset) % 32 // told that it is under 32, the compiler need not check each shift
	return mask, shift
}
