package main

import (
	"image"
	"math"
)

// The dungeon's surfaces are pale, as they are at their brightest: beside a torch.
func dungeon() []piece {
	return append(variants("wall", ".png", 3, func(n int) image.Image { return quantize(masonry(n)) }),
		piece{"floor.png", func() image.Image { return quantize(flagstones()) }},
		piece{"ceiling.png", func() image.Image { return quantize(joists()) }},
		piece{"lamp.png", torch},
		piece{"bracket.png", soot},
		piece{"picture.png", func() image.Image { return quantize(resized(banner(), 576, 432)) }},
	)
}

// courses are where the beds of mortar lie, down a wall. All the variants share them.
var courses = []float64{0, 0.15, 0.34, 0.47, 0.66, 0.81, 1}

// stoneAt returns the ends of the stone at u in a course, and its number. The variants
// share any stone that crosses the edge of a face, so that they join in any order.
func stoneAt(u float64, course, variant int) (from, to float64, stone int) {
	first, last := 0.0, 1.0
	if course%2 == 1 {
		first, last = 0.08+0.1*hash(course, 0, 40), 0.92-0.1*hash(course, 0, 41)
	}
	if u < first {
		return last - 1, first, course
	}
	if u >= last {
		return last, first + 1, course
	}
	n := 3 + int((last-first)*1.4*hash(course, variant, 42)+0.3) - course%2
	joint := func(i int) float64 {
		if i == 0 || i == n { // the ends are shared, so they are not shifted
			return lerp(first, last, float64(i)/float64(n))
		}
		return lerp(first, last, (float64(i)+0.6*(hash(course*10+i, variant, 43)-0.5))/float64(n))
	}
	i := 0
	for u >= joint(i+1) {
		i++
	}
	return joint(i), joint(i + 1), 100*(variant+1) + 10*course + i
}

func masonry(variant int) *image.NRGBA {
	const width, height = 736, 552
	return carve(width, height, func(u, v float64) (vec, float64) {
		pu, pv := fract(u+0.007*rough(u, v, 7, 6, 44)), fract(v+0.011*rough(u, v, 5, 4, 45))
		course := 0
		for pv >= courses[course+1] {
			course++
		}
		from, to, stone := stoneAt(pu, course, variant)
		top, bottom := courses[course], courses[course+1]
		x, y := (pu-(from+to)/2)*width, (pv-(top+bottom)/2)*height
		inside := -rectangle(x, y, (to-from)*width/2-3, (bottom-top)*height/2-3, 12+14*hash(stone, 0, 46))
		colour, relief := stoneFace(u, v, x, y, inside, stone, 1)

		// Damp rises from the floor and seeps from the ceiling. It differs only away from the edges.
		own := ramp(0, 0.2, u) * ramp(1, 0.8, u)
		damp := lerp(rough(u, v, 5, 2, 47), rough(u, v, 5, 2, 48+variant), own)
		moss := ramp(0.25, 0.9, 1.5*ramp(0.55, 1, v)-0.55+0.6*damp+0.5*ramp(12, 0, inside)+0.45*rough(u, v, 60, 45, 52))
		streak := ramp(0.2, 1, rough(u, v, 22, 1, 53+variant)) * ramp(0.9, 0, v) * own
		green := rgb(0x5d6a35).scale(0.9 + 0.3*perlin(u, v, 260, 200, 57))
		return colour.scale(1-0.25*streak).mix(green, 0.6*moss*ramp(1, 0.96, v)), relief
	})
}

