package main

import (
	"image"
	"math"
	"slices"
)

// stillLife ray traces the room. Each sample in a pixel tries another part of
// the lights and the sky, which makes the shadows soft.
func stillLife() image.Image {
	const width, height = 1024, 768
	const grid = 6 // samples a side, in a pixel
	const focal = 1190
	eye := vec{0, 3.3, -8.4}
	view := facing(vec{0, 1.85, 0}.sub(eye))
	things := slices.Concat(room(), globe(vec{1.6, 0, 0.3}), toys())
	return render(width, height, grid, func(x, y float64) (vec, float64) {
		// A pixel's samples form a golden-ratio lattice, shifted at random.
		i := float64(int(fract(y)*grid)*grid + int(fract(x)*grid))
		u, v := (i+hash(int(x), int(y), 1))/(grid*grid), fract(i*math.Phi+hash(int(x), int(y), 2))
		dir := view.world(vec{x - width/2, height/2 - y, focal}).unit()
		c := radiance(things, eye, dir, onSphere(u, v), 2)
		return vec{math.Sqrt(c.x), math.Sqrt(c.y), math.Sqrt(c.z)}, 1
	})
}

// linear undoes a display's gamma, taken as 2.
func linear(c vec) vec { return c.mul(c) }

var lights = []struct {
	dir, colour vec
	size        float64
}{
	{vec{-0.3, 0.56, 0.75}.unit(), vec{1.5, 1.3, 0.95}, 0.018}, // the sun, through the window
	{vec{-0.55, 0.62, -0.66}.unit(), vec{0.9, 0.84, 0.75}, 0.11},
}

// radiance returns the linear colour seen along a ray. Scatter is this sample's
// random direction.
func radiance(things scene, from, dir, scatter vec, bounces int) vec {
	hit, p := things.trace(from, dir, 40)
	if hit == nil {
		return linear(outside(dir))
	}
	normal, colour := hit.normal(p), linear(hit.paint(hit.local(p)))
	p = p.along(normal, 0.006)

	light := vec{0.4, 0.42, 0.47}
	if things.blocks(p, normal.along(scatter, 0.99).unit(), 1.2) {
		light = vec{0.22, 0.17, 0.13}
	}
	var glint vec
	for _, l := range lights {
		if lit := normal.dot(l.dir); lit > 0 && !things.blocks(p, l.dir.along(scatter, l.size).unit(), 20) {
			light = light.along(l.colour, lit)
			glint = glint.along(l.colour, min(1, 9*hit.gloss)*highlight(dir, normal, l.dir, 90))
		}
	}
	seen := colour.mul(light)
	if hit.gloss > 0 && bounces > 0 {
		mirrored := radiance(things, p, dir.reflect(normal), scatter, bounces-1)
		if hit.gloss >= metal {
			mirrored = mirrored.mul(colour)
		}
		seen = seen.mix(mirrored, hit.gloss)
	}
	return seen.add(glint)
}

// metal is the gloss from which a surface tints what it mirrors.
const metal = 0.5

// outside is the view from the window. Behind the camera it is a pale room with
// another window, for shiny things to mirror.
func outside(dir vec) vec {
	if dir.z < 0.15 {
		panes := rectangle(math.Abs(dir.x+0.45)-0.13, math.Abs(dir.y-0.45)-0.14, 0.11, 0.12, 0)
		return rgb(0x4c3828).mix(rgb(0xe0d4b8), ramp(-0.35, 0.5, dir.y)).mix(white.scale(1.4), ramp(0.01, -0.01, panes))
	}
	// The horizon is set low, to fill the window with sky.
	u, v := dir.x/dir.z, dir.y/dir.z+0.12
	colour := rgb(0xc4e6ff).mix(rgb(0x2a7cf0), ramp(-0.02, 0.22, v))
	cloud := func(v float64) float64 { return rough(u, v, 7, 24, 47) }
	lit := clamp(0.75 + 1.2*(cloud(v)-cloud(v+0.008)))
	colour = colour.mix(rgb(0xbccbe6).mix(white, lit), ramp(0.05, 0.4, cloud(v))*ramp(0, 0.08, v))
	for i, hill := range []vec{rgb(0x8cb4d8), rgb(0x62ac62), rgb(0x7cc63c)} {
		if below := 0.02 - 0.024*float64(i) + 0.018*rough(u, 0.3, 9-3*i, 1, 50+i) - v; below > 0 {
			colour = hill.scale(1 - min(0.3, 4*below) + 0.05*rough(u, v, 60, 160, 44))
		}
	}
	return colour
}
