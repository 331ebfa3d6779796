package kernel

// WeightOne is 1 as a blend's weight: the blend then gives just its second input.
const WeightOne = 128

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

// Lerp blends pixel a towards b by weight, from 0 to WeightOne.
func Lerp(a, b, weight uint32) uint32 { return pack(lerpUnpacking(a, b, weight)) }

// Weight is the share of the next texel at a position along a column.
func Weight(pos uint32) uint32 { return pos / (Texel / WeightOne) % WeightOne }

// Over lays one pixel over another, as Set.Over does.
func Over(dst, src, colour, alpha uint32) uint32 {
	a := src >> 24 * alpha >> 8
	tinted := unpack(src&0xffffff) * uint64(colour) >> 8 & channels
	behind := unpack(dst) * uint64(256-a-a>>7) >> 8 & channels
	return pack(tinted+behind) + a<<24
}
