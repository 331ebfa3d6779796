package light

import (
	"math"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// Planes is the light on the floor, paired with that on any ceiling. It repeats every Window
// cells, and the centre of its first texel lies on the grid's origin. Reset may replace it.
func (m *Maps) Planes() *kernel.Level { return m.planes }

// FarFloor is the far light on the floor.
func (m *Maps) FarFloor() uint32 { return m.farPlanes[0] }

// FarCeiling is the far light on the ceiling, if there is one.
func (m *Maps) FarCeiling() uint32 { return m.farPlanes[1] }

// DownFace sets dst to the light from the top of a face to its foot, at u across it, from 0 to under 1,
// as it is seen from that distance. dst and spare are each FaceTexels+1 long.
func (m *Maps) DownFace(dst, spare []uint32, face geom.WallFace, u, distance float64) {
	const side = FaceTexels + 1
	c, farness := m.baked(face.Cell), Farness(distance)
	if farness >= 1 || c == nil || c.faces[face.Side].low == nil {
		copy(dst, m.farFaces[face.Side][:])
		return
	}
	l := &c.faces[face.Side]
	pos := uint32(u * FaceTexels * kernel.Texel)
	left, weight := int(pos/kernel.Texel)*side, kernel.Weight(pos)
	m.kernels.Mix(dst, l.low[left:], l.low[left+side:], weight, 0)
	if l.high != nil {
		m.kernels.Mix(spare, l.high[left:], l.high[left+side:], weight, 0)
		m.kernels.Mix(dst, dst, spare, m.flicker, 0)
	}
	if farness > 0 {
		m.kernels.Mix(dst, dst, m.farFaces[face.Side][:], kernel.MixWeight(farness), 0)
	}
}

// OnObject is the light on something at p that is lit as a whole.
func (m *Maps) OnObject(p geom.Vector) uint32 {
	var noNormal geom.Vector
	far := m.model.far(noNormal, 1)
	farness := Farness(math.Hypot(p.X-m.moment.Frustum.X, p.Y-m.moment.Frustum.Y))
	if farness >= 1 {
		return far
	}
	m.model.near.find(cellAt(p.X, p.Y))
	m.model.near.lookFrom(p)
	own := m.model.texel(m.model.at(p, noNormal, 1), m.moment.Flicker)
	return kernel.Blend(own, far, geom.Larger(farness, 0))
}
