package assets

import (
	"math"

	"raymaze/raycast"
)

// hues are the eight bands of the palette that cycles through the fractals.
var hues = [8]uint32{0xff3020, 0xffa010, 0xf8f030, 0x30e840, 0x20e0e8, 0x3060ff, 0xa040ff, 0xff40c0}

// FractalPalette returns the palette after it has cycled by so many entries.
// Each band runs from black to its hue and back.
func FractalPalette(shift uint8) (palette [256]uint32) {
	const band = len(palette) / len(hues)
	for i := range palette {
		brightness := math.Sin(math.Pi * float64(i%band) / float64(band))
		palette[uint8(i)+shift] = raycast.Blend(0, hues[i/band], brightness)
	}
	return palette
}
