package kernel

// A Light is a brightness in its top 16 bits and a dither threshold in its bottom 8.
type Light uint32

// NewLight packs a brightness from 0 to 1 with a dither threshold.
func NewLight(brightness float64, dither uint8) Light {
	return Light(brightness*0xffff)<<16 | Light(dither)
}

// Shade darkens each pixel by its Light, or by least where that is brighter.
// The dither of least is added to that of every pixel.
func (s *Set) Shade(dst []uint32, lights []Light, least Light) {
	s.fitting(len(dst)).shade(dst, lights[:len(dst)], uint32(least))
}

func shade(dst []uint32, lights []Light, least uint32) {
	const pair = 0xff_0000_00ff    // two channels, each with room for a 24-bit product
	const toBoth = 0x100_0000_0100 // puts a byte just below the top one of each product
	for i, light := range lights[:len(dst)] {
		brightness := uint64(max(uint32(light), least) >> 16)
		dither := uint64(uint8(uint32(light)+least)) * toBoth
		c := unpack(dst[i])
		low := (c&pair)*brightness + dither
		high := ((c>>16)&pair)*brightness + dither
		dst[i] = pack((low>>16)&pair | high&(pair<<16))
	}
}

// Illuminate multiplies each opaque pixel by its colour in light, and adds its own colour of fog and
// one that all share. No channel of the light and the two fogs may add up to over 256.
func (s *Set) Illuminate(dst, light, fogs []uint32, fog uint32) {
	s.fitting(len(dst)).illuminate(dst, light[:len(dst)], fogs[:len(dst)], fog)
}

func illuminate(dst, light, fogs []uint32, fog uint32) {
	for i, colour := range light[:len(dst)] {
		dst[i] = modulate(dst[i], colour) + fogs[i] + fog
	}
}

// IlluminateLayer is Illuminate for translucent pixels, which take as much of the fog as they
// are opaque. Light and fog may add up to 255, and the fog must have no alpha.
func (s *Set) IlluminateLayer(dst, light []uint32, fog uint32) {
	s.fitting(len(dst)).illuminateLayer(dst, light[:len(dst)], fog)
}

func illuminateLayer(dst, light []uint32, fog uint32) {
	for i, colour := range light[:len(dst)] {
		alphas := (dst[i] >> 24) * 0x01010101
		dst[i] = modulate(dst[i], colour|Opaque) + modulate(alphas, fog)
	}
}

// modulate multiplies two colours, and rounds down. A byte times 257 is its share of 16 bits.
func modulate(a, b uint32) uint32 {
	channel := func(shift int) uint32 {
		x, y := (a>>shift)&0xff, (b>>shift)&0xff
		return (x * 257 * y) >> 16 << shift
	}
	return channel(0) | channel(8) | channel(16) | channel(24)
}

// Reflect blends src into dst back to front. Its share is the square of a 0.32 fraction
// that starts at strength, and goes down by fade with each pixel. It must not go below 0.
func (s *Set) Reflect(dst, src []uint32, strength, fade uint32) {
	s.fitting(len(dst)).reflect(dst, src[:len(dst)], strength, -fade)
}

func reflect(dst, src []uint32, pos, step uint32) {
	for i := range dst {
		squared := (pos >> 16) * (pos >> 16) >> 16
		dst[i] = Lerp(dst[i], src[len(dst)-1-i], Weight(squared))
		pos += step
	}
}
