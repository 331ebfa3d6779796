package raycast

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast/internal/kernel"
)

const (
	// Between these distances from the camera, the light fades to one that is the same everywhere.
	lightDetail, lightReach = 7, 10
	// lightWindow is the side, in cells, of the square round the camera that has room for lightmaps.
	lightWindow = 2*lightReach + 4
	// keepFrames is how long a lightmap outlasts its last use.
	keepFrames = 300
)

// lightmaps hold the light of the cells in view. A cell's place is its coordinates modulo the
// window, so that the floor's light is one texture which tiles, and is drawn as the floor is.
type lightmaps struct {
	lightModel
	seen    Lighting
	version uint64
	cells   [lightWindow * lightWindow]*litCell
	frame   int
	planes  plane
	lamps   []lampInSight

	farPlanes [2 * (planeTexels + 1)]uint32 // a column of their texture
	farFaces  [4][faceTexels + 1]uint32

	flicker uint32 // a weight
}

type litCell struct {
	maze.Cell
	used   int // the latest frame that it was in view
	planes baked
	faces  [4]baked // empty until they are seen
}

func newLightPlane(layers int) plane {
	level := kernel.NewLevel(lightWindow*planeTexels, lightWindow*planeTexels, layers)
	return plane{
		texture: &Texture{levels: [][]*kernel.Level{{level}}}, across: 1.0 / lightWindow, down: 1.0 / lightWindow,
		shift: 0.5 / planeTexels, smooth: true,
	}
}

// update bakes what has come in view, and brings the texture of the floor and the ceiling up to date.
func (l *lightmaps) update(v *view, k *kernel.Set) {
	if ceiling, leafy := v.Sky.Texture == nil, v.fringe > 0; l.Lighting != v.Lighting || l.seen != *v.Lighting || l.version != v.lampsVersion || l.maze != v.Maze || l.ceiling != ceiling || l.leafy != leafy {
		sin, cos := math.Sincos(v.Lighting.SunHeading)
		l.seen, l.version = *v.Lighting, v.lampsVersion
		l.reset(lightModel{v.Lighting, v.Maze, ceiling, leafy, Vector{sunSlope * cos, sunSlope * sin, 1}})
	}
	l.frame++
	if old := &l.cells[l.frame%len(l.cells)]; *old != nil && (*old).used < l.frame-keepFrames {
		*old = nil
	}
	l.flicker = weightOf((v.Flicker + 1) / 2)

	eye := cellAt(v.camera.X, v.camera.Y)
	if v.tallWalls() {
		l.flood(v, k, eye, eye)
	}
	if v.Sunk == 0 || (!l.ceiling && v.rise*(1-v.fringe) > 0.7) { // or else a plane shows over the walls, or through their tops
		return
	}
	const side = 2*lightReach + 3
	for i := range side * side {
		if cell := (maze.Cell{X: eye.X + i%side - side/2, Y: eye.Y + i/side - side/2}); v.mayLight(cell) {
			l.show(v, k, cell, !v.tallWalls() && v.rise > 0)
		}
	}
}

func (l *lightmaps) reset(m lightModel) {
	if l.planes.texture == nil || l.ceiling != m.ceiling {
		l.planes = newLightPlane(m.layers())
	}
	l.lightModel = m
	clear(l.cells[:])
	for i := range l.farPlanes {
		l.farPlanes[i] = m.far(Vector{Z: float64(1 - i%m.layers()*2)}, 1)
	}
	for _, side := range maze.Directions {
		for y := range l.farFaces[side] {
			l.farFaces[side][y] = m.far(outwards(side).Times(-1), m.betweenPlanes(faceHeight(y)))
		}
	}
}

func cellAt(x, y float64) maze.Cell { return maze.Cell{X: int(math.Floor(x)), Y: int(math.Floor(y))} }

// weightOf turns a share into the weight of a Mix.
func weightOf(share float64) uint32 {
	return uint32(smaller(larger(share*kernel.WeightOne, 0), kernel.WeightOne-1))
}

// farness is how much of the far light there is at that distance.
func farness(distance float64) float64 {
	return (distance - lightDetail) / (lightReach - 1 - lightDetail)
}

func (v *view) mayLight(cell maze.Cell) bool {
	x, y := cell.Centre()
	return v.mayShow(x, y, 0.75)
}

// mayShow reports whether a circle is within the reach of the lightmaps, and between the edges of the picture.
func (v *view) mayShow(x, y, radius float64) bool {
	right, depth := v.relative(x, y)
	return right*right+depth*depth < (lightReach+radius)*(lightReach+radius) && between(right, depth, radius, v.leftSlope, v.rightSlope)
}

