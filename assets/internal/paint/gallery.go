package main

import (
	"image"
	"math"
)

func gallery() []piece {
	scenes := []func(u, v float64) vec{mountains, seascape, poppies, composition}
	return append(variants("picture", ".jpg", 1+len(scenes), func(n int) image.Image {
		if n == 0 {
			return resized(saved("classic/picture.jpg"), canvasWidth, canvasHeight)
		}
		return painting(scenes[n-1])
	}),
		piece{"wall.png", func() image.Image { return quantize(plaster()) }},
		piece{"floor.png", func() image.Image { return quantize(parquet()) }},
		piece{"ceiling.png", func() image.Image { return quantize(coffer()) }},
		piece{"lamp.png", spotlight},
	)
}

// moulding is the height of a run of ogee and beads, from 0 to 1 across it.
func moulding(t float64) float64 {
	bead := func(at, radius float64) float64 { return math.Sqrt(max(radius*radius-(t-at)*(t-at), 0)) }
	return 0.55*ramp(0.2, 0.75, t) + 0.12*ramp(0, 0.04, t) + bead(0.12, 0.09) + 0.2*ramp(0.8, 0.84, t)
}

// plaster has a cornice at the top and a skirting board at the bottom. Only those need many texels, and only down.
func plaster() *image.NRGBA {
	const width, height = 448, 672
	const cornice, skirting = 34, 598 // the rows where the plaster starts and ends
	const board = 618                 // where the skirting's moulding gives way to its flat board
	return carve(width, height, func(u, v float64) (vec, float64) {
		y, paint := v*height, rgb(0xfbf9f4).scale(0.99+0.012*rough(u, v, 4, 120, 110))
		switch {
		case y < cornice:
			return paint, 6 * moulding(1-y/cornice)
		case y > skirting:
			return paint.scale(1 - 0.25*ramp(height-9, height, y)), 9 * moulding(clamp((y-skirting)/(board-skirting)))
		}
		trowel := math.Abs(rough(u, v, 9, 8, 111))
		colour := rgb(0xf6f0e3).scale(1 + 0.008*rough(u, v, 12, 9, 112) + 0.012*perlin(u, v, 200, 150, 113))
		return colour, 0.35*trowel + 0.07*rough(u, v, 70, 54, 114) + 0.04*perlin(u, v, 150, 110, 115)
	})
}

// parquet is oak in herringbone.
func parquet() *image.NRGBA {
	const side = 570
	const length, rows = 5, 3 // a block's length in widths, and the zigzags to a tile
	const period = 2 * length * rows
	return render(side, side, 3, func(x, y float64) (vec, float64) {
		a, b := (x+y)/side*period/2, (x-y)/side*period/2
		step := wrap(int(math.Floor(a)-math.Floor(b)), 2*length)
		startA, startB := math.Floor(a), math.Floor(b)
		var along, across, sheen float64
		if step < length { // the block lies along a
			startA -= float64(step)
			along, across = float64(step)+fract(a), fract(b)
			sheen = 1.04
		} else {
			step = 2*length - 1 - step
			startB -= float64(step)
			along, across = float64(step)+fract(b), fract(a)
			sheen = 0.95
		}
		block := wrap(int(startA+startB), period)*period + wrap(int(startA-startB), period)
		grain := wood(along/length*0.4+hash(block, 0, 116), across*0.13+hash(block, 0, 117))
		colour := grain.mix(rgb(0xc99f6c), 0.25+0.3*hash(block, 0, 118)).scale(sheen * (0.84 + 0.24*hash(block, 0, 119)))
		edge := min(along, length-along, across, 1-across)
		return colour.scale(0.62 + 0.38*ramp(0, 0.06, edge)), 1
	})
}

// coffer is one sunken panel, between flat beams.
func coffer() *image.NRGBA {
	const side = 570
	return carve(side, side, func(u, v float64) (vec, float64) {
		out := max(math.Abs(u-0.5), math.Abs(v-0.5))
		rim := clamp((out - 0.33) / 0.075)
		slope := (moulding(rim+0.02) - moulding(rim-0.02)) / 0.04
		besideRim := 0.08 * ramp(0.2, 0.34, out) * ramp(1, 0, rim)
		onRim := 0.085 * min(math.Abs(slope), 2.2) * ramp(0, 0.02, rim) * ramp(1, 0.98, rim)
		shade := 1 - besideRim - onRim
		return rgb(0xfaf8f3).scale(shade * (1 + 0.008*perlin(u, v, 200, 200, 120))), 0.04 * rough(u, v, 60, 60, 121)
	})
}

// spotlight hangs from the top edge, by a stem. Its lens is in the middle.
func spotlight() image.Image {
	const width, height = 96, 224
	return render(width, height, 3, func(px, py float64) (vec, float64) {
		x, y := px-width/2, py-height/2
		metal := func(halfWidth float64) vec {
			return rgb(0x1d1c1b).mix(rgb(0x77736c), math.Pow(ramp(0.7, 0, math.Abs(x/halfWidth+0.35)), 2))
		}
		switch lens := hypot(x/22, y/7); {
		case lens < 0.85:
			return rgb(0xfffdf2).mix(rgb(0xffe2a6), lens*lens), 1
		case lens < 1 || rectangle(x, y+30, 22, 30, 5) < 0:
			return metal(22), 1
		case y < -104 && math.Abs(x) < 19:
			return metal(19), 1
		case y < -50 && math.Abs(x) < 4:
			return metal(4), 1
		}
		return rgb(0xfff4d8), 0.55 * math.Pow(ramp(46, 6, hypot(x, 1.3*(y-5))), 2)
	})
}
