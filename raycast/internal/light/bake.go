package light

import (
	"raymaze/maze"
	"raymaze/raycast/internal/geom"
)

// A lightmap is stored column by column, at each extreme of the flicker.
type lightmap struct {
	low  []uint32
	high []uint32 // nil without flicker
}

// The normals of the floor and of the ceiling, by layer.
var planeNormals = [2]geom.Vector{{Z: 1}, {Z: -1}}

func faceNormal(side maze.Direction) geom.Vector { return geom.Outwards(side).Times(-1) }

// faceHeight is that of a row of a wall's texels.
func faceHeight(row int) float64 { return geom.WallHeight * (1 - float64(row)/FaceTexels) }

func (m *model) newLightmap(texels int) lightmap {
	l := lightmap{low: make([]uint32, texels)}
	if m.config.Lamp.Flicker > 0 {
		l.high = make([]uint32, texels)
	}
	return l
}

func (m *model) store(l *lightmap, i int, e irradiance) {
	l.low[i] = m.texel(e, -1)
	switch {
	case l.high == nil:
	case e.swing == 0:
		l.high[i] = l.low[i]
	default:
		l.high[i] = m.texel(e, 1)
	}
}

// bakePlanes lights the floor and any ceiling of a cell, as a pair. Walls have no thickness, so the
// texels under one serve both of its sides. They get no direct light, and so none seeps through.
func (m *model) bakePlanes(cell maze.Cell) lightmap {
	const side = PlaneTexels + 1
	const hiddenUnderWall = 0.7
	c := m.config
	var corners [2][2]junction
	for east := range 2 {
		for south := range 2 {
			corners[east][south] = c.junctionAt(maze.Cell{X: cell.X + east, Y: cell.Y + south})
		}
	}
	m.near.find(cell)
	layers := c.layers()
	l := m.newLightmap(layers * side * side)
	for i := range side * side {
		x, y := i/side, i%side
		p := geom.Vector{X: float64(cell.X*PlaneTexels+x) / PlaneTexels, Y: float64(cell.Y*PlaneTexels+y) / PlaneTexels}
		east, south := 2*x/side, 2*y/side // of the nearest corner
		corner := corners[east][south]
		fromCornerX, fromCornerY := x-east*PlaneTexels, y-south*PlaneTexels
		if corner.covers(fromCornerX, fromCornerY) {
			e := irradiance{ambient: 1, shade: c.shadeOf(hiddenUnderWall) * c.mottle(p)}
			for layer := range layers {
				m.store(&l, layers*i+layer, e)
			}
			continue
		}
		m.near.lookFrom(p)
		shade := c.shadeOf(corner.hidden(fromCornerX, fromCornerY))
		for layer := range layers {
			p.Z = float64(layer) * geom.WallHeight
			m.store(&l, layers*i+layer, m.at(p, planeNormals[layer], shade))
		}
	}
	return l
}

// bakeFace lights a wall, from left to right and from top to bottom.
func (m *model) bakeFace(face geom.WallFace) lightmap {
	const side = FaceTexels + 1
	const clearance = 1e-4 // keeps a point inside its cell
	c := m.config
	var rowShades [side]float64
	for y := range rowShades {
		rowShades[y] = c.shadeAtHeight(faceHeight(y))
	}
	m.near.find(face.Cell)
	l := m.newLightmap(side * side)
	normal := faceNormal(face.Side)
	for x := range side {
		u := float64(x) / FaceTexels
		shade := 1.0
		if c.wall(face.Cell, face.Side.Left()) {
			shade *= c.shadeBeside(u)
		}
		if c.wall(face.Cell, face.Side.Right()) {
			shade *= c.shadeBeside(1 - u)
		}
		p := face.Point((u-0.5)*(1-2*clearance), clearance, 0)
		m.near.lookFrom(p)
		for y, rowShade := range rowShades {
			p.Z = faceHeight(y)
			m.store(&l, x*side+y, m.at(p, normal, shade*rowShade))
		}
	}
	return l
}
