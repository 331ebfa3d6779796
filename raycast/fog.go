package raycast

import "raymaze/raycast/internal/kernel"

// veilPhases is how many columns in a row dither the fog differently.
const veilPhases = 4

// A fogTable is the fog over the floor and the ceiling, for each row. Fog dims
// the light on a surface, and adds a veil of its own colour in place of that.
type fogTable struct {
	colour   uint32
	distance float64 // negative when the table is out of date

	clarities []kernel.Light
	veils     [veilPhases][]uint32
	clear     []uint32 // no veil
}

func (f *fogTable) update(l *Lighting, depths []uint32) {
	if f.colour == l.Fog && f.distance == l.FogDistance && len(f.clear) == len(depths) {
		return
	}
	*f = fogTable{colour: l.Fog, distance: l.FogDistance, clear: make([]uint32, len(depths))}
	for y, depth := range depths {
		clarity := l.Clarity(float64(depth) / texel)
		f.clarities = append(f.clarities, kernel.NewLight(clarity, uint8(y*rowDither)))
		for x := range f.veils {
			f.veils[x] = append(f.veils[x], l.veil(clarity, uint8(y*rowDither+x*columnDither)))
		}
	}
}

// veil is the colour that the fog adds where it leaves that much, rounded up from the dither threshold.
func (l *Lighting) veil(clarity float64, dither uint8) uint32 {
	share := uint32((1 - clarity) * 256 * 256)
	channel := func(at int) uint32 { return (l.Fog>>at&0xff*share>>8 + uint32(dither)) >> 8 << at }
	return channel(0) | channel(8) | channel(16)
}
