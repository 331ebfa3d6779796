package main

import (
	"image"
	"math"
	"math/rand/v2"
)

// The garden's surfaces are as they are in full sun.
func garden() []piece {
	return append(variants("wall", ".png", 2, func(n int) image.Image { return quantize(hedge(n)) }),
		piece{"floor.png", func() image.Image { return quantize(gravel()) }},
		piece{"sky.jpg", sky},
		piece{"picture.png", func() image.Image { return quantize(resized(trellis(), 640, 480)) }},
	)
}

const hedgeSamples = 2

// hedge is clipped box. The variants share the sprigs near their sides, so that they join in any order.
func hedge(variant int) *image.NRGBA {
	const width, height = 864, 648
	const sprigs = 4400
	const shared = 0.07 // of the width, at each side
	c := newCanvas(hedgeSamples*width, hedgeSamples*height)
	for pass, seed := range []uint64{0, uint64(1 + variant)} {
		for n := range sprigs {
			random := rand.New(rand.NewPCG(seed, uint64(n)))
			u, v := random.Float64(), random.Float64()
			nearSide, isSharedPass := u < shared || u > 1-shared, pass == 0
			if nearSide == isSharedPass {
				growSprig(c, random, u, v, variant)
			}
		}
	}
	return render(width, height, hedgeSamples, func(px, py float64) (vec, float64) {
		x, y := int(px*hedgeSamples), int(py*hedgeSamples)
		v := py / height
		if i := y*c.width + x; c.heights[i] > 0 {
			open := lerp(1, c.exposure(x, y, 46), ramp(0.02, 0.1, v))
			return c.colours[i].mul(vec{0.2, 0.3, 0.27}.mix(white, open*open)).scale(1.12 - 0.3*ramp(0.7, 1, v)), 1
		}
		return rgb(0x14260f), ramp(0.062, 0.075, v)
	})
}

// growSprig stamps a few leaves round one shoot. Those that stand out most are the young, pale ones.
func growSprig(c *canvas, random *rand.Rand, u, v float64, variant int) {
	own := ramp(0.07, 0.25, u) * ramp(0.93, 0.75, u)
	bulge := lerp(perlin(u, v, 9, 7, 170), perlin(u, v, 9, 7, 171+variant), own)
	v = lerp(0.046+0.012*perlin(u, 0.3, 11, 1, 175), 1, v*(0.8+0.2*v)) - 0.02*ramp(0.03, 0, v)*random.Float64()
	young := random.Float64()
	root := vec{u * float64(c.width), v * float64(c.height), 40 + 13*bulge + 44*young}
	green := rgb(0x3f7430).mix(rgb(0x7dab3f), young*young+0.15*bulge).
		mix(rgb(0xb4c95a), 0.6*ramp(0.88, 1, young)+0.25*ramp(0.14, 0.03, v))
	heading := -math.Pi/2 + 2.6*(random.Float64()-0.5)
	for range 7 {
		angle, length := heading+4.2*(random.Float64()-0.5), 13+8*random.Float64()
		sin, cos := math.Sincos(angle)
		centre := root.along(vec{cos, sin, 0}, length*(0.9+0.5*random.Float64()))
		pitch, roll := 0.9*(random.Float64()-0.3), 1.2*(random.Float64()-0.5)
		colour := green.along(onSphere(random.Float64(), random.Float64()), 0.03)
		if random.IntN(260) == 0 {
			colour = rgb(0xa89a45)
		}
		c.stamp(centre, angle, length, length*(0.6-0.2*math.Abs(roll)), func(i int, along, across float64) {
			wrappedVertically := !c.near(i, vec{float64(i % c.width), centre.y, 0})
			halfWidth := math.Pow(1-along*along, 0.7) * (1 - 0.15*along) / 1.03
			if wrappedVertically || math.Abs(across) > halfWidth {
				return
			}
			fold := roll + 0.35*math.Copysign(1, across) - 0.5*across // it is creased along its rib, and curls at its edges
			slope := pitch - 0.45*along
			normal := vec{-slope*cos + fold*sin, -slope*sin - fold*cos, 1}.unit()
			facing := max(normal.dot(vec{-0.15, -0.6, 0.78}), 0)
			lit := colour.scale(0.55+0.55*facing+0.12*ramp(0.14, 0, math.Abs(across))).
				mix(rgb(0xdcebc4), 0.3*math.Pow(facing, 24))
			c.raise(i, centre.z+length*(pitch*along+0.5*roll*across), lit)
		})
	}
}

