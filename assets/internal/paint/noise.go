package main

import (
	"math"

	"raymaze/raycast/noise"
)

// hash returns a fixed random number in [0, 1) for a lattice point.
func hash(i, j, k int) float64 {
	return float64(noise.Hash(0, i, j, k)>>11) / (1 << 53)
}

// perlin is gradient noise, roughly from -1 to 1, that tiles the unit square
// with nu by nv lattice cells.
func perlin(u, v float64, nu, nv, seed int) float64 {
	x, y := u*float64(nu), v*float64(nv)
	i, j := int(math.Floor(x)), int(math.Floor(y))
	x, y = fract(x), fract(y)
	corner := func(di, dj int) float64 {
		ci, cj := wrap(i+di, nu), wrap(j+dj, nv)
		return (hash(ci, cj, 2*seed)-0.5)*(x-float64(di)) + (hash(ci, cj, 2*seed+1)-0.5)*(y-float64(dj))
	}
	s, t := ramp(0, 1, x), ramp(0, 1, y)
	return 4 * lerp(lerp(corner(0, 0), corner(1, 0), s), lerp(corner(0, 1), corner(1, 1), s), t)
}

// rough is four octaves of noise.
func rough(u, v float64, nu, nv, seed int) float64 {
	sum, weight := 0.0, 0.7
	for octave := range 4 {
		// The shift keeps the octaves' zeros, at lattice points, from lining up.
		shift := 0.1373 * float64(octave)
		sum += weight * perlin(u+shift, v+shift, nu<<octave, nv<<octave, seed+100*octave)
		weight *= 0.58
	}
	return sum
}

// spots scatters round spots of mixed size over a share of the nu by nv cells
// that tile the unit square. It is 1 in a spot's middle and 0 outside.
func spots(u, v float64, nu, nv, seed int, share float64) float64 {
	x, y := fract(u)*float64(nu), fract(v)*float64(nv)
	random := func(k int) float64 { return hash(int(x), int(y), 4*seed+k) }
	if random(0) > share {
		return 0
	}
	r := 0.12 + 0.3*random(1)*random(1)
	d := math.Hypot(fract(x)-lerp(r, 1-r, random(2)), fract(y)-lerp(r, 1-r, random(3)))
	return ramp(r, 0.3*r, d)
}
