package main

import "math"

// An object is a shape set in a scene. Its shape and paint work in its own
// axes, about its own middle.
type object struct {
	at    vec
	axes  basis
	half  vec // of a box that holds the shape
	shape shape
	paint func(p vec) vec
	gloss float64 // the share of light that it mirrors
}

var square = facing(vec{0, 0, 1})

func turned(angle float64) basis { return facing(vec{math.Sin(angle), 0, math.Cos(angle)}) }

func plain(colour vec) func(vec) vec { return func(vec) vec { return colour } }

func (o *object) local(p vec) vec { return o.axes.local(p.sub(o.at)) }
func (o *object) normal(p vec) vec {
	return o.axes.world(o.shape.normal(o.local(p)))
}

// march returns how far a ray goes before it meets the object, if that is less
// than limit. Only the stretch inside the object's box is stepped through.
func (o *object) march(from, dir vec, limit float64) (float64, bool) {
	to := o.at.sub(from)
	if ahead := max(0, to.dot(dir)); to.dot(to)-ahead*ahead > o.half.dot(o.half) {
		return 0, false
	}
	from, dir = o.local(from), o.axes.local(dir)
	t := 0.0
	clip := func(from, dir, half float64) {
		middle, reach := -from/(dir+1e-12), math.Abs(half/(dir+1e-12))
		t, limit = max(t, middle-reach), min(limit, middle+reach)
	}
	clip(from.x, dir.x, o.half.x)
	clip(from.y, dir.y, o.half.y)
	clip(from.z, dir.z, o.half.z)
	for step := 0; step < 200 && t < limit; step++ {
		d := o.shape(from.along(dir, t))
		if d < 1e-3 {
			return t, true
		}
		t += d
	}
	return 0, false
}

type scene []object

// trace returns the first object within limit along a ray, or nil, and the
// point where the ray ends.
func (s scene) trace(from, dir vec, limit float64) (*object, vec) {
	var first *object
	for i := range s {
		if t, ok := s[i].march(from, dir, limit); ok {
			first, limit = &s[i], t
		}
	}
	return first, from.along(dir, limit)
}

func (s scene) blocks(from, dir vec, limit float64) bool {
	hit, _ := s.trace(from, dir, limit)
	return hit != nil
}

// highlight is the glint of a light on a glossy surface, for a ray going in
// direction dir.
func highlight(dir, normal, light vec, tightness float64) float64 {
	return math.Pow(max(0, dir.reflect(normal).dot(light)), tightness)
}