// stoneFace returns the colour and height of a stone or of the joint round it, at x and y from its
// middle and so many pixels inside its edge. The rougher it is, the less feet have worn it.
func stoneFace(u, v, x, y, inside float64, stone int, roughness float64) (vec, float64) {
	seed := 1000 * (stone + 1)
	inside += 2.5*rough(u, v, 26, 20, seed) - 9*ramp(0.35, 0.8, rough(u, v, 11, 9, seed+1))
	grain := perlin(u, v, 330, 260, 58)
	colour := rgb(0x9c9992).mix(rgb(0xb7a68c), hash(stone, 0, 59)).mix(rgb(0x8f9496), 0.6*ramp(0.6, 1, hash(stone, 0, 60))).
		scale(0.9+0.26*hash(stone, 0, 61)+0.1*rough(u, v, 10, 8, seed+2)+0.07*rough(u, v, 48, 40, seed+3)+0.06*grain).
		mix(rgb(0xd6d0bf), 0.35*ramp(0.45, 0.7, rough(u, v, 18, 14, seed+4))).
		mix(rgb(0x74624a), 0.3*ramp(0.3, 0.9, rough(u, v, 7, 9, seed+5)))

	pu, pv := u+0.004*perlin(u, v, 90, 70, 62), v+0.004*perlin(u, v, 90, 70, 63)
	pit := max(spots(pu, pv, 34, 28, 64, 0.1), 0.7*spots(pu, pv, 100, 80, 65, 0.14))
	sin, cos := math.Sincos(1 + 1.2*hash(stone, 0, 103))
	toCrack := math.Abs(x*sin - y*cos + 50*(hash(stone, 0, 104)-0.5) + 9*rough(u, v, 12, 12, seed+6))
	cracked := ramp(0.7, 0.95, hash(stone, 0, 66)+0.2*perlin(u, v, 6, 6, seed+7))
	crack := ramp(2, 0.3, toCrack) * cracked
	// Stone flakes in layers, which leaves terraces, and ridges between the scars of the hammer.
	layers := 2.2 * rough(u, v, 7, 8, seed+8)
	flakes := math.Floor(layers) + ramp(0.35, 0.65, fract(layers))
	shoulder := 1 - clamp(inside/(8+8*roughness))
	tilt := x*(hash(stone, 0, 67)-0.5) + y*(hash(stone, 0, 68)-0.5)
	scars := 1.5*flakes - 4*math.Abs(perlin(u, v, 13, 10, seed+9)) + 1.1*rough(u, v, 52, 42, seed+10)
	relief := 11*math.Sqrt(1-shoulder*shoulder) + 0.06*roughness*tilt - 2*pit - 2.5*crack + roughness*scars + 0.22*grain
	colour = colour.scale(1 - 0.4*max(pit, crack) - 0.3*shoulder*shoulder)

	joint := rgb(0x5a544a).scale(0.85 + 0.25*rough(u, v, 30, 24, 69) + 0.15*grain + 0.5*spots(u, v, 120, 96, 70, 0.2))
	isStone := ramp(-1, 1.5, inside)
	return joint.mix(colour, isStone), lerp(0.8*rough(u, v, 60, 48, 71), relief, isStone)
}

// voronoi cuts the unit square into n by n cells of uneven shape, which tile. It returns a point's
// offset from the seed of its cell, its distance from the nearest edge, and the cell's number.
func voronoi(u, v float64, n int, jitter float64) (offset vec, edge float64, cell int) {
	p := vec{u * float64(n), v * float64(n), 0}
	var seeds [25]vec
	var numbers [25]int
	nearest := 0
	for k := range seeds {
		i, j := int(math.Floor(p.x))+k%5-2, int(math.Floor(p.y))+k/5-2
		numbers[k] = wrap(j, n)*n + wrap(i, n)
		seeds[k] = vec{
			x: float64(i) + 0.5 + jitter*(hash(numbers[k], 0, 72)-0.5),
			y: float64(j) + 0.5 + jitter*(hash(numbers[k], 0, 73)-0.5),
		}
		if p.sub(seeds[k]).length() < p.sub(seeds[nearest]).length() {
			nearest = k
		}
	}
	edge = 1
	for k, other := range seeds {
		if k != nearest {
			edge = blend(edge, seeds[nearest].mix(other, 0.5).sub(p).dot(other.sub(seeds[nearest]).unit()), 0.09)
		}
	}
	return p.sub(seeds[nearest]).scale(1 / float64(n)), edge / float64(n), numbers[nearest]
}

func flagstones() *image.NRGBA {
	const side = 560
	return carve(side, side, func(u, v float64) (vec, float64) {
		offset, edge, stone := voronoi(u+0.006*rough(u, v, 9, 9, 74), v+0.006*rough(u, v, 9, 9, 75), 4, 0.85)
		colour, relief := stoneFace(u, v, side*offset.x, side*offset.y, side*edge-2, 700+stone, 0.5)
		return colour.mix(rgb(0x8c877c), 0.3), 0.6 * relief
	})
}

