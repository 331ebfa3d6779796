package kernel

import "unsafe"

// The vector kernels transpose blocks of this size, which is a cache line wide.
const blockWidth, blockHeight = 16, 4

// Transpose copies a block of columns into rows: pixel y of column x goes
// from src[x*srcStride+y] to dst[at+y*dstStride+x]. dstStride may be negative.
func (s *Set) Transpose(dst, src []uint32, at, dstStride, srcStride, width, height int) {
	if width < blockWidth || height < blockHeight {
		transpose(dst, src, at, dstStride, srcStride, width, height)
		return
	}
	_, _, _ = dst[at:][width-1], dst[at+(height-1)*dstStride:][width-1], src[(width-1)*srcStride+height-1]
	blocks := func(x, y, width, height int) {
		loop, at := s.transpose, at+y*dstStride+x
		if (int(uintptr(unsafe.Pointer(&dst[at]))/4)|dstStride)%max(s.lanes, 1) == 0 {
			loop = s.transposeStream
		}
		loop(dst, src[x*srcStride+y:], at, dstStride, srcStride, width, height)
	}
	// What is left over at the right and the bottom is whole blocks too, which overlap the rest.
	w, h := width&^(blockWidth-1), height&^(blockHeight-1)
	if blocks(0, 0, w, h); h < height {
		blocks(0, height-blockHeight, w, blockHeight)
	}
	if w < width {
		s.Transpose(dst, src[(width-blockWidth)*srcStride:], at+width-blockWidth, dstStride, srcStride, blockWidth, height)
	}
}

func transpose(dst, src []uint32, at, dstStride, srcStride, width, height int) {
	y := 0
	for ; y <= height-4; y += 4 {
		first := at + y*dstStride
		transposeFour(dst[first:][:width], dst[first+dstStride:], dst[first+2*dstStride:], dst[first+3*dstStride:], src[y:], srcStride)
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
	b, c, d = b[:len(a)], c[:len(a)], d[:len(a)]
	for x, from := 0, 0; x < len(a); x, from = x+1, from+srcStride {
		column := src[from : from+4 : from+4]
		a[x], b[x], c[x], d[x] = column[0], column[1], column[2], column[3]
	}
}

// A Line is a row of samples across columns of pixels, in 16.16 fixed point.
type Line struct{ X, Y, DX, DY int32 }

// Rotate fills dst with the pixels of src along a line. Each sample needs the next column and row
// as well. Meanwhile it asks the cache for what lies that far ahead of dst, which need not be inside it.
func (s *Set) Rotate(dst, src []uint32, stride int, l Line, smooth bool, ahead int, scratch *TexCoords) {
	const most = int32(len(scratch.offsets))
	for ; len(dst) > int(most); dst, l.X, l.Y = dst[most:], l.X+most*l.DX, l.Y+most*l.DY {
		s.Rotate(dst[:most], src, stride, l, smooth, ahead, scratch)
	}
	n := int32(len(dst) - 1)
	if n < 0 {
		return
	}
	x, y := l.X+n*l.DX, l.Y+n*l.DY
	_, _ = src[min(l.X, l.Y, x, y)>>16], src[int(max(l.X, x)/Texel+1)*stride+int(max(l.Y, y)/Texel+1)]
	if s = s.fitting(len(dst)); stride >= 1<<15 { // too far for a 16-bit multiplication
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
		dst[i] = pack(lerp(lerpUnpacking(left[0], right[0], Weight(x)), lerpUnpacking(left[1], right[1], Weight(x)), Weight(y)))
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
	for i, p := range src[:len(dst)] {
		dst[i] = uint16(p>>8&0xf800 | p>>5&0x07e0 | p>>3&0x001f)
	}
}
