package light

import (
	"math"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/noise"
)

// wave goes smoothly from 1 to 0 and back, in a period of 1.
func wave(x float64) float64 {
	triangle := math.Abs(2*(x-math.Floor(x)) - 1)
	return noise.Smoothstep(0, 1, triangle)
}

// mottle is the factor on the light at p that breaks it into patches. It is a sum of plane waves whose periods never line up.
func (c *Config) mottle(p geom.Vector) float64 {
	if c.Mottle == 0 {
		return 1
	}
	coarseA := wave(0.43*p.X + 0.29*p.Y + 0.7*p.Z)
	coarseB := wave(0.61*p.Y - 0.37*p.X - 0.9*p.Z)
	fineA := wave(1.13*p.X - 0.71*p.Z + 0.6*coarseB)
	fineB := wave(0.97*p.Y + 1.3*p.Z + 0.6*coarseA)
	return 1 - c.Mottle*(coarseA+coarseB+fineA+fineB)/4
}
