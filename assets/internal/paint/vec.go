package main

import (
	"math"

	"raymaze/raycast/noise"
)

// A vec is a point, a direction or a colour.
type vec struct{ x, y, z float64 }

var (
	up    = vec{0, 1, 0}
	white = vec{1, 1, 1}
)

func rgb(hex int) vec {
	return vec{float64(hex >> 16), float64(hex >> 8 & 255), float64(hex & 255)}.scale(1.0 / 255)
}

func (a vec) add(b vec) vec       { return vec{a.x + b.x, a.y + b.y, a.z + b.z} }
func (a vec) sub(b vec) vec       { return vec{a.x - b.x, a.y - b.y, a.z - b.z} }
func (a vec) mul(b vec) vec       { return vec{a.x * b.x, a.y * b.y, a.z * b.z} }
func (a vec) scale(k float64) vec { return vec{a.x * k, a.y * k, a.z * k} }
func (a vec) dot(b vec) float64   { return a.x*b.x + a.y*b.y + a.z*b.z }
func (a vec) length() float64     { return math.Sqrt(a.dot(a)) }
func (a vec) unit() vec           { return a.scale(1 / a.length()) }

func (a vec) cross(b vec) vec {
	return vec{a.y*b.z - a.z*b.y, a.z*b.x - a.x*b.z, a.x*b.y - a.y*b.x}
}

// along returns the point t steps of dir away from a.
func (a vec) along(dir vec, t float64) vec {
	return vec{a.x + dir.x*t, a.y + dir.y*t, a.z + dir.z*t}
}

func (a vec) mix(b vec, t float64) vec { return a.along(b.sub(a), t) }
func (a vec) reflect(normal vec) vec   { return a.along(normal, -2*a.dot(normal)) }

// A basis is three perpendicular unit axes.
type basis struct{ x, y, z vec }

// facing returns the upright basis whose z axis is dir.
func facing(dir vec) basis {
	z := dir.unit()
	x := up.cross(z).unit()
	return basis{x: x, y: z.cross(x), z: z}
}

func (b basis) local(v vec) vec { return vec{v.dot(b.x), v.dot(b.y), v.dot(b.z)} }
func (b basis) world(v vec) vec { return b.x.scale(v.x).along(b.y, v.y).along(b.z, v.z) }

// onSphere maps the unit square evenly onto the unit sphere.
func onSphere(u, v float64) vec {
	y := 2*u - 1
	sin, cos := math.Sincos(2 * math.Pi * v)
	r := math.Sqrt(1 - y*y)
	return vec{r * cos, y, r * sin}
}

func clamp(t float64) float64      { return max(0, min(1, t)) }
func lerp(a, b, t float64) float64 { return a + (b-a)*t }
func fract(t float64) float64      { return t - math.Floor(t) }
func wrap(i, n int) int            { return (i%n + n) % n }

// ramp eases from 0 where t is from to 1 where t is to. Either may be larger.
func ramp(from, to, t float64) float64 { return noise.Smoothstep(from, to, t) }
