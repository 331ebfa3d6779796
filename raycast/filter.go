package raycast

import "math"

// A Filter is a way of sampling textures. Both use mipmaps.
type Filter uint8

const (
	// Smooth blends neighbouring texels, and softens the edges of walls and solids.
	Smooth Filter = iota
	// Nearest shows each texel as a crisp block.
	Nearest
)

// A sampling is how one frame's textures are filtered.
type sampling struct {
	smooth  bool
	lodBias float64 // the factor on a pixel's footprint; below 1, it picks sharper mipmap levels
}

func newSampling(f Filter, softness float64) sampling {
	const halfALevel = math.Sqrt2 / 2
	if f != Smooth {
		return sampling{lodBias: 1}
	}
	return sampling{smooth: true, lodBias: halfALevel + (1-halfALevel)*softness}
}
