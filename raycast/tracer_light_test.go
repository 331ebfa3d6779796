package raycast_test

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast"
	"raymaze/raycast/noise"
)

// This file lights the tracer's points, each by rays of its own against every wall. It leaves out Mottle and Flicker.

const occlusionRadius = 0.45

// blocked returns how far a ray goes until it meets a wall, in lengths of way.
func (t *tracer) blocked(from, way vector) float64 {
	nearest := math.Inf(1)
	width, height := t.Maze.Size()
	cross := func(across, rate, along, alongRate float64, lines, cells int, walled func(line, n int) bool) {
		for line := range lines + 1 {
			d := (float64(line) - across) / rate
			n := math.Floor(along + d*alongRate)
			inMaze := n >= 0 && n < float64(cells)
			if d > 0 && inMaze && (line == lines || walled(line, int(n))) {
				nearest = min(nearest, d)
			}
		}
	}
	westWall := func(x, y int) bool { return t.Maze.Wall(maze.Cell{X: x, Y: y}, maze.West) }
	northWall := func(y, x int) bool { return t.Maze.Wall(maze.Cell{X: x, Y: y}, maze.North) }
	cross(from.X, way.X, from.Y, way.Y, width, height, westWall)
	cross(from.Y, way.Y, from.X, way.X, height, width, northWall)
	return nearest
}

func square(x float64) float64 { return x * x }

func length(v vector) float64 { return math.Sqrt(v.Dot(v)) }

func (t *tracer) toSun() vector {
	sin, cos := math.Sincos(t.Lighting.SunHeading)
	return vector{X: 0.85 * cos, Y: 0.85 * sin, Z: 1}
}

// direct returns the factors on the sun and the lamps. An object has no normal.
func (t *tracer) direct(p, normal vector) (sun, lamps float64) {
	climb := t.blocked(p, along(t.toSun(), t.jitter, 0.1))
	if p.Z+climb > raycast.WallHeight+0.08*t.jitter.X {
		sun = facing(t.toSun(), normal)
	}
	for i := range t.Maze.Area() {
		cell := t.Maze.CellAt(i)
		for _, side := range maze.Directions {
			if shift, ok := t.Lamps(cell, side); ok && t.Maze.Wall(cell, side) {
				lamps += t.lampOn(p, normal, t.Lighting.Lamp.Position(cell, side, shift), side)
			}
		}
	}
	return sun, lamps
}

// facing is the cosine of the angle at which light from that way meets a surface.
func facing(way, normal vector) float64 {
	if normal == (vector{}) {
		return 0.8
	}
	return max(way.Dot(normal), 0)
}

// lampOn is the light at p from a lamp on a wall at that side of its cell.
func (t *tracer) lampOn(p, normal, at vector, side maze.Direction) float64 {
	const radius, halfDistance = 0.2, 0.55
	const bounced, spill = 0.3, 0.05
	const beamHardness = 1.6
	lamp, way := &t.Lighting.Lamp, at.Minus(p)
	if length(way) > lamp.Reach {
		return 0
	}
	spot := along(at, t.jitter, radius)
	if t.blocked(at, spot.Minus(at)) < 1 { // the lamp is never behind its own wall
		spot = at
	}
	if t.blocked(p, spot.Minus(p)) < 1 {
		return 0
	}
	squared := way.Dot(way)
	strength := square(1-squared/lamp.Reach/lamp.Reach) / (1 + squared/halfDistance/halfDistance)
	way = way.Times(1 / length(way))
	if normal == (vector{}) {
		strength *= facing(way, normal)
	} else {
		strength *= bounced + (1-bounced)*facing(way, normal)
	}
	if lamp.Beam > 0 {
		unit := maze.Cell{}.Next(side)
		aim := vector{X: float64(unit.X) * lamp.Offset, Y: float64(unit.Y) * lamp.Offset, Z: raycast.EyeHeight - lamp.Height}
		cosine, edge := -way.Dot(aim)/length(aim), math.Cos(lamp.Beam/2)
		strength *= spill + (1-spill)*noise.Smoothstep(edge, edge+(1-edge)/beamHardness, cosine)
	}
	return strength
}

// mixed is the factor on each channel of a texture.
func (t *tracer) mixed(ambient, sun, lamps, shade float64) (light raycast.RGB) {
	for c := range light {
		base := t.Lighting.Ambient[c] * ambient
		more := min((t.Lighting.Sun[c]*sun+t.Lighting.Lamp.Colour[c]*lamps)/(1-base), 2)
		light[c] = math.Sqrt(shade * (base + (1-base)*(more-more*more/4)))
	}
	return light
}

