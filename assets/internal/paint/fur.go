package main

import (
	"math"
	"math/rand/v2"
)

// A hair is a straight strand, lit as the skin it grows from.
type hair struct {
	root, tip             vec
	normal                vec
	rootColour, tipColour vec
}

// fur grows the coat. Every pose draws the same random numbers for the same
// bone, so hairs move with the rat and do not boil from frame to frame.
func (r *rat) fur() []hair {
	const hairsPerPixel = 1.6
	var coat []hair
	for i, b := range r.bones {
		random := rand.New(rand.NewPCG(7, uint64(i)))
		// The count may not depend on the pose, so all bones are taken as equally long.
		girth := b.from.radius + b.to.radius
		for range int(hairsPerPixel * math.Pi * girth * (girth + 40)) {
			t, out := random.Float64(), onSphere(random.Float64(), random.Float64())
			stray, shade := onSphere(random.Float64(), random.Float64()), random.Float64()
			seat := b.from.mix(b.to, clamp(1.2*t-0.1))
			root := seat.at.along(out, seat.radius)
			if r.flesh(root) < -3.5 {
				continue // buried in another bone
			}
			// Neighbours share a tuft, and with it a lean and a tint.
			cell := out.scale(seat.radius / 5).add(vec{6 * t, 0, 0})
			cx := int(cell.x + 50)
			cy := int(cell.y + 50)
			cz := int(cell.z+50) + 100*i
			lean := onSphere(hash(cx, cy, cz), hash(cy, cz, cx))
			shade = lerp(shade, hash(cz, cx, cy), 0.22)
			if h, ok := r.grow(root, seat.radius, stray.scale(0.17).along(lean, 0.11), shade); ok {
				coat = append(coat, h)
			}
		}
	}
	return coat
}

// grow plants a hair on the skin nearest to root, on a limb of the given radius.
func (r *rat) grow(root vec, radius float64, stray vec, shade float64) (hair, bool) {
	normal := shape(r.flesh).normal(root)
	root = root.along(normal, -r.flesh(root))
	toEye := min(root.sub(r.eyes[0]).length(), root.sub(r.eyes[1]).length())
	if toEye < 5.2 {
		return hair{}, false
	}
	// Fur is short on the face and shins, and a few guard hairs stand out of it.
	length := lerp(4, 13, ramp(4, 30, radius)) * lerp(0.3, 1, ramp(6, 26, toEye))
	rise := 0.2
	if shade > 0.84 {
		length *= 1.25
		rise = 0.34
	}
	comb := vec{-1, -0.3 - ramp(34, 14, root.y), 0}
	lie := comb.along(normal, -comb.dot(normal)).unit().along(normal, rise).add(stray).unit()

	// An agouti coat: dark along the spine, tawny on the flanks, pale beneath.
	// The face is paler too, or head-on it would be lost against the body.
	colour := rgb(0x8a6746).mix(rgb(0x523c2a), ramp(0, 1, normal.y)).
		mix(rgb(0x987856), 0.7*ramp(-28, 8, root.x-r.head.x)).
		mix(rgb(0xe0c8a4), 0.85*ramp(-0.25, -0.85, normal.y)).
		mix(rgb(0xc4a890), 0.6*ramp(10, 4, radius)*ramp(50, 42, root.y)).
		mix(rgb(0x33261c), 0.6*ramp(10, 5, toEye))
	open := clamp(r.flesh(root.along(normal, 12)) / 12)
	colour = colour.scale(lerp(0.55, 1, open))
	// Short hairs that varied as much as long ones would look like speckle.
	tip := colour.scale(1 + (shade-0.5)*lerp(0.5, 1.25, clamp(length/12)))
	return hair{root: root, tip: root.along(lie, length), normal: normal, rootColour: colour.scale(0.68), tipColour: tip}, true
}
