package raycast

import (
	"slices"

	"raymaze/raycast/internal/kernel"
)

// Fog dims the light on a surface by its clarity, and adds its own colour in place of what it took.

// fogPhases is how many columns in a row dither the fog differently. It is a power of two.
const fogPhases = 4

// A fogTable is the fog over the floor and the ceiling, for each row.
type fogTable struct {
	madeFor fogKey

	clarities []kernel.Light
	colours   [fogPhases][]uint32
	none      []uint32 // all zero
}

type fogKey struct {
	colour   uint32
	distance float64
	rows     rowsKey
}

func (f *fogTable) update(l *Lighting, p *projection) {
	key := fogKey{colour: l.Fog, distance: l.FogDistance, rows: p.depthsFor}
	if key == f.madeFor {
		return
	}
	f.madeFor = key
	f.none = slices.Grow(f.none[:0], len(p.depths))[:len(p.depths)]
	f.clarities = f.clarities[:0]
	for x := range f.colours {
		f.colours[x] = f.colours[x][:0]
	}
	for y, depth := range p.depths {
		clarity := l.Clarity(float64(depth) / kernel.Texel)
		f.clarities = append(f.clarities, kernel.NewLight(clarity, rowDither(y)))
		for x := range f.colours {
			f.colours[x] = append(f.colours[x], fogColour(l.Fog, clarity, rowDither(y)+columnDither(x)))
		}
	}
}

// coloursIn returns what the fog adds to each row of column x, which may be negative.
func (f *fogTable) coloursIn(x int) []uint32 { return f.colours[x&(fogPhases-1)] }

// fogColour is what a fog of that colour adds at that clarity, rounded up from the dither threshold.
func fogColour(fog uint32, clarity float64, dither uint8) uint32 {
	share := uint32((1 - clarity) * (1 << 16))
	channel := func(shift int) uint32 {
		in256ths := ((fog >> shift) & 0xff) * share >> 8
		return (in256ths + uint32(dither)) >> 8 << shift
	}
	return channel(0) | channel(8) | channel(16)
}
