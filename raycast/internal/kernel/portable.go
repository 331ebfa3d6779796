package kernel

// Go is the set that runs on every processor.
var Go Set = portable{}

type portable struct{}

func (portable) Mix(dst, a, b []uint32, weight uint32) {
	a, b = a[:len(dst)], b[:len(dst)]
	for i := range dst {
		dst[i] = Lerp(a[i], b[i], weight)
	}
}

func (portable) Stretch(dst, src []uint32, pos, step uint32) {
	for i := range dst {
		dst[i] = src[pos>>Fraction]
		pos += step
	}
}

func (portable) StretchSmooth(dst, src []uint32, pos, step uint32) {
	for i := range dst {
		at := int(pos >> Fraction)
		dst[i] = Lerp(src[at], src[at+1], Weight(pos))
		pos += step
	}
}

// position turns a share of a texture, in 2^32nds, into a position along a side of that size.
func position(share, size uint32) uint32 { return share >> (32 - Fraction) * size }

func (portable) Plane(dst []uint32, p *Patch) {
	width, height, stride := uint32(p.Width), uint32(p.Height), uint32(p.Stride())
	texels, depths := p.Texels[stride+1:], p.Depths
	for x, ray := range p.Rays {
		column := dst[x*p.DstStride:][:len(depths)]
		for y, depth := range depths {
			u, v := position(p.EyeU+ray.U*depth, width), position(p.EyeV+ray.V*depth, height)
			column[y] = texels[u>>Fraction*stride+v>>Fraction]
		}
	}
}

func (portable) PlaneSmooth(dst []uint32, p *Patch) {
	const half = 1 << (Fraction - 1) // on by the border, and back to a texel's centre
	width, height, stride := uint32(p.Width), uint32(p.Height), p.Stride()
	texels, depths := p.Texels, p.Depths
	for x, ray := range p.Rays {
		column := dst[x*p.DstStride:][:len(depths)]
		for y, depth := range depths {
			u, v := position(p.EyeU+ray.U*depth, width)+half, position(p.EyeV+ray.V*depth, height)+half
			at := int(u>>Fraction)*stride + int(v>>Fraction)
			left := lerp(spread(texels[at]), spread(texels[at+1]), Weight(v))
			right := lerp(spread(texels[at+stride]), spread(texels[at+stride+1]), Weight(v))
			column[y] = gather(lerp(left, right, Weight(u)))
		}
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
		c := spread(dst[i])
		low, high := c&pair*brightness+dither, c>>16&pair*brightness+dither
		dst[i] = gather(low>>16&pair | high&(pair<<16))
	}
}

func (portable) Transpose(dst []uint32, at, dstStride int, src []uint32, srcStride, width, height int) {
	for y := range height {
		row, from := dst[at+y*dstStride:][:width], y
		for x := range row {
			row[x] = src[from]
			from += srcStride
		}
	}
}