// joists is old boards, on two beams that cross them.
func joists() *image.NRGBA {
	const side, boards = 560, 7
	timber := func(along, across float64, n int) vec {
		grain := wood(along+hash(n, 0, 76), across+hash(n, 0, 77))
		weathered := grain.mix(white.scale(grain.dot(white)/3), 0.55)
		return weathered.scale(0.72 + 0.3*hash(n, 0, 78) + 0.13*rough(along, across, 3, 40, 79+n))
	}
	return carve(side, side, func(u, v float64) (vec, float64) {
		beam := 46 - math.Abs(fract(2*u)-0.5)*side/2 + 2.5*rough(u, v, 4, 9, 90)
		gap := (0.5-math.Abs(fract(v*boards)-0.5))*side/boards + 0.9*rough(u, v, 9, 7, 91)
		if beam > 0 {
			split := ramp(0.07, 0, math.Abs(rough(u, v, 36, 2, 92))) * ramp(0, 0.6, perlin(u, v, 8, 4, 93))
			shade := (0.6 + 0.4*ramp(0, 9, beam)) * (1 - 0.55*split)
			return timber(v, u, 20+int(2*u)).scale(shade), 4 + 9*ramp(0, 9, beam) - 2*split + 0.7*rough(u, v, 90, 6, 94)
		}
		shade := (0.3 + 0.7*ramp(1, 4, gap)) * (0.3 + 0.55*ramp(6, -50, beam))
		return timber(u, v, int(v*boards)).scale(shade), 2*ramp(1, 5, gap) + 0.5*rough(u, v, 6, 90, 95)
	})
}

// banner is a swallow-tailed hanging, with a labyrinth in gold thread.
func banner() *image.NRGBA {
	const width, height = 768, 576
	outside := func(x, y float64) float64 { return max(math.Abs(x)-150, 62-y, y-440-0.5*math.Abs(x)) }
	return render(width, height, 2, func(px, py float64) (vec, float64) {
		u, v := px/width, py/height
		x := px - width/2
		onRod := min(rectangle(x, py-62, 178, 5, 4), hypot(math.Abs(x)-182, py-62)-10) < 0
		betweenLoops := outside(x, py+12) > 0 || fract(x/60+0.25) > 0.5
		if onRod && betweenLoops {
			return rgb(0x3b3530).scale(1 + (62-py)/14 + 0.2*rough(u, v, 60, 40, 105)), 1
		}
		fold := func(x float64) float64 { return perlin(0.5+x/width*(1.15-0.3*v), v, 13, 1, 106) * ramp(0, 0.7, v) }
		y := py + 5*fold(x)
		x += 5 * fold(x)
		edge := outside(x, y+8*ramp(90, 60, y)) + 1.5*rough(u, v, 50, 40, 107)*ramp(0.5, 0.8, v)
		if edge > 0 {
			return vec{}, 0.6 * ramp(16, -6, outside(x-3, py-7))
		}
		colour := rgb(0x9c1f22)
		onBorder := -21 < edge && edge < -12
		if onBorder || labyrinth(x/15, (y-235)/15) {
			colour = rgb(0xe0b453).scale(1 + 0.1*math.Sin(2.2*(x+y)))
		}
		cloth := 0.92 + 0.05*perlin(u, v, 380, 60, 108) + 0.05*perlin(u, v, 60, 280, 109) + 0.1*rough(u, v, 9, 7, 110)
		return colour.scale(cloth + 0.1*fold(x) + 1.3*(fold(x+2)-fold(x-2))), 1
	})
}

// labyrinth is rings a unit apart, each with a gap, and a bar out to the next.
func labyrinth(x, y float64) bool {
	r := hypot(x, y)
	ring := int(r)
	along := func(turns float64) float64 {
		return r * math.Abs(math.Remainder(math.Atan2(y, x)-2*math.Pi*turns, 2*math.Pi))
	}
	gap := 0.25 + 0.382*float64(6-ring)
	if ring == 0 {
		return r < 0.45
	}
	onRing := ring < 7 && fract(r) < 0.38 && along(gap) > 0.45
	onBar := ring < 6 && along(gap+0.17) < 0.19
	return onRing || onBar
}