func (t *tracer) shadeOf(hidden float64) float64 { return 1 - t.Lighting.Corners*min(1.4*hidden, 1) }

func (t *tracer) lit(c colour, light raycast.RGB, glow, depth float64) colour {
	if t.Lighting == nil {
		return c
	}
	clarity := t.Lighting.Clarity(depth)
	for i := range light {
		fog := channels(t.Lighting.Fog)[i] * c[3] / 255
		c[i] = c[i]*(glow+(1-glow)*light[i])*clarity + fog*(1-clarity)
	}
	return c
}

func (t *tracer) objectLight(x, y, z float64) raycast.RGB {
	if t.Lighting == nil {
		return raycast.RGB{}
	}
	sun, lamps := t.direct(vector{X: x, Y: y, Z: z}, vector{})
	return t.mixed(1, sun, lamps, 1)
}

func (t *tracer) wallLight(cell maze.Cell, side maze.Direction, p vector, right float64) raycast.RGB {
	if t.Lighting == nil {
		return raycast.RGB{}
	}
	unit, shade := maze.Cell{}.Next(side), 1.0
	normal := vector{X: float64(-unit.X), Y: float64(-unit.Y)}
	beside := func(there bool, distance float64) {
		if there {
			shade *= t.shadeOf(math.Pow(max(1-distance/occlusionRadius, 0), 3) / 2)
		}
	}
	beside(true, p.Z)
	beside(t.Sky.Texture == nil, raycast.WallHeight-p.Z)
	beside(t.Maze.Wall(cell, side.Left()), 0.5+right)
	beside(t.Maze.Wall(cell, side.Right()), 0.5-right)
	sun, lamps := t.direct(along(p, normal, 1e-6), normal)
	return t.mixed(1-t.Lighting.Facing*(0.5-0.5*normal.Y-0.2*normal.X), sun, lamps, shade)
}

func (t *tracer) litPlane(c colour, p vector, depth float64) colour {
	const rays = 32
	normal, hidden := vector{Z: math.Copysign(1, raycast.EyeHeight-p.Z)}, 0.0
	for i := range rays {
		sin, cos := math.Sincos((float64(i) + 0.5) * 2 * math.Pi / rays)
		hidden += square(max(1-t.blocked(p, vector{X: cos, Y: sin})/occlusionRadius, 0)) / rays
	}
	sun, lamps := t.direct(p, normal)
	if t.blocked(p, t.jitter.Times(0.05)) < 1 { // a contact shadow
		sun, lamps = 0, 0
		hidden = 0.7
	}
	light, open := t.mixed(1, sun, lamps, t.shadeOf(hidden)), t.mixed(1, 0.8*max(normal.Z, 0), 0, 1)
	const fadeFrom, fadeTo = 7, 9
	distance := math.Hypot(p.X-t.camera.X, p.Y-t.camera.Y)
	near := (1 - t.Sunk) * clamp((fadeTo-distance)/(fadeTo-fadeFrom))
	for i := range light {
		light[i] = open[i] + (light[i]-open[i])*near
	}
	c = t.lit(c, light, 0, depth)
	shadow := func(x, y, z, radius float64) {
		if inside := 1 - square(math.Hypot(p.X-x, p.Y-y)/radius); inside > 0 && normal.Z > 0 {
			darkness := t.Lighting.Shadows * (1 - z) * (1 - t.Sunk) * t.Lighting.Clarity(t.depthOf(x, y))
			c = colour{3: 255 * darkness * inside * inside}.over(c)
		}
	}
	for _, s := range t.Sprites {
		shadow(s.X, s.Y, s.Z, s.Shadow)
	}
	for _, s := range t.Solids {
		shadow(s.X, s.Y, s.Z, 1.5*s.Radius)
	}
	return c
}

// mirrored adds to the floor what the ray meets when it bounces.
func (t *tracer) mirrored(floor layer, eye, ray vector) colour {
	eye.Z, ray.Z = -eye.Z/(1-t.Sunk), -ray.Z/(1-t.Sunk)
	wall := layer{depth: math.Inf(1)}
	for _, l := range t.walls(eye, ray) {
		if l.depth < wall.depth {
			wall = l
		}
	}
	if math.IsInf(wall.depth, 1) {
		return floor.colour
	}
	height := along(eye, ray, wall.depth).Z / raycast.WallHeight
	return wall.colour.times(t.Lighting.Gloss * square(1-height)).over(floor.colour)
}
