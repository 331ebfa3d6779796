package stage

import (
	"time"

	"raymaze/assets"
	"raymaze/raycast"
)

const (
	paletteSize = 256
	// paletteStep is the time in which a fractal's palette moves on by one entry.
	paletteStep = time.Second / 20

	notPainted = -1
)

// A fractal is a surface whose palette cycles.
type fractal struct {
	*raycast.Cycle
	lead  time.Duration // ahead of the stage's clock
	shift int           // of the palette that the texture shows
}

// surface returns the surface for a tile, and sets it cycling if it is a fractal.
func (s *Stage) surface(tile assets.Tile, repeat int) raycast.Surface {
	if tile.Fractal == nil {
		return raycast.Surface{Texture: tile.Surface.Texture, Repeat: tile.Surface.Repeat * repeat}
	}
	// A third of a step apart, no two fractals are painted for the same frame.
	lead := paletteStep * time.Duration(len(s.fractals)) / 3
	f := fractal{Cycle: raycast.NewCycle(tile.Fractal), lead: lead, shift: notPainted}
	s.fractals = append(s.fractals, f)
	return raycast.Surface{Texture: f.Texture, Repeat: repeat}
}

// paint brings the texture up to that time.
func (f *fractal) paint(clock time.Duration, k raycast.Kernel) {
	shift := int((clock + f.lead) / paletteStep % paletteSize)
	if shift == f.shift {
		return
	}
	palette := assets.FractalPalette(uint8(shift))
	f.Paint(&palette, k)
	f.shift = shift
}
