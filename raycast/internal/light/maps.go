package light

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

const (
	// Window is the side, in cells, of the square round the eye that has room for lightmaps.
	Window = 2*reach + 4
	// keepUpdates is the least that a lightmap outlasts its last use.
	keepUpdates = 300
)

// A Moment is what may change from one Update to the next, at no cost in baking.
type Moment struct {
	Frustum geom.Frustum
	Sunk    float64 // from 0, to 1 where the walls are flat
	Fringe  float64 // the share of a wall's height, from the top, that can be seen through
	Flicker float64 // from -1 to 1

	// Lamps is asked only as a cell is baked, so it must give the same answers until the next Reset.
	Lamps Placement
}

// Maps hold the light of the cells in view, each baked as it is first seen. A cell's place is its
// coordinates modulo the Window, so that the floor's light is one texture which tiles.
//
// Between Updates, any number of goroutines may call all but Reset and OnObject.
type Maps struct {
	kernels *kernel.Set
	model   model
	moment  Moment
	flicker uint32 // the weight of a lightmap's high extreme
	updates int

	cells  [Window * Window]*bakedCell
	planes *kernel.Level

	farPlanes [2 * (PlaneTexels + 1)]uint32 // a cell's column of planes
	farFaces  [4][FaceTexels + 1]uint32
}

type bakedCell struct {
	cell   maze.Cell
	used   int // the latest update that had it in view
	planes lightmap
	faces  [4]lightmap // empty until they are seen
}

// NewMaps returns maps in which nothing is baked yet.
func NewMaps(c Config, k *kernel.Set) *Maps {
	m := &Maps{kernels: k}
	m.Reset(c)
	return m
}

// Reset forgets all that has been baked.
func (m *Maps) Reset(c Config) {
	m.model = newModel(&c)
	clear(m.cells[:])
	layers := c.layers()
	if m.planes == nil || m.planes.Layers != layers {
		m.planes = kernel.NewLevel(Window*PlaneTexels, Window*PlaneTexels, layers)
	}
	for i := range m.farPlanes {
		m.farPlanes[i] = m.model.far(planeNormals[i%layers], 1)
	}
	for _, side := range maze.Directions {
		for y := range m.farFaces[side] {
			m.farFaces[side][y] = m.model.far(faceNormal(side), c.shadeAtHeight(faceHeight(y)))
		}
	}
}

// Update bakes what has come in view, and brings Planes up to date.
func (m *Maps) Update(now Moment) {
	m.moment = now
	m.model.near.placement = now.Lamps
	m.flicker = kernel.MixWeight((now.Flicker + 1) / 2)
	m.updates++
	m.dropOneIfStale()

	eye := cellAt(now.Frustum.X, now.Frustum.Y)
	rise := 1 - now.Sunk
	tall := geom.WallsReachEye(rise)
	if tall {
		m.flood(eye, eye)
	}
	if m.planesShowPastWalls() {
		facesShow := !tall && rise > 0
		m.showAllInReach(eye, facesShow)
	}
}

// dropOneIfStale looks at each place in turn.
func (m *Maps) dropOneIfStale() {
	i := m.updates % len(m.cells)
	if c := m.cells[i]; c != nil && c.used < m.updates-keepUpdates {
		m.cells[i] = nil
	}
}

// planesShowPastWalls reports whether the floor or the ceiling of other cells shows over the walls, or through their tops.
func (m *Maps) planesShowPastWalls() bool {
	const hidesFloor = 0.7 // of a wall's full height
	opaqueHeight := (1 - m.moment.Sunk) * (1 - m.moment.Fringe)
	return m.moment.Sunk != 0 && (m.model.config.HasCeiling || opaqueHeight <= hidesFloor)
}

// flood shows every cell that can be reached by going only away from the eye, which takes in all that can be seen.
func (m *Maps) flood(eye, cell maze.Cell) {
	m.show(cell, true)
	walls := m.model.config.Maze
	if !walls.Contains(cell) {
		return
	}
	for _, side := range maze.Directions {
		if !walls.Wall(cell, side) && leadsAway(eye, cell, side) && m.inReach(cell.Next(side)) {
			m.flood(eye, cell.Next(side))
		}
	}
}

func (m *Maps) showAllInReach(eye maze.Cell, withFaces bool) {
	const around = reach + 1
	for y := eye.Y - around; y <= eye.Y+around; y++ {
		for x := eye.X - around; x <= eye.X+around; x++ {
			if cell := (maze.Cell{X: x, Y: y}); m.inReach(cell) {
				m.show(cell, withFaces)
			}
		}
	}
}

func (m *Maps) inReach(cell maze.Cell) bool {
	const radius = 0.75 // of a circle round a cell
	x, y := cell.Centre()
	return InReach(&m.moment.Frustum, x, y, radius)
}

// show makes a cell's light ready.
func (m *Maps) show(cell maze.Cell, withFaces bool) {
	c := m.baked(cell)
	if c == nil {
		c = &bakedCell{cell: cell, planes: m.model.bakePlanes(cell)}
		x, y := placeOf(cell)
		m.cells[y*Window+x] = c
	}
	c.used = m.updates
	if withFaces && m.model.config.Maze.Contains(cell) {
		m.bakeFacesInSight(c)
	}
	m.copyToPlanes(c)
}

func (m *Maps) bakeFacesInSight(c *bakedCell) {
	eye := geom.Vector{X: m.moment.Frustum.X, Y: m.moment.Frustum.Y}
	for _, side := range maze.Directions {
		if c.faces[side].low != nil || !m.model.config.Maze.Wall(c.cell, side) {
			continue
		}
		face := geom.WallFace{Cell: c.cell, Side: side}
		facesEye := face.Point(0, 0, 0).Minus(eye).Dot(geom.Outwards(side)) >= 0
		if facesEye {
			c.faces[side] = m.model.bakeFace(face)
		}
	}
}

func (m *Maps) copyToPlanes(c *bakedCell) {
	layers := m.planes.Layers
	n := layers * (PlaneTexels + 1)
	left, top := placeOf(c.cell)
	for x := range PlaneTexels + 1 {
		texels := m.planes.Column(1 + left*PlaneTexels + x)[layers*(1+top*PlaneTexels):][:n]
		copy(texels, c.planes.low[x*n:])
		if c.planes.high != nil {
			m.kernels.Mix(texels, texels, c.planes.high[x*n:], m.flicker, 0)
		}
		if m.moment.Sunk > 0 { // so that one maze gives way to the next without a jump
			m.kernels.Mix(texels, texels, m.farPlanes[:], kernel.MixWeight(m.moment.Sunk), 0)
		}
	}
}

// baked returns nil for a cell that is not.
func (m *Maps) baked(cell maze.Cell) *bakedCell {
	x, y := placeOf(cell)
	if c := m.cells[y*Window+x]; c != nil && c.cell == cell {
		return c
	}
	return nil
}

func placeOf(cell maze.Cell) (x, y int) {
	return (cell.X%Window + Window) % Window, (cell.Y%Window + Window) % Window
}

func cellAt(x, y float64) maze.Cell { return maze.Cell{X: int(math.Floor(x)), Y: int(math.Floor(y))} }