// trellis is a white arch of laths, with a rose on it.
func trellis() *image.NRGBA {
	const width, height = 768, 576
	c, random := newCanvas(hedgeSamples*width, hedgeSamples*height), rand.New(rand.NewPCG(5, 6))
	arch := func(x, y float64) float64 { return hypot(x-width/2, min(y-250, 0)) - 185 }
	for i := range c.colours {
		x, y := float64(i%c.width)/hedgeSamples, float64(i/c.width)/hedgeSamples
		paint := rgb(0xf4f1e6).scale(0.95 + 0.05*rough(x/width, y/height, 60, 45, 184))
		lath := func(t float64) bool { return arch(x, y) < 0 && fract(t/74) < 0.17 }
		switch {
		case math.Abs(arch(x, y)) < 9:
			c.raise(i, 40, paint.scale(1-0.2*ramp(6, 9, math.Abs(arch(x, y)))))
		case lath(x + y):
			c.raise(i, 22, paint.scale(0.96))
		case lath(x - y):
			c.raise(i, 14, paint.scale(0.92))
		}
	}
	for range 9000 {
		u, v := random.Float64(), random.Float64()
		nearArch := math.Abs(arch(u*width, v*height)+12) < 30*(perlin(u, v, 6, 5, 185)+0.35)
		if nearArch && v < 0.93 {
			growSprig(c, random, u, v, 0)
			if random.IntN(5) == 0 {
				bloom(c, random, vec{u * float64(c.width), v * float64(c.height), 100 + 20*random.Float64()})
			}
		}
	}
	return render(width, height, hedgeSamples, func(px, py float64) (vec, float64) {
		x, y := int(px*hedgeSamples), int(py*hedgeSamples)
		open := c.exposure(x, y, 24)
		if i := y*c.width + x; c.heights[i] > 0 {
			return c.colours[i].scale(0.45 + 0.6*open), 1
		}
		return vec{}, clamp(1.1*(1-open)) * ramp(0.04, 0.1, py/height)
	})
}

// bloom stamps a spiral of petals, from the outside in.
func bloom(c *canvas, random *rand.Rand, centre vec) {
	const petals = 22
	size, pink := 17+9*random.Float64(), rgb(0xe0476e).mix(rgb(0xf79ab0), random.Float64())
	for n := range petals {
		out, angle := 1-float64(n)/petals, float64(n)*2*math.Pi/(math.Phi*math.Phi)+size
		sin, cos := math.Sincos(angle)
		middle := centre.along(vec{cos, sin, 0}, 0.65*size*out)
		c.stamp(middle, angle, size*(0.15+0.35*out), size*(0.2+0.45*out), func(i int, along, across float64) {
			if along*along+across*across < 1 {
				c.raise(i, centre.z+0.4*float64(n)+2*along, pink.mul(pink).mix(pink.mix(white, 0.25), ramp(-0.8, 0.9, along)))
			}
		})
	}
}

func gravel() *image.NRGBA {
	const (
		side    = 360
		samples = 3
		pebbles = 9600
	)
	c, random := newCanvas(samples*side, samples*side), rand.New(rand.NewPCG(3, 4))
	stones := []int{0xe3d3b2, 0xd8c39c, 0xcdbb9f, 0xeee5d2, 0xc7a97e, 0xb9b2a6, 0xdcc8a4, 0xd3bf98}
	for n := range pebbles {
		centre := vec{random.Float64() * samples * side, random.Float64() * samples * side, 4 + 9*random.Float64()}
		length := 6 + 10*random.Float64()*random.Float64()
		colour, angle := rgb(stones[random.IntN(len(stones))]).scale(0.94+0.14*random.Float64()), random.Float64()*math.Pi
		c.stamp(centre, angle, length, length*(0.6+0.3*random.Float64()), func(i int, along, across float64) {
			chipped := 1 + 0.22*perlin(along/4+0.5, across/4+0.5, 4, 4, n) + 0.12
			if r := hypot(along, across) * chipped; r < 1 {
				dome := math.Sqrt(1 - r*r)
				c.raise(i, centre.z+0.5*length*dome, colour.scale(0.84+0.18*dome+0.06*(hash(i, 0, 176)-0.5)))
			}
		})
	}
	return render(side, side, samples, func(px, py float64) (vec, float64) {
		x, y := int(px*samples), int(py*samples)
		colour := c.colours[y*c.width+x]
		if colour == (vec{}) {
			colour = rgb(0xc0ab88).scale(0.85 + 0.3*hash(x, y, 177))
		}
		return colour.mul(vec{0.55, 0.5, 0.44}.mix(white, c.exposure(x, y, 11))).scale(1.06), 1
	})
}

// sky is half of a panorama. Its clouds lie in a level layer, so they flatten and crowd towards the horizon.
func sky() image.Image {
	const width, height = 1536, 384
	return render(width, height, 1, func(x, y float64) (vec, float64) {
		u, up := x/width, 1-y/height
		density := func(up float64) float64 {
			v, far := 0.5*math.Log(up+0.16), ramp(0.45, 0.1, up)
			bulk := lerp(0.95*perlin(u, v, 8, 7, 186), 0.9*perlin(u, v, 17, 9, 180), far)
			billows := 0.1 + bulk + 0.38*rough(u, v, 30, 19, 181) + 0.07*rough(u, v, 190, 110, 182)
			return billows - 1.3*ramp(0.72, 1, up) - 0.5*ramp(0.12, 0, up)
		}
		thick := density(up)
		sunward := (thick-density(up+0.012))*1.6 + (thick-density(up+0.04))*0.8
		cloud := rgb(0xb4c2d8).mix(rgb(0xfffefa), ramp(-0.9, 0.35, sunward-0.55*ramp(0.2, 1, thick)))
		blue := rgb(0xd5e4ee).mix(rgb(0x8dbbe8), ramp(-0.1, 0.4, up)).mix(rgb(0x4684d3), ramp(0.1, 1, up))
		dither := 0.006 * (hash(int(x), int(y), 183) - 0.5)
		return blue.mix(cloud, ramp(0.06, 0.46, thick)*ramp(0, 0.2, up)).along(white, dither), 1
	})
}
