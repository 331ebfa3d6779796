package light

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/noise"
)

const (
	// lampRadius is the size of a lamp, which softens the edges of its shadows.
	lampRadius = 0.2
	// tiny keeps a length that is divided by above zero.
	tiny = 1e-9
)

// A nearLamp is a lamp that may shine into a cell. The maze has no loops, so its
// light has only one way there: through a row of portals, the open sides between cells.
type nearLamp struct {
	position, aim geom.Vector
	beamEdge      float64 // the cosine of half the beam
	swing         float64 // the share by which it brightens at a flicker of 1
	portals       portals
	seen          float64 // the share of it that shows from the latest point
}

type portals struct {
	n     int
	faces [2 * MaxLampReach]geom.WallFace
}

// nearLamps are those of one cell.
type nearLamps struct {
	config    *Config
	placement Placement
	lamps     []nearLamp
}

// find lists the lamps that may shine into a cell.
func (n *nearLamps) find(cell maze.Cell) {
	n.lamps = n.lamps[:0]
	if n.placement != nil && n.config.Maze.Contains(cell) {
		n.search(cell, cell, &portals{})
	}
}

// search goes depth first, and only ever away from the origin, as light does.
func (n *nearLamps) search(origin, cell maze.Cell, through *portals) {
	reach := n.config.Lamp.Reach
	for _, side := range maze.Directions {
		face := geom.WallFace{Cell: cell, Side: side}
		if n.config.Maze.Wall(cell, side) {
			if shift, ok := n.placement(cell, side); ok {
				n.add(face, shift, through)
			}
			continue
		}
		next := cell.Next(side)
		inReach := float64(gapSquared(origin, next)) < reach*reach && through.n < len(through.faces)
		if inReach && leadsAway(origin, cell, side) {
			through.faces[through.n] = face
			through.n++
			n.search(origin, next, through)
			through.n--
		}
	}
}

func (n *nearLamps) add(face geom.WallFace, shift float64, through *portals) {
	lamp := &n.config.Lamp
	position := face.Point(shift, lamp.Offset, lamp.Height)
	aim := face.Point(shift, 0, geom.EyeHeight).Minus(position)
	swing := lamp.Flicker
	if face.Pick(2, 0) == 0 { // some dim while others brighten
		swing = -swing
	}
	n.lamps = append(n.lamps, nearLamp{
		position: position,
		aim:      aim.Times(1 / math.Sqrt(aim.Dot(aim)+tiny)),
		beamEdge: math.Cos(lamp.Beam / 2),
		swing:    swing,
		portals:  *through,
	})
}

// lookFrom works out how much of each lamp shows from p, which is the same at any height.
func (n *nearLamps) lookFrom(p geom.Vector) {
	reach := n.config.Lamp.Reach
	for i := range n.lamps {
		l := &n.lamps[i]
		x, y := l.position.X-p.X, l.position.Y-p.Y
		if x*x+y*y >= reach*reach {
			l.seen = 0
			continue
		}
		// Directions are slopes off the line to the lamp. Each portal's posts narrow the range.
		slope := func(post geom.Vector) float64 {
			dx, dy := post.X-p.X, post.Y-p.Y
			return (x*dy - y*dx) / geom.Larger(x*dx+y*dy, tiny)
		}
		radius := lampRadius / math.Sqrt(x*x+y*y+tiny)
		left, right := -radius, radius
		for _, portal := range l.portals.faces[:l.portals.n] {
			left = geom.Larger(left, slope(portal.Point(-0.5, 0, 0)))
			right = geom.Smaller(right, slope(portal.Point(0.5, 0, 0)))
		}
		l.seen = noise.Smoothstep(0, 2*radius, right-left)
	}
}

// shine is the light that a lamp in full view sheds on a surface.
func (l *Lamp) shine(from *nearLamp, p, normal geom.Vector) float64 {
	const (
		// These two stand in for light that has bounced.
		bounced = 0.3  // the share that takes no account of the angle
		spill   = 0.05 // the share that falls outside a beam

		halfDistance = 0.55 // where the light has fallen to half
		beamHardness = 1.6  // above 1, the middle of a beam is even
	)
	way := from.position.Minus(p)
	squared := way.Dot(way) + tiny
	perLength := 1 / math.Sqrt(squared)
	facing := objectFacing
	if normal != (geom.Vector{}) {
		facing = bounced + (1-bounced)*geom.Larger(way.Dot(normal)*perLength, 0)
	}
	if l.Beam > 0 {
		cosine := -way.Dot(from.aim) * perLength
		inBeam := noise.Smoothstep(0, 1, (cosine-from.beamEdge)/(1-from.beamEdge)*beamHardness)
		facing *= spill + (1-spill)*inBeam
	}
	window := geom.Larger(1-squared/(l.Reach*l.Reach), 0) // takes the inverse square to nothing at the reach
	return facing * window * window / (1 + squared/(halfDistance*halfDistance))
}
