package kernel

const (
	// Opaque is the alpha of a pixel that hides all behind it.
	Opaque = 0xff << 24
	// WeightOne is 1 as a blend's weight: the blend then gives just its second input.
	WeightOne = 128
	// FactorOne is 1 as a factor of Over.
	FactorOne = 256
	// Texel is 1 as a position along a column of texels, which is in 16.16 fixed point.
	Texel = 1 << 16
)

// SWAR: with a pixel's four bytes unpacked to 16 bits each, one 64-bit multiplication scales them all.
const (
	channels = 0x00ff_00ff_00ff_00ff
	halves   = 0x0040_0040_0040_0040 // WeightOne/2 in each channel, for rounding
)

func unpack(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & channels }

func pack(c uint64) uint32 { return uint32(c | c>>24) }

// lerp blends unpacked pixels. A borrow between channels in b-a cancels in the sum, which is never negative.
func lerp(a, b uint64, weight uint32) uint64 {
	return (a*WeightOne + (b-a)*uint64(weight) + halves) / WeightOne & channels
}

func lerpUnpacking(a, b, weight uint32) uint64 { return lerp(unpack(a), unpack(b), weight) }

// two joins two pixels in a word. Its even bytes, and its odd ones, are then unpacked by a mask alone.
func two(pixels []uint32) uint64 {
	_ = pixels[1]
	return uint64(pixels[0]) | uint64(pixels[1])<<32
}

// Lerp blends pixel a towards b by weight, from 0 to WeightOne.
func Lerp(a, b, weight uint32) uint32 { return pack(lerpUnpacking(a, b, weight)) }

// Blend is Lerp by a share from 0 to 1.
func Blend(a, b uint32, share float64) uint32 { return Lerp(a, b, uint32(share*WeightOne+0.5)) }

// Weight is the share of the next texel at a position along a column.
func Weight(pos uint32) uint32 { return pos / (Texel / WeightOne) % WeightOne }

// MixWeight turns any share into a weight that Set.Mix accepts.
func MixWeight(share float64) uint32 {
	if share >= 1 {
		return WeightOne - 1
	}
	if share > 0 {
		return uint32(share * WeightOne)
	}
	return 0
}

// Over lays one pixel over another, as Set.Over does.
func Over(dst, src, colour, alpha uint32) uint32 {
	opacity := (src >> 24) * alpha / FactorOne
	through := FactorOne - opacity - opacity>>7 // the last term makes 255 hide all
	tinted := (unpack(src&^Opaque) * uint64(colour) / FactorOne) & channels
	behind := (unpack(dst) * uint64(through) / FactorOne) & channels
	return pack(tinted+behind) + opacity<<24
}
