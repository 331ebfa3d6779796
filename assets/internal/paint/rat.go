package main

import (
	"math"
	"math/rand/v2"
)

// The rat is modelled in sprite pixels: x forward, y up from the floor and z to
// its side, about the point midway between its nose and the tip of its tail.

// A ball is a sphere. Everything that is not fur is drawn as balls.
type ball struct {
	at     vec
	radius float64
}

func (a ball) mix(b ball, t float64) ball {
	return ball{a.at.mix(b.at, t), lerp(a.radius, b.radius, t)}
}

// A bone is the tapering flesh between two balls. Its reach is how softly it
// joins the bones before it.
type bone struct {
	from, to ball
	reach    float64
}

// A bead is a ball of bare skin, eye or whisker.
type bead struct {
	ball
	colour vec
	gloss  float64
}

// A rat is posed at one moment of its stride.
type rat struct {
	bones []bone
	beads []bead
	head  vec // the middle of the skull
	eyes  []vec
}

var (
	pink     = rgb(0xd8a494)
	deepPink = rgb(0xa5645e)
)

// poseRat takes a phase from 0 to 1. The gait is a trot, in which diagonal
// feet move together.
func poseRat(phase float64) *rat {
	sin, cos := math.Sincos(2 * math.Pi * phase)
	bob := 1.6 * math.Sin(4*math.Pi*phase)
	r := &rat{head: vec{142, 54 - 0.6*bob, -1.5 * sin}}
	spine := []ball{
		{vec{-46, 32 + bob, 3 * sin}, 7.5},
		{vec{-27, 39 + bob, 3 * sin}, 20},
		{vec{-8, 47 + bob, 3 * sin}, 31},
		{vec{20, 53 + bob, 2 * sin}, 37},
		{vec{54, 53 + bob, 0}, 35},
		{vec{94, 50, -1.5 * sin}, 28},
		{r.head.add(vec{-20, -2, 0}), 22.5},
		{r.head, 20.5},
		{r.head.add(vec{26, -8, 0}), 12.5},
		{r.head.add(vec{44, -14, 0}), 5.5},
	}
	for i := range len(spine) - 1 {
		r.bones = append(r.bones, bone{spine[i], spine[i+1], 3})
	}
	for _, side := range []float64{-1, 1} {
		r.addHindLeg(side, phase+side/4, bob)
		r.addForeleg(side, phase-side/4+0.08)
		r.addFace(side)
	}
	r.addTail(spine[0].at, sin, cos)
	return r
}

// flesh is the shape under the fur.
func (r *rat) flesh(p vec) float64 {
	flesh := math.Inf(1)
	for _, b := range r.bones {
		d, t := toSegment(p, b.from.at, b.to.at)
		flesh = blend(flesh, d-lerp(b.from.radius, b.to.radius, t), b.reach)
	}
	return flesh
}

// stride returns how far forward a foot is, from -1 to 1, and how far it is
// lifted, from 0 to 1.
func stride(phase float64) (forward, lift float64) {
	sin, cos := math.Sincos(2 * math.Pi * phase)
	return -cos, max(0, sin)
}

func (r *rat) addHindLeg(side, phase, bob float64) {
	forward, lift := stride(phase)
	toes := vec{24 + 26*forward, 3 + 8*lift, 28 * side}
	// The heel rises as the foot pushes off.
	push := ramp(0.6, -1, forward)
	heel := toes.add(vec{-24 + 9*push, 2 + 15*push, -3 * side})
	hip := ball{vec{4 + 4*forward, 46 + bob, 17 * side}, 24}
	knee := ball{vec{20 + 16*forward, 28 + 4*lift, 27 * side}, 13}
	r.bones = append(r.bones, bone{hip, knee, 9}, bone{knee, ball{heel.add(vec{1, 2, 0}), 4.5}, 7})
	r.addFoot(heel, toes, side, lift, 12)
}

func (r *rat) addForeleg(side, phase float64) {
	forward, lift := stride(phase)
	toes := vec{116 + 21*forward, 3 + 10*lift, 17 * side}
	wrist := toes.add(vec{-7, 6, 0})
	shoulder := ball{vec{101 + 4*forward, 42, 14 * side}, 14}
	elbow := ball{vec{97 + 13*forward, 24 + 4*lift, 19 * side}, 8}
	r.bones = append(r.bones, bone{shoulder, elbow, 8}, bone{elbow, ball{wrist.add(vec{-2, 3, 0}), 3.8}, 4})
	r.addFoot(wrist, toes, side, lift, 9)
}

