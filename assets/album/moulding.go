package album

import (
	"image/color"
	"math"
)

var (
	walnut = color.RGBA{0x4a, 0x2e, 0x1b, 0xff}
	gilt   = color.RGBA{0xd2, 0xa4, 0x48, 0xff}
)

// carving is the moulding's cross-section, from the inside out. Each part is
// an arc, and a tilt is in radians, positive where the surface faces outwards.
var carving = []struct {
	end                  float64 // as a fraction of the width
	innerTilt, outerTilt float64
	gilded               bool
}{
	{0.20, -1.1, 1.0, true},  // a bead against the mat
	{0.58, 0.1, -1.0, false}, // a hollow that sweeps up
	{0.66, -0.9, 0.9, true},  // a thin line
	{1.00, -0.6, 1.3, false}, // the rounded back edge
}

// mouldingColour returns the colour of a bandPoint on the moulding.
func mouldingColour(s bandPoint) color.RGBA {
	part, start := carving[0], 0.0
	for _, next := range carving[1:] {
		if s.across > part.end {
			part, start = next, part.end
		}
	}
	tilt := part.innerTilt + (part.outerTilt-part.innerTilt)*(s.across-start)/(part.end-start)

	// facing is the cosine between the surface and a light at this angle to the wall's normal.
	facing := func(angle float64) float64 {
		return max(0, math.Cos(tilt)*math.Cos(angle)+math.Sin(tilt)*math.Sin(angle)*s.side.towardsLight)
	}
	const lightAngle = 0.85
	diffuse := 0.35 + 0.85*facing(lightAngle)
	gloss := math.Pow(facing(lightAngle/2), 24)
	if part.gilded {
		return lit(gilt, diffuse, 0.3*gloss)
	}
	return lit(walnut, diffuse*woodGrain(s), 0.12*gloss)
}

// woodGrain returns a brightness near 1 that runs in wavering streaks along the wood.
func woodGrain(s bandPoint) float64 {
	along := s.along + 9*s.side.towardsLight // so that no two sides are alike
	across := s.across + 0.05*math.Sin(0.7*along) + 0.02*math.Sin(1.9*along+5*s.across)
	return 1 + 0.09*math.Sin(47*across) + 0.07*math.Sin(109*across+0.8*along)
}

// lit returns an opaque colour, scaled by brightness, with a warm highlight.
func lit(c color.RGBA, brightness, highlight float64) color.RGBA {
	channel := func(level uint8, tint float64) uint8 {
		return toByte(float64(level)/255*brightness + highlight*tint)
	}
	return color.RGBA{channel(c.R, 1), channel(c.G, 0.92), channel(c.B, 0.78), 0xff}
}
