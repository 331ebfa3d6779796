package kernel

// Spreading a pixel's four bytes over 64 bits lets one multiplication scale them all.
const (
	channels = 0x00ff_00ff_00ff_00ff
	halves   = 0x0040_0040_0040_0040 // Whole/2 in each channel, for rounding
)

func spread(pixel uint32) uint64 { return (uint64(pixel) | uint64(pixel)<<24) & channels }

func gather(c uint64) uint32 { return uint32(c | c>>24) }

// lerp blends spread pixels. Channels borrow from each other in b-a, and pay it back in the sum.
func lerp(a, b uint64, weight uint32) uint64 {
	return (a*Whole + (b-a)*uint64(weight) + halves) / Whole & channels
}

// Lerp blends pixel a towards b by weight, from 0 to Whole.
func Lerp(a, b, weight uint32) uint32 { return gather(lerp(spread(a), spread(b), weight)) }

// Weight is the share of the next texel at a position along a column.
func Weight(pos uint32) uint32 { return pos >> (Fraction - 7) % Whole }

// Over lays one pixel over another, as Set.Over does.
func Over(dst, src, colour, alpha uint32) uint32 {
	a := src >> 24 * alpha >> 8
	tinted := spread(src&0xffffff) * uint64(colour) >> 8 & channels
	behind := spread(dst) * uint64(256-a-a>>7) >> 8 & channels
	return gather(tinted+behind) + a<<24
}
