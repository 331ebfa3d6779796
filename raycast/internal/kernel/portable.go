package kernel

import "slices"

// Go is the set that runs on every processor.
var Go Set = portable{}

// The innermost loops are marked noinline so that their variables all stay in
// registers, and some are unrolled. Together that takes a quarter off a frame.
type portable struct{}

// Mix blends two texels at a time, which saves unpacking them.
func (portable) Mix(dst, a, b []uint32, weight uint32) {
	a, b = a[:len(dst)], b[:len(dst)]
	i := 0
	for ; i < len(dst)-1; i += 2 {
		from, to := uint64(a[i])|uint64(a[i+1])<<32, uint64(b[i])|uint64(b[i+1])<<32
		both := lerp(from&channels, to&channels, weight) | lerp(from>>8&channels, to>>8&channels, weight)<<8
		dst[i], dst[i+1] = uint32(both), uint32(both>>32)
	}
	if i < len(dst) {
		dst[i] = Lerp(a[i], b[i], weight)
	}
}

//go:noinline
func (portable) Stretch(dst, src []uint32, pos, step uint32) {
	next := func() uint32 {
		texel := src[pos>>Fraction]
		pos += step
		return texel
	}
	i := 0
	for ; i <= len(dst)-8; i += 8 {
		d := (*[8]uint32)(dst[i : i+8 : i+8])
		d[0], d[1], d[2], d[3] = next(), next(), next(), next()
		d[4], d[5], d[6], d[7] = next(), next(), next(), next()
	}
	for ; i < len(dst); i++ {
		dst[i] = next()
	}
}

func (portable) StretchSmooth(dst, src []uint32, pos, step uint32) {
	for i := range dst {
		at := int(pos >> Fraction)
		dst[i] = Lerp(src[at], src[at+1], Weight(pos))
		pos += step
	}
}

func (portable) Interpolate(coords *TexCoords, p *Patch, smooth bool) {
	for y, depth := range p.Depths {
		u, v := p.U.Eye+p.U.Ray*depth, p.V.Eye+p.V.Ray*depth
		du, dv := p.U.Turn*(depth>>6), p.V.Turn*(depth>>6)
		indexRow(&coords.Texels, uint(y), u, du, p.Width, v, dv, p.Height)
		if smooth {
			weightRow(&coords.Weights, uint(y), u, du, p.Width, v, dv, p.Height)
		}
	}
}

//go:noinline
func weightRow(weights *[PatchWidth * Lanes]uint32, y uint, u, du, width, v, dv, height uint32) {
	for i := y; i < PatchWidth*Lanes; i, u, v = i+Lanes, u+du, v+dv {
		weights[i] = (u>>16*width)<<7&(127<<16) | (v>>16*height)>>9&127
	}
}

//go:noinline
func indexRow(texels *[PatchWidth * Lanes]uint32, y uint, u, du, width, v, dv, height uint32) {
	stride := height + 2
	next := func() uint32 {
		at := u>>16*width>>16*stride + v>>16*height>>16
		u, v = u+du, v+dv
		return at
	}
	for i := y; i < (PatchWidth-1)*Lanes; i += 2 * Lanes {
		texels[i] = next()
		texels[i+Lanes] = next()
	}
}

func (portable) Fetch(dst []uint32, dstStride int, l *Level, coords *TexCoords, flipped bool) {
	fetch(dst, dstStride, l.inside(), coords, flipped)
}

//go:noinline
func fetch(dst []uint32, dstStride int, t []uint32, coords *TexCoords, flipped bool) {
	for x, to := 0, 0; x < PatchWidth; x, to = x+1, to+dstStride {
		d, at := (*[Lanes]uint32)(dst[to:to+Lanes:to+Lanes]), (*[Lanes]uint32)(coords.Texels[x*Lanes:])
		if flipped {
			d[7], d[6] = t[at[0]], t[at[1]]
			d[5], d[4] = t[at[2]], t[at[3]]
			d[3], d[2] = t[at[4]], t[at[5]]
			d[1], d[0] = t[at[6]], t[at[7]]
		} else {
			d[0], d[1] = t[at[0]], t[at[1]]
			d[2], d[3] = t[at[2]], t[at[3]]
			d[4], d[5] = t[at[4]], t[at[5]]
			d[6], d[7] = t[at[6]], t[at[7]]
		}
	}
}

func (portable) FetchSmooth(dst []uint32, dstStride int, l *Level, coords *TexCoords, flipped bool) {
	for x := range PatchWidth {
		d := (*[Lanes]uint32)(dst[x*dstStride:])
		fetchColumn(d, l.inside(), l.Stride(), (*[Lanes]uint32)(coords.Texels[x*Lanes:]), (*[Lanes]uint32)(coords.Weights[x*Lanes:]))
		if flipped {
			slices.Reverse(d[:])
		}
	}
}

func fetchColumn(dst *[Lanes]uint32, texels []uint32, stride int, at, weights *[Lanes]uint32) {
	for y := range dst {
		i, down := int(at[y]), weights[y]&0xffff
		left := lerp(unpack(texels[i]), unpack(texels[i+1]), down)
		right := lerp(unpack(texels[i+stride]), unpack(texels[i+stride+1]), down)
		dst[y] = pack(lerp(left, right, weights[y]>>16))
	}
}

func (portable) Over(dst, src []uint32, colour, alpha uint32) {
	for i, pixel := range src[:len(dst)] {
		if pixel != 0 {
			dst[i] = Over(dst[i], pixel, colour, alpha)
		}
	}
}

func (portable) Shade(dst []uint32, lights []Light, least Light) {
	const pair = 0xff_0000_00ff // two channels, each with room for a 24-bit product
	for i, light := range lights[:len(dst)] {
		brightness := uint64(max(light, least) >> 16)
		dither := uint64(uint8(light+least)) * 0x100_0000_0100
		c := unpack(dst[i])
		low, high := c&pair*brightness+dither, c>>16&pair*brightness+dither
		dst[i] = pack(low>>16&pair | high&(pair<<16))
	}
}

func (portable) Transpose(dst []uint32, at, dstStride int, src []uint32, srcStride, width, height int) {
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
