package raycast

import "raymaze/maze"

// A lightmap has so many texels to the side of a cell. The first and the last lie on its very edges.
const planeTexels, faceTexels = 20, 24

// A baked lightmap is stored column by column, at one extreme of the flicker and at the other.
// Without flicker it has only the first.
type baked [2][]uint32

func (m *lightModel) newBaked(texels int) (b baked) {
	if b[0] = make([]uint32, texels); m.Lamp.Flicker > 0 {
		b[1] = make([]uint32, texels)
	}
	return b
}

func (m *lightModel) store(b baked, i int, e irradiance) {
	if b[0][i] = m.colour(e, -1); e.swing != 0 {
		b[1][i] = m.colour(e, 1)
	} else if b[1] != nil {
		b[1][i] = b[0][i]
	}
}

// layers is how many planes have light: the floor, and perhaps the ceiling.
func (m *lightModel) layers() int {
	if m.ceiling {
		return 2
	}
	return 1
}

// bakePlanes lights the floor and any ceiling of a cell, as a pair. Walls have no thickness, so the
// texels under one serve both of its sides. They get no direct light, and so none seeps through.
func (m *lightModel) bakePlanes(cell maze.Cell, lamps []lampInSight) baked {
	const side, underWall = planeTexels + 1, 0.7
	var corners [2][2]arms
	for i := range 4 {
		corners[i%2][i/2] = m.armsAt(maze.Cell{X: cell.X + i%2, Y: cell.Y + i/2})
	}
	b := m.newBaked(m.layers() * side * side)
	for i := range side * side {
		x, y := i/side, i%side
		p := Vector{X: float64(cell.X*planeTexels+x) / planeTexels, Y: float64(cell.Y*planeTexels+y) / planeTexels}
		east, south := 2*x/side, 2*y/side
		corner, x, y := corners[east][south], x-east*planeTexels, y-south*planeTexels
		if corner.touch(x, y) {
			e := irradiance{ambient: 1, shade: m.shadeOf(underWall) * m.mottle(p)}
			for layer := range m.layers() {
				m.store(b, m.layers()*i+layer, e)
			}
			continue
		}
		m.aimLamps(lamps, p)
		shade := m.shadeOf(corner.hidden(x, y))
		if m.store(b, m.layers()*i, m.at(p, Vector{Z: 1}, lamps, shade)); m.ceiling {
			m.store(b, 2*i+1, m.at(Vector{p.X, p.Y, WallHeight}, Vector{Z: -1}, lamps, shade))
		}
	}
	return b
}

// bakeFace lights a wall, from left to right and from top to bottom.
func (m *lightModel) bakeFace(f face, lamps []lampInSight) baked {
	const side, clearance = faceTexels + 1, 1e-4 // which keeps a point inside its cell
	var heights [side]float64
	for y := range heights {
		heights[y] = m.betweenPlanes(faceHeight(y))
	}
	b, normal := m.newBaked(side*side), outwards(f.side).Times(-1)
	for x := range side {
		u, shade := float64(x)/faceTexels, 1.0
		if m.wall(f.cell, f.side.Left()) {
			shade *= m.beside(u)
		}
		if m.wall(f.cell, f.side.Right()) {
			shade *= m.beside(1 - u)
		}
		p := f.point((u-0.5)*(1-2*clearance), clearance, 0)
		m.aimLamps(lamps, p)
		for y, between := range heights {
			p.Z = faceHeight(y)
			m.store(b, x*side+y, m.at(p, normal, lamps, shade*between))
		}
	}
	return b
}

func faceHeight(texel int) float64 { return WallHeight * (1 - float64(texel)/faceTexels) }