// between reports whether a circle may lie between the rays of two slopes.
func between(right, depth, radius, leftSlope, rightSlope float64) bool {
	beyond := func(right, slope float64) bool { return right-slope*depth > radius*math.Sqrt(1+slope*slope) }
	return depth > -radius && !beyond(right, rightSlope) && !beyond(-right, -leftSlope)
}

// flood shows every cell that can be reached by going only away from the eye, which takes in all that can be seen.
func (l *lightmaps) flood(v *view, k *kernel.Set, eye, cell maze.Cell) {
	l.show(v, k, cell, true)
	for _, side := range maze.Directions {
		if l.maze.Contains(cell) && !l.maze.Wall(cell, side) && leadsAway(eye, cell, side) && v.mayLight(cell.Next(side)) {
			l.flood(v, k, eye, cell.Next(side))
		}
	}
}

func slotOf(cell maze.Cell) (x, y int) {
	const n = lightWindow
	return (cell.X%n + n) % n, (cell.Y%n + n) % n
}

func (l *lightmaps) slot(cell maze.Cell) **litCell {
	x, y := slotOf(cell)
	return &l.cells[y*lightWindow+x]
}

// show makes a cell's light ready for this frame.
func (l *lightmaps) show(v *view, k *kernel.Set, cell maze.Cell, withFaces bool) {
	lamps := func() []lampInSight {
		l.lamps = l.lampsNear(l.lamps[:0], v.Scene, cell)
		return l.lamps
	}
	slot := l.slot(cell)
	if *slot == nil || (*slot).Cell != cell {
		*slot = &litCell{Cell: cell, planes: l.bakePlanes(cell, lamps())}
	}
	c := *slot
	c.used = l.frame
	for _, side := range maze.Directions {
		f := face{cell, side}
		facesEye := f.point(0, 0, 0).Minus(Vector{X: v.camera.X, Y: v.camera.Y}).Dot(outwards(side)) >= 0
		if c.faces[side][0] == nil && withFaces && facesEye && l.maze.Contains(cell) && l.maze.Wall(cell, side) {
			c.faces[side] = l.bakeFace(f, lamps())
		}
	}

	level, n := l.planes.texture.levels[0][0], l.layers()*(planeTexels+1)
	left, top := slotOf(cell)
	for x := range planeTexels + 1 {
		column := level.Column(1 + left*planeTexels + x)[l.layers()*(1+top*planeTexels):][:n]
		if copy(column, c.planes[0][x*n:]); c.planes[1] != nil {
			k.Mix(column, column, c.planes[1][x*n:], l.flicker, 0)
		}
		if v.Sunk > 0 { // so that one maze gives way to the next without a jump
			k.Mix(column, column, l.farPlanes[:], weightOf(v.Sunk), 0)
		}
	}
}

// faceColumn sets dst to the light down a face, at u across it and at that distance. spare is as long as dst.
func (l *lightmaps) faceColumn(k *kernel.Set, dst, spare []uint32, f face, u, distance float64) {
	const n = faceTexels + 1
	c, far := *l.slot(f.cell), farness(distance)
	if far >= 1 || c == nil || c.Cell != f.cell || c.faces[f.side][0] == nil {
		copy(dst, l.farFaces[f.side][:])
		return
	}
	b, pos := &c.faces[f.side], uint32(u*faceTexels*texel)
	at, weight := int(pos/texel)*n, kernel.Weight(pos)
	if k.Mix(dst, b[0][at:], b[0][at+n:], weight, 0); b[1] != nil {
		k.Mix(spare, b[1][at:], b[1][at+n:], weight, 0)
		k.Mix(dst, dst, spare, l.flicker, 0)
	}
	if far > 0 {
		k.Mix(dst, dst, l.farFaces[f.side][:], weightOf(far), 0)
	}
}

// objectLight is the light on something at p.
func (l *lightmaps) objectLight(v *view, p Vector) uint32 {
	far, share := l.far(Vector{}, 1), farness(math.Hypot(p.X-v.camera.X, p.Y-v.camera.Y))
	if share >= 1 {
		return far
	}
	l.lamps = l.lampsNear(l.lamps[:0], v.Scene, cellAt(p.X, p.Y))
	l.aimLamps(l.lamps, p)
	return Blend(l.colour(l.at(p, Vector{}, l.lamps, 1), v.Flicker), far, larger(share, 0))
}
