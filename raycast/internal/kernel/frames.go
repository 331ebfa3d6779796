package kernel

import (
	"math"
	"unsafe"
)

// The vector kernels transpose blocks of this size, which is a cache line wide.
const blockWidth, blockHeight = 16, 4

// Transpose copies a block of columns into rows: pixel y of column x goes from
// src[x*srcStride+y] to dst[at+y*dstStride+x*pitch]. dstStride may be negative.
//
// The pitch is 1, 2 or 4, and the width is that of dst. The pixels between two columns
// are blended from them, so src must have one on each side of every such pixel.
func (s *Set) Transpose(dst, src []uint32, at, dstStride, srcStride, width, height, pitch int) {
	if width < blockWidth || height < blockHeight {
		Sets[0].transposer(pitch, false)(dst, src, at, dstStride, srcStride, width, height)
		return
	}
	// The loops check no bounds, so the farthest pixels are checked here.
	_ = dst[at:][width-1]
	_ = dst[at+(height-1)*dstStride:][width-1]
	_ = src[(width+pitch-2)/pitch*srcStride+height-1]
	blocks := func(top, width, height int) {
		first := at + top*dstStride
		s.transposer(pitch, s.aligned(&dst[first], dstStride))(dst, src[top:], first, dstStride, srcStride, width, height)
	}
	// What is left over at the bottom is whole blocks too, which overlap the rest.
	wholeWidth, wholeHeight := width-width%blockWidth, height-height%blockHeight
	blocks(0, wholeWidth, wholeHeight)
	if wholeHeight < height {
		blocks(height-blockHeight, wholeWidth, blockHeight)
	}
	if wholeWidth < width { // and so at the right, as far as that starts on a column of the source
		left := (width - blockWidth) / pitch * pitch
		s.Transpose(dst, src[left/pitch*srcStride:], at+left, dstStride, srcStride, blockWidth, height, pitch)
		left += blockWidth
		if left < width {
			s.Transpose(dst, src[left/pitch*srcStride:], at+left, dstStride, srcStride, width-left, height, pitch)
		}
	}
}

func (s *Set) transposer(pitch int, stream bool) transposeLoop {
	cached, streaming := s.transpose, s.transposeStream
	switch pitch {
	case 2:
		cached, streaming = s.widen2, s.widen2Stream
	case 4:
		cached, streaming = s.widen4, s.widen4Stream
	}
	if stream {
		return streaming
	}
	return cached
}

// aligned reports whether every row starts on a multiple of the vector's size, as a streaming store needs.
func (s *Set) aligned(first *uint32, stride int) bool {
	lanes := max(s.lanes, 1)
	address := uintptr(unsafe.Pointer(first))
	return address%uintptr(lanes*pixelBytes) == 0 && stride%lanes == 0
}

func transpose(dst, src []uint32, at, dstStride, srcStride, width, height int) {
	y := 0
	for ; y <= height-4; y += 4 {
		row := func(i int) []uint32 { return dst[at+(y+i)*dstStride:] }
		transposeFour(row(0)[:width], row(1), row(2), row(3), src[y:], srcStride)
	}
	for ; y < height; y++ {
		for x := range width {
			dst[at+y*dstStride+x] = src[x*srcStride+y]
		}
	}
}

// transposeFour fills four rows at once, for one bounds check to every four pixels.
//
//go:noinline
func transposeFour(a, b, c, d, src []uint32, srcStride int) {
	b = b[:len(a)]
	c = c[:len(a)]
	d = d[:len(a)]
	from := 0
	for x := range a {
		column := src[from : from+4 : from+4]
		a[x], b[x] = column[0], column[1]
		c[x], d[x] = column[2], column[3]
		from += srcStride
	}
}

