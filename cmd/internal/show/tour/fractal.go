package tour

import (
	"time"

	"raymaze/assets"
	"raymaze/raycast"
)

// paletteStep is the time in which a fractal's palette moves on by one entry.
const paletteStep = time.Second / 20

// A fractal is a surface whose palette cycles.
type fractal struct {
	*raycast.Cycle
	clock   time.Duration // within one turn of the palette
	painted int           // the shift that the texture shows
}

// surface returns the surface for a tile, and sets it cycling if it is a fractal.
func (t *Tour) surface(tile assets.Tile, repeat int) raycast.Surface {
	if tile.Fractal == nil {
		return raycast.Surface{Texture: tile.Surface.Texture, Repeat: tile.Surface.Repeat * repeat}
	}
	// A third of a step apart, no two fractals are painted for the same frame.
	f := fractal{raycast.NewCycle(tile.Fractal), (t.clock + paletteStep*time.Duration(len(t.fractals))/3) % (256 * paletteStep), -1}
	t.fractals = append(t.fractals, f)
	return raycast.Surface{Texture: f.Texture, Repeat: repeat}
}

func (f *fractal) advance(d time.Duration) { f.clock = (f.clock + d) % (256 * paletteStep) }

func (f *fractal) paint(k raycast.Kernel) {
	if shift := int(f.clock / paletteStep); shift != f.painted {
		palette := assets.FractalPalette(uint8(shift))
		f.Paint(&palette, k)
		f.painted = shift
	}
}
