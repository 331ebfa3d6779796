package main

import (
	"image"
	"math"
)

// carve renders a tiling surface lit from the upper left. The function gives
// the colour, and the height in pixels, at each point of the unit square.
func carve(width, height int, surface func(u, v float64) (vec, float64)) *image.NRGBA {
	colours, heights := make([]vec, width*height), make([]float64, width*height)
	index := func(x, y int) int { return wrap(y, height)*width + wrap(x, width) }
	inParallel(height, func(y int) {
		for x := range width {
			i := index(x, y)
			colours[i], heights[i] = surface((float64(x)+0.5)/float64(width), (float64(y)+0.5)/float64(height))
		}
	})
	light := vec{-0.5, -0.6, 0.75}.unit()
	return render(width, height, 1, func(px, py float64) (vec, float64) {
		x, y := int(px), int(py)
		at := func(dx, dy int) float64 { return heights[index(x+dx, y+dy)] }
		normal := vec{at(-1, 0) - at(1, 0), at(0, -1) - at(0, 1), 2}.unit()
		horizon := 0.0 // the steepest slope up towards the light
		for step := 2; step < 20; step++ {
			horizon = max(horizon, (at(-step, -step)-at(0, 0))/float64(step))
		}
		direct := max(0, normal.dot(light)) / light.z * ramp(1.7, 0.3, horizon)
		return colours[index(x, y)].scale(0.42 + 0.58*direct), 1
	})
}

// bond lays the unit square in courses, every other one offset by half a block.
// It returns a point's place relative to the middle of its block, in blocks,
// and a number for that block.
func bond(u, v float64, across, courses int) (x, y float64, block int) {
	y = fract(v) * float64(courses)
	course := int(y)
	x = fract(u+float64(course%2)/float64(2*across)) * float64(across)
	return fract(x) - 0.5, fract(y) - 0.5, course*across + int(x)
}

func wall() *image.NRGBA {
	return carve(1024, 768, func(u, v float64) (vec, float64) {
		x, y, block := bond(u, v, 2, 4)
		x, y = x*512, y*192
		// No brick is quite true to size or laid quite level.
		y += x * (hash(block, 0, 1) - 0.5) * 0.012
		inside := -rectangle(x, y, 241+3*hash(block, 0, 2), 81+2*hash(block, 0, 3), 11) + 2.2*rough(u, v, 24, 18, 1)
		clay, clayHeight := brickFace(u, v, inside, block)
		// The original's bricks are drawn with a dark lower and right edge.
		clay = clay.mix(rgb(0x391b1c), 0.75*ramp(-14, -4, max(x-242, y-82)+2*rough(u, v, 32, 24, 2)))

		grit := perlin(u, v, 320, 240, 3)
		mortar := rgb(0xd3c4c1).scale(1+0.05*rough(u, v, 16, 12, 4)+0.04*grit).
			mix(rgb(0x8d7f7a), 0.7*spots(u, v, 128, 96, 5, 0.25)).
			mix(white, 0.7*spots(u, v, 148, 111, 6, 0.2))
		mortarHeight := 0.3*grit + 0.9*rough(u, v, 40, 30, 7) + 1.5*ramp(-12, 0, inside)

		isBrick := ramp(-0.9, 0.9, inside)
		return mortar.mix(clay, isBrick), mortarHeight + clayHeight*isBrick
	})
}

// brickFace returns the colour and height of fired clay, a given number of
// pixels inside the edge of a brick.
func brickFace(u, v, inside float64, block int) (vec, float64) {
	seed := 1000 * (block + 1)
	mottle := 0.5 + 0.5*rough(u, v, 14, 14, seed) + 0.5*rough(u, v, 56, 48, seed+1) + 0.6*(hash(block, 0, 4)-0.5)
	colour := rgb(0x6d0709).mix(rgb(0x8d181a), mottle+0.4*perlin(u, v, 300, 230, 13)).
		mix(rgb(0xa32a1e), 0.4*ramp(0.1, 0.9, rough(u, v, 6, 8, seed+2))).
		mix(rgb(0x4d080c), 0.45*ramp(0.25, 0.9, rough(u, v, 8, 12, seed+3)))

	// Warping makes round pores ragged.
	pu, pv := u+0.003*perlin(u, v, 100, 75, 8), v+0.003*perlin(u, v, 100, 75, 9)
	pore := max(spots(pu, pv, 36, 40, 10, 0.1), 0.7*spots(pu, pv, 100, 90, 11, 0.16))
	chip := ramp(0, 7, 42*(rough(u, v, 14, 11, seed+4)-0.05)-inside)
	crease := ramp(0.06, 0, math.Abs(rough(u, v, 5, 14, seed+5))) * ramp(0.4, 0.9, perlin(u, v, 9, 9, seed+6))
	colour = colour.
		mix(rgb(0xa5372b), 0.4*chip).
		mix(rgb(0x330507), 0.55*max(pore, crease)).
		mix(rgb(0xc98f7c), 0.5*spots(u, v, 160, 120, 12, 0.05))

	shoulder := 1 - clamp(inside/11)
	height := 8*math.Sqrt(1-0.9*shoulder*shoulder) - 3*chip - 2.2*pore - 1.2*crease +
		2*rough(u, v, 14, 16, seed+7) + 0.8*rough(u, v, 72, 60, seed+8)
	return colour, height
}

func floor() *image.NRGBA {
	return render(512, 512, 2, func(x, y float64) (vec, float64) { return wood(x/512, y/512), 1 })
}

// wood tiles the unit square, with its grain along u.
func wood(u, v float64) vec {
	v += 0.011*perlin(u, v, 4, 5, 28) + 0.005*perlin(u, v, 9, 9, 21) + 0.0015*perlin(u, v, 30, 24, 22)
	// A year's ring darkens slowly and ends abruptly.
	ring := fract(36*v + 0.4*perlin(u, v, 4, 20, 23))
	late := ramp(0.3, 0.88, ring) * ramp(1, 0.88, ring)
	fibre := 0.6*rough(u, v, 8, 80, 24) + 0.5*perlin(u, v, 20, 250, 27)
	pore := ramp(0.35, 0.9, perlin(u, v, 56, 280, 25))
	return rgb(0xaf762f).mix(rgb(0xc38943), 0.6+0.75*fibre).
		mix(rgb(0x8f581d), late*(0.48+0.25*perlin(u, v, 7, 30, 26))).
		mix(rgb(0x7d4a17), 0.35*pore)
}

func ceiling() *image.NRGBA {
	return carve(512, 512, func(u, v float64) (vec, float64) {
		x, y, _ := bond(u, v, 2, 2)
		inside := 128 - 256*max(math.Abs(x), math.Abs(y)) + 0.6*perlin(u, v, 60, 60, 30)
		dark := ramp(0.2, 0.6, rough(u, v, 64, 64, 31))
		bright := ramp(0.1, 0.55, rough(u, v, 58, 58, 32))
		pinhole := spots(u, v, 48, 48, 33, 0.3)
		colour := rgb(0xc6c6c6).mix(white, 0.8*bright).mix(rgb(0x808080), 0.7*max(dark, pinhole))
		colour = colour.mix(rgb(0x8c8c8c), ramp(5, 2.5, inside))
		return colour, 8*clamp((inside-3)/12) - 0.4*dark - 0.7*pinhole
	})
}