func widen2(dst, src []uint32, at, dstStride, srcStride, width, height int) {
	for y := range height {
		row, from := dst[at+y*dstStride:][:width], y
		left := src[from]
		for ; len(row) >= 2; row = row[2:] {
			from += srcStride
			right := src[from]
			row[0], row[1] = left, mean(left, right)
			left = right
		}
		if len(row) > 0 {
			row[0] = left
		}
	}
}

func widen4(dst, src []uint32, at, dstStride, srcStride, width, height int) {
	for y := range height {
		row, from := dst[at+y*dstStride:][:width], y
		left := src[from]
		for ; len(row) >= 4; row = row[4:] {
			from += srcStride
			right := src[from]
			middle := mean(left, right)
			row[0], row[1] = left, mean(left, middle)
			row[2], row[3] = middle, mean(middle, right)
			left = right
		}
		if len(row) > 0 {
			row[0] = left
		}
		if len(row) > 1 {
			middle := mean(left, src[from+srcStride])
			copy(row[1:], []uint32{mean(left, middle), middle})
		}
	}
}

// A Line is a row of samples across columns of pixels, in 16.16 fixed point.
type Line struct{ X, Y, DX, DY int32 }

// Rotate fills dst with the pixels of src along a line. Each sample needs the next column and row
// as well. Meanwhile it asks the cache for what lies that far ahead of dst, which need not be inside it.
func (s *Set) Rotate(dst, src []uint32, stride int, l Line, smooth bool, ahead int, scratch *TexCoords) {
	const most = int32(len(scratch.offsets))
	for len(dst) > int(most) {
		s.Rotate(dst[:most], src, stride, l, smooth, ahead, scratch)
		dst = dst[most:]
		l.X += most * l.DX
		l.Y += most * l.DY
	}
	n := int32(len(dst) - 1)
	if n < 0 {
		return
	}
	// The loops check no bounds, so the line is checked here: it is nowhere negative, and its farthest corner is in src.
	lastX, lastY := l.X+n*l.DX, l.Y+n*l.DY
	_ = src[min(l.X, l.Y, lastX, lastY)>>16]
	_ = src[int(max(l.X, lastX)/Texel+1)*stride+int(max(l.Y, lastY)/Texel+1)]
	s = s.fitting(len(dst))
	if stride > math.MaxInt16 { // too far for a 16-bit multiplication
		s = Sets[0]
	}
	loop := s.rotate
	if smooth {
		loop = s.rotateSmooth
	}
	loop(dst, src, stride, ahead, scratch, uint32(l.X), uint32(l.Y), uint32(l.DX), uint32(l.DY))
}

func rotate(dst, src []uint32, stride, _ int, _ *TexCoords, x, y, dx, dy uint32) {
	for i := range dst {
		dst[i] = src[int(x/Texel)*stride+int(y/Texel)]
		x, y = x+dx, y+dy
	}
}

func rotateSmooth(dst, src []uint32, stride, _ int, _ *TexCoords, x, y, dx, dy uint32) {
	for i := range dst {
		at := int(x/Texel)*stride + int(y/Texel)
		left, right := src[at:][:2], src[at+stride:][:2]
		top := lerpUnpacking(left[0], right[0], Weight(x))
		bottom := lerpUnpacking(left[1], right[1], Weight(x))
		dst[i] = pack(lerp(top, bottom, Weight(y)))
		x, y = x+dx, y+dy
	}
}

// Pack565 narrows pixels to 16 bits.
func (s *Set) Pack565(dst []uint16, src []uint32) {
	s.fitting(len(dst)/2).pack565(dst, src[:len(dst)])
	if last := len(dst) - 1; last%2 == 0 { // the vectors take them in twos
		pack565(dst[last:], src[last:])
	}
}

func pack565(dst []uint16, src []uint32) {
	const (
		red   = 0xf800
		green = 0x07e0
		blue  = 0x001f
	)
	for i, p := range src[:len(dst)] {
		dst[i] = uint16((p>>8)&red | (p>>5)&green | (p>>3)&blue)
	}
}
