package raycast

import (
	"math"

	"raymaze/maze"
)

// A lightModel says how much light falls on any point. It depends on the point alone, so cells agree along their edges.
type lightModel struct {
	*Lighting
	maze    *maze.Maze
	ceiling bool
	leafy   bool   // the walls have a ragged top
	toSun   Vector // per unit of height
}

// sunSlope is the length of a shadow, over the height of what casts it. No shadow crosses a whole cell.
const sunSlope = 0.85

// irradiance is the light at a point, as factors on the colours of the Lighting.
type irradiance struct {
	ambient, sun float64
	lamps, swing float64 // the mean of the lamps, and how far they flicker from it
	shade        float64 // a factor on the sum
}

// colour is the light as a texel, with the flicker from -1 to 1.
func (m *lightModel) colour(e irradiance, flicker float64) uint32 {
	texel := uint32(0xff)
	for c, ambient := range m.Ambient {
		base, direct := smaller(ambient*e.ambient, 1), m.Sun[c]*e.sun+m.Lamp.Colour[c]*(e.lamps+flicker*e.swing)
		sum := 1.0
		if room := 1 - base; direct < 2*room { // a soft knee, in place of clipping
			sum = base + direct - direct*direct/(4*room)
		}
		texel = texel<<8 | uint32(255*math.Sqrt(sum*e.shade)+0.5)
	}
	return texel
}

// at is the light on a surface with that normal, which is zero for an object. lamps have been aimed at the point.
func (m *lightModel) at(p, normal Vector, lamps []lampInSight, shade float64) irradiance {
	e := irradiance{ambient: 1 - m.Facing*facingAway(normal), shade: shade * m.mottle(p)}
	if strength := m.sunOn(normal); strength > 0 {
		e.sun = strength * m.sunlit(p)
	}
	for i := range lamps {
		if l := &lamps[i]; l.seen > 0 {
			strength := l.seen * m.Lamp.shine(l, p, normal)
			e.lamps, e.swing = e.lamps+strength, e.swing+strength*l.swing
		}
	}
	return e
}

// far is the light where it is not worked out: too far off to see its detail, or on a floor whose walls have sunk.
func (m *lightModel) far(normal Vector, shade float64) uint32 {
	const sunlit = 0.8
	return m.colour(irradiance{ambient: 1 - m.Facing*facingAway(normal), sun: sunlit * m.sunOn(normal), shade: shade * (1 - m.Mottle/2)}, 0)
}

// facingAway is 0 for the floor and for a wall that faces south, and 1 for one that faces north.
func facingAway(normal Vector) float64 {
	if normal.X == 0 && normal.Y == 0 {
		return 0
	}
	return 0.5 - 0.5*normal.Y - 0.2*normal.X
}

// objectFacing stands for the cosine of the light's angle, on something that is lit as a whole.
const objectFacing = 0.8

func (m *lightModel) sunOn(normal Vector) float64 {
	switch {
	case m.Sun == RGB{}:
		return 0
	case normal == Vector{}:
		return objectFacing
	}
	return larger(normal.Dot(m.toSun), 0)
}

// sunlit is how much of the sun shows from p, past the next grid line each way.
func (m *lightModel) sunlit(p Vector) float64 {
	return 1 - smaller(m.sunBlocked(p.X, p.Y, p.Z, m.toSun.X, m.toSun.Y, maze.West)+m.sunBlocked(p.Y, p.X, p.Z, m.toSun.Y, m.toSun.X, maze.North), 1)
}

// sunBlocked takes coordinates across the grid lines of one direction and along them; side is that of a cell which lies on its line.
func (m *lightModel) sunBlocked(across, along, z, acrossRate, alongRate float64, side maze.Direction) float64 {
	line := math.Floor(across)
	if acrossRate > 0 {
		line++
	}
	climb := (line - across) / acrossRate
	if math.IsNaN(climb) || climb < 0 || z+climb > 2*WallHeight {
		return 0
	}
	along += climb * alongRate
	top, penumbra := WallHeight, 0.04+0.07*climb
	if m.leafy {
		top -= 0.05*wave(2.3*along+0.4*line) + 0.04*wave(5.1*along)
	}
	walled := func(n float64) float64 {
		cell := maze.Cell{X: int(line), Y: int(n)}
		if side == maze.North {
			cell = maze.Cell{X: int(n), Y: int(line)}
		}
		if m.wall(cell, side) {
			return 1
		}
		return 0
	}
	post := math.Round(along)
	before, after := walled(post-1), walled(post)
	return (before + (after-before)*ease(0.5+(along-post)/(2*penumbra))) * ease(0.5+(top-z-climb)/(2*penumbra))
}

// wall is Maze.Wall for any cell, inside the maze or not.
func (m *lightModel) wall(c maze.Cell, side maze.Direction) bool {
	if m.maze.Contains(c) {
		return m.maze.Wall(c, side)
	}
	return m.maze.Contains(c.Next(side))
}

// mottle is a sum of plane waves whose periods never line up.
func (m *lightModel) mottle(p Vector) float64 {
	if m.Mottle == 0 {
		return 1
	}
	a, b := wave(0.43*p.X+0.29*p.Y+0.7*p.Z), wave(0.61*p.Y-0.37*p.X-0.9*p.Z)
	return 1 - m.Mottle*(a+b+wave(1.13*p.X-0.71*p.Z+0.6*b)+wave(0.97*p.Y+1.3*p.Z+0.6*a))/4
}

// wave goes smoothly from 1 to 0 and back, in a period of 1.
func wave(x float64) float64 { return ease(math.Abs(2*(x-math.Floor(x)) - 1)) }

// ease is smoothstep.
func ease(t float64) float64 {
	t = smaller(larger(t, 0), 1)
	return t * t * (3 - 2*t)
}

// outwards is the unit vector through that side of a cell.
func outwards(side maze.Direction) Vector {
	step := maze.Cell{}.Next(side)
	return Vector{X: float64(step.X), Y: float64(step.Y)}
}

// point is on a face at that height, so far to the right of its middle and out from it.
func (f face) point(right, out, z float64) Vector {
	x, y := f.cell.Centre()
	n := outwards(f.side)
	return Vector{x + (0.5-out)*n.X - right*n.Y, y + (0.5-out)*n.Y + right*n.X, z}
}

// hash is a fixed random number for a face.
func (f face) hash(seed uint64) uint64 {
	h := seed + uint64(f.cell.X)*0x9e3779b97f4a7c15 + uint64(f.cell.Y)*0xc2b2ae3d27d4eb4f + uint64(f.side)*0x165667b19e3779f9
	h = (h ^ h>>30) * 0xbf58476d1ce4e5b9
	return (h ^ h>>27) * 0x94d049bb133111eb >> 32
}
