package main

import (
	"image"
	"math"
	"math/rand/v2"
)

const canvasWidth, canvasHeight = 560, 420

// painting copies a scene in dabs of a brush: broad ones first, and finer ones where those miss its detail.
func painting(scene func(u, v float64) vec) image.Image {
	const samples = 2
	c, random := newCanvas(samples*canvasWidth, samples*canvasHeight), rand.New(rand.NewPCG(1, 2))
	at := func(p vec) vec { return scene(p.x/float64(c.width), p.y/float64(c.height)) }
	for i := range c.colours {
		c.colours[i] = at(vec{float64(i % c.width), float64(i / c.width), 0})
	}
	for _, radius := range []float64{11, 6, 3.5, 2} {
		for range int(0.5 * float64(len(c.colours)) / (radius * radius)) {
			p := vec{random.Float64() * float64(c.width), random.Float64() * float64(c.height), 0}
			colour, index := at(p), int(p.y)*c.width+int(p.x)
			if radius < 10 && colour.sub(c.colours[index]).length() < 0.075 {
				continue
			}
			slope := func(by vec) float64 { return at(p.add(by)).sub(at(p.sub(by))).dot(white) }
			alongEdges := math.Atan2(-slope(vec{x: radius}), slope(vec{y: radius})+1e-3)
			angle := alongEdges + 0.5*(random.Float64()-0.5)
			colour = colour.along(onSphere(random.Float64(), random.Float64()), 0.02).scale(0.98 + 0.04*random.Float64())
			bristles := random.IntN(1000)
			c.stamp(p, angle, 2.6*radius, radius, func(i int, along, across float64) {
				if c.near(i, p) && along*along+across*across < 1 {
					c.colours[i] = c.colours[i].mix(colour.scale(1+0.05*(hash(int(4*across+4), bristles, 0)-0.5)), 0.85)
				}
			})
		}
	}
	return render(canvasWidth, canvasHeight, samples, func(x, y float64) (vec, float64) {
		return c.colours[int(y*samples)*c.width+int(x*samples)], 1
	})
}

// mountains are ridges, each paler than the last, at dawn.
func mountains(u, v float64) vec {
	mist := rgb(0xf3d9bd)
	colour := rgb(0x8fb0cc).mix(mist, ramp(-0.05, 0.45, v+0.05*rough(u, v, 3, 9, 130))).
		mix(rgb(0xfffbe8), ramp(0.05, 0.04, hypot(u-0.7, (v-0.25)*0.75)))
	for ridge := range 5 {
		near := float64(ridge) / 4
		peaks := math.Abs(perlin(u, 0.37, 2+ridge%2, 1, 131+ridge))
		top := 0.36 + 0.46*near + 0.14*peaks + 0.025*rough(u, 0.6, 9, 1, 140+ridge) - 0.06
		if v > top {
			rock := rgb(0x9a9cc0).mix(rgb(0x3f6280), ramp(0, 0.7, near)).mix(rgb(0x16302f), ramp(0.5, 1, near)).
				scale(1 + 0.07*rough(u+v/2, v, 14, 7, 150))
			colour = rock.mix(mist, (0.65-0.55*near)*ramp(0, 0.2, v-top))
		}
	}
	return colour
}

// seascape is a sail before a setting sun.
func seascape(u, v float64) vec {
	const horizon = 0.6
	above := func(u, v float64) vec {
		sun := hypot(u-0.38, (v-0.5)*0.75)
		colour := rgb(0x2f4a7d).mix(rgb(0xd9776a), ramp(0, 0.45, v)).mix(rgb(0xffc266), ramp(0.5, 0, sun)).
			mix(rgb(0x6b4a73), 0.6*ramp(0.1, 0.6, rough(u, v, 2, 10, 151))*ramp(0.55, 0.3, v)).
			mix(rgb(0xfff4cf), ramp(0.05, 0.04, sun))
		mast, foot := u-0.7, horizon-v
		onSail := foot > 0.025 && mast > (foot-0.3)*0.3 && mast < (0.26-foot)*0.22 && math.Abs(mast) > 0.002
		onHull := foot <= 0.018 && math.Abs(mast+0.01) < 0.06+foot
		if onSail || onHull {
			return rgb(0x3a2238)
		}
		return colour
	}
	if v < horizon {
		return above(u, v)
	}
	swell := rough(u, math.Sqrt(v-horizon), 7, 34, 152)
	return above(u+0.05*swell*ramp(horizon, 0.8, v), horizon-(v-horizon)*(0.8+0.5*swell)).mix(rgb(0x1d3d5c), 0.4+0.25*swell)
}

// poppies are a field in summer, with a row of poplars.
func poppies(u, v float64) vec {
	horizon := 0.47 + 0.04*perlin(u, 0.3, 2, 1, 153)
	if v > horizon {
		near := (v - horizon) / (1 - horizon)
		colour := rgb(0xc9c06a).mix(rgb(0x55823c), clamp(near+0.5*rough(u, math.Sqrt(near), 4, 7, 154))).
			scale(1 + 0.14*perlin(u, v, 90, 14, 155))
		drift := 0.45 + 0.7*perlin(u, near, 3, 3, 156)
		farFlowers := spots(u, v, 70, 70, 157, drift*ramp(0.7, 0.1, near))
		nearFlowers := spots(u, v, 24, 22, 158, drift*ramp(0.2, 0.6, near))
		return colour.mix(rgb(0xd8301c), clamp(3*max(farFlowers, nearFlowers)))
	}
	for tree := range 5 {
		at, tall := 0.12+0.075*float64(tree)+0.03*hash(tree, 0, 159), 0.17-0.02*float64(tree)
		if hypot((u-at)/tall*5.5, (v-horizon+0.8*tall)/tall) < 1+0.2*rough(u, v, 40, 30, 160) {
			return rgb(0x23452f).mix(rgb(0x6b8f45), clamp(0.4+25*(u-at)+0.4*perlin(u, v, 60, 50, 161)))
		}
	}
	return rgb(0x6ea0d6).mix(rgb(0xd3e4ee), v/horizon).mix(rgb(0xfffdf5), ramp(0.05, 0.45, rough(u, v, 3, 6, 162)))
}

// composition is flat discs and bars.
func composition(u, v float64) vec {
	x, colour := u*4/3, rgb(0xe9dfc6)
	for i, hex := range []int{0x1f4468, 0xdba32e, 0xc2402a, 0x2f7469, 0x1c1b1f, 0xe08a62, 0x1c1b1f} {
		dx, dy := x-0.25-0.85*fract(0.1+0.618*float64(i)), v-0.28-0.44*fract(0.3+0.41*float64(i))
		sin, cos := math.Sincos(float64(i))
		hasDisc, hasBar := i < 4 || i%2 == 1, i%2 == 0
		onDisc := hasDisc && hypot(dx, dy) < 0.27-0.035*float64(i)
		onBar := hasBar && rectangle(dx*cos+dy*sin, dy*cos-dx*sin, 0.36, 0.012, 0) < 0
		if onDisc || onBar {
			colour = colour.mix(rgb(hex), 0.88)
		}
	}
	return colour
}
