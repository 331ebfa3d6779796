// Package noise has the two primitives of value noise: a hash of a point on a
// lattice, and the curve that blends from one value to the next.
package noise

// Hash scatters a point of a lattice over 64 bits, by two rounds of SplitMix64. The high bits are the best mixed.
func Hash(seed uint64, i, j, k int) uint64 {
	h := seed + uint64(i)*0x9e3779b97f4a7c15 + uint64(j)*0xc2b2ae3d27d4eb4f + uint64(k)*0x165667b19e3779f9
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	return (h ^ h>>27) * 0x94d049bb133111eb
}

// Smoothstep rises from 0 to 1 as x goes from one edge to the other, and is level beyond them.
func Smoothstep(from, to, x float64) float64 {
	t := (x - from) / (to - from)
	// Baking light calls this for every texel, and comparisons are quicker than min and max.
	if t >= 1 {
		return 1
	}
	if t > 0 {
		return t * t * (3 - 2*t)
	}
	return 0
}