func (r *rat) addFoot(ankle, pad vec, side, lift, toeLength float64) {
	r.addSkin(ball{ankle, 3.7}, ball{pad, 3.4}, pink.mix(deepPink, 0.25))
	for toe := -1.5; toe <= 1.5; toe++ {
		dir := vec{1, -0.1 - 0.7*lift, 0.45*toe*(1-0.25*lift) + 0.2*side}.unit()
		r.addSkin(ball{pad.add(vec{0, 0, 1.4 * toe}), 2.1}, ball{pad.along(dir, toeLength), 1.3}, pink)
	}
}

func (r *rat) addSkin(from, to ball, colour vec) {
	for t := 0.0; t <= 1; t += 1.0 / 40 {
		r.beads = append(r.beads, bead{from.mix(to, t), colour, 0.1})
	}
}

func (r *rat) addFace(side float64) {
	at := func(x, y, z float64) vec { return r.head.add(vec{x, y, z * side}) }
	r.bones = append(r.bones,
		bone{ball{at(-4, -7, 9), 14}, ball{at(17, -11, 5), 8}, 4},     // cheek
		bone{ball{at(-8, 5, 9), 10}, ball{at(-14, 13, 17), 5.5}, 4},   // root of the ear
		bone{ball{at(30, -13, 4), 7}, ball{at(39, -15, 3), 5.2}, 2.5}) // whisker pad

	eye := at(16, 3.5, 12.8)
	r.eyes = append(r.eyes, eye)
	r.beads = append(r.beads, bead{ball{eye, 4.8}, rgb(0x0a0606), 1})
	r.addSkin(ball{at(48, -15.5, 0), 2.6}, ball{at(47.5, -12.6, 1.9), 2.8}, rgb(0xd48e8a))
	r.beads = append(r.beads, bead{ball{at(49.2, -13.3, 2.5), 1.3}, rgb(0x4a2222), 0})
	r.addEar(at(-9, 19.5, 20.5), facing(vec{0.8, 0.1, 0.62 * side}), side)

	random := rand.New(rand.NewPCG(1, uint64(2+side)))
	for i := range 9 {
		root := at(41-float64(i), -15+2*random.Float64(), 7+0.3*float64(i))
		dir := vec{0.45 - 0.11*float64(i), 0.9*fract(0.618*float64(i)) - 0.35, side}.unit()
		length := 28 + 20*random.Float64()
		for t := 0.0; t < 1; t += 1.0 / 300 {
			p := root.along(dir, length*t).along(vec{-9, -6, 0}, t*t)
			r.beads = append(r.beads, bead{ball{p, lerp(0.3, 0.19, t)}, rgb(0xb8ac9c), 0})
		}
	}
}

// addEar makes a cup that opens along the z axis: pink within, dusky behind.
func (r *rat) addEar(middle vec, axes basis, side float64) {
	for out := 0.0; out <= 1; out += 1.0 / 32 {
		for turn := 0.0; turn < 1; turn += 1.0 / 160 {
			sin, cos := math.Sincos(2 * math.Pi * turn)
			x, y := out*cos, out*sin
			p := middle.add(axes.world(vec{(11.5+1.5*y)*x - 2.5*side*y, 13 * y, 6*out*out - 4}))
			inner := rgb(0x4a2826).mix(rgb(0xd0968c), ramp(0.05, 1.15, hypot(x, y+0.45)))
			rim := ramp(0.8, 1, out)
			r.beads = append(r.beads,
				bead{ball{p, 1}, inner.mix(rgb(0x9c7868), rim), 0},
				bead{ball{p.along(axes.z, -1), 1.1}, rgb(0x55412f).mix(rgb(0xa07a68), ramp(-0.6, 1.2, y)*out), 0})
		}
	}
}

// addTail sends a wave down the tail; sin and cos are of the stride's phase.
func (r *rat) addTail(root vec, sin, cos float64) {
	for t := 0.0; t <= 1; t += 1.0 / 600 {
		wave := sin*math.Cos(3.6*t) - cos*math.Sin(3.6*t)
		p := vec{
			x: root.x - 146*t,
			y: lerp(root.y, 8, ramp(-0.2, 0.6, t)) + 4*(1-t) + t*t*(20+4*wave),
			z: root.z + (22+30*t)*t*wave,
		}
		ring := ramp(0.3, 1, math.Sin(2*math.Pi*46*t))
		colour := rgb(0x7a6252).mix(rgb(0xd0a092), ramp(0, 0.4, t)).scale(1 - 0.22*ring)
		r.beads = append(r.beads, bead{ball{p, lerp(7, 1.3, math.Pow(t, 0.8))}, colour, 0.12})
	}
}
