package raycast

import (
	"math"

	"raymaze/maze"
)

// lampRadius is the size of a lamp, which softens the edges of its shadows.
const lampRadius = 0.2

// A lampInSight is a lamp that may shine into a cell. The maze has no loops, so its
// light has only one way there: through a row of portals, the open sides between cells.
type lampInSight struct {
	position, aim Vector
	edge          float64 // the cosine of half the beam
	swing         float64
	portals       portals
	seen          float64 // the share of it that shows from the latest point
}

type portals struct {
	n     int
	faces [2 * MaxLampReach]face
}

// Position returns where a lamp is, given the face that has it and its shift.
func (l *Lamp) Position(cell maze.Cell, side maze.Direction, shift float64) Vector {
	return face{cell, side}.point(shift, l.Offset, l.Height)
}

// lampsNear appends those that may shine into a cell.
func (m *lightModel) lampsNear(found []lampInSight, scene *Scene, cell maze.Cell) []lampInSight {
	if scene.Lamps == nil || !m.maze.Contains(cell) {
		return found
	}
	return m.searchLamps(found, scene, cell, cell, &portals{})
}

// searchLamps goes depth first, and only ever away from the cell that it began in, as light does.
func (m *lightModel) searchLamps(found []lampInSight, scene *Scene, from, cell maze.Cell, through *portals) []lampInSight {
	for _, side := range maze.Directions {
		f, next := face{cell, side}, cell.Next(side)
		if m.maze.Wall(cell, side) {
			if shift, ok := scene.Lamps(cell, side); ok {
				position := m.Lamp.Position(cell, side, shift)
				aim := f.point(shift, 0, EyeHeight).Minus(position)
				swing := m.Lamp.Flicker * float64(int(f.hash(0)%2)*2-1) // some brighten while others dim
				found = append(found, lampInSight{position, aim.Times(1 / math.Sqrt(aim.Dot(aim)+1e-9)), math.Cos(m.Lamp.Beam / 2), swing, *through, 0})
			}
			continue
		}
		gapX, gapY := max(abs(next.X-from.X)-1, 0), max(abs(next.Y-from.Y)-1, 0)
		if leadsAway(from, cell, side) && float64(gapX*gapX+gapY*gapY) < m.Lamp.Reach*m.Lamp.Reach && through.n < len(through.faces) {
			through.faces[through.n] = f
			through.n++
			found = m.searchLamps(found, scene, from, next, through)
			through.n--
		}
	}
	return found
}

func leadsAway(from, cell maze.Cell, side maze.Direction) bool {
	step := maze.Cell{}.Next(side)
	return (cell.X-from.X)*step.X+(cell.Y-from.Y)*step.Y >= 0
}

func abs(n int) int { return max(n, -n) }

// aimLamps works out how much of each lamp shows from p, which is the same at any height.
func (m *lightModel) aimLamps(lamps []lampInSight, p Vector) {
	for i := range lamps {
		l := &lamps[i]
		x, y := l.position.X-p.X, l.position.Y-p.Y
		if l.seen = 0; x*x+y*y >= m.Lamp.Reach*m.Lamp.Reach {
			continue
		}
		// Directions are slopes off the line to the lamp. Each portal's posts narrow the range.
		slope := func(post Vector) float64 {
			dx, dy := post.X-p.X, post.Y-p.Y
			return (x*dy - y*dx) / larger(x*dx+y*dy, 1e-9)
		}
		radius := lampRadius / math.Sqrt(x*x+y*y+1e-9)
		left, right := -radius, radius
		for _, portal := range l.portals.faces[:l.portals.n] {
			left, right = larger(left, slope(portal.point(-0.5, 0, 0))), smaller(right, slope(portal.point(0.5, 0, 0)))
		}
		l.seen = ease((right - left) / (2 * radius))
	}
}

// shine is the light that a lamp in full view sheds on a surface.
func (l *Lamp) shine(from *lampInSight, p, normal Vector) float64 {
	// Light that has bounced is stood in for by a share that takes no account of the angle, and by the spill round a beam.
	const bounced, spill, halfDistance = 0.3, 0.05, 0.55
	way := from.position.Minus(p)
	squared := way.Dot(way) + 1e-9
	window := larger(1-squared/(l.Reach*l.Reach), 0)
	perLength, facing := 1/math.Sqrt(squared), objectFacing
	if normal != (Vector{}) {
		facing = bounced + (1-bounced)*larger(way.Dot(normal)*perLength, 0)
	}
	if l.Beam > 0 {
		off := -way.Dot(from.aim) * perLength // a cosine
		facing *= spill + (1-spill)*ease((off-from.edge)/(1-from.edge)*1.6)
	}
	return facing * window * window / (1 + squared/(halfDistance*halfDistance))
}
