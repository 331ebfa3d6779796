package raycast

import "math"

// facets holds one solid as a strip sees it.
type facets struct {
	vertices []Vector // right, down and depth from the eye
	faces    []facet  // those that face the eye
	edges    []edge
	deltas   []delta // for each row; all zero between columns
}

// newFacets has room for a column of that many rows, and for the largest regular solids.
func newFacets(rows int) facets {
	return facets{make([]Vector, 0, 20), make([]facet, 0, 20), make([]edge, 0, 60), make([]delta, rows+2)}
}

type facet struct {
	edges []edge
	grey  int32
}

// An edge bounds a face above or below at row + slope*rate, for a ray of that slope.
type edge struct {
	row, rate float64
	above     bool
}

// A delta is an entry of an accumulation buffer: the difference between a pixel of a solid
// and the one above it. Faces add their coverage of each pixel, so no seam shows between them.
type delta struct{ coverage, grey int32 }

// fullCoverage is the coverage of a whole pixel.
const fullCoverage = 1024

func (s *strip) drawSolid(t *object) {
	samples, projected := 1, false
	if s.smooth {
		samples = 4
	}
	colour := uint32(256 * s.brightness(t.depth))
	for x := range s.columns {
		c := &s.columns[x]
		slope := c.ray.slope
		if slope < t.from || slope > t.to {
			continue
		}
		// The solid is clear of the walls, so any point of the ray in or near it
		// sorts it against them. Take the one nearest its centre.
		visible := s.unhidden(c, (t.right*slope+t.depth)/(slope*slope+1))
		if visible.empty() {
			continue
		}
		if !projected {
			s.project(t.solid)
			projected = true
		}
		covered := span{visible.bottom, visible.top}
		for i := range samples {
			offset := (float64(i)+0.5)/float64(samples) - 0.5
			covered = s.addSample(slope+offset/s.focal, fullCoverage/int32(samples), visible, covered)
		}
		if !covered.empty() {
			from, to := int(covered.top), ceil(covered.bottom)
			s.facets.sum(s.layer[from:to], from)
			s.illuminate(s.layer[from:to], from, s.evenLight(t, covered), false)
			s.kernels.Over(c.pixels[from:to], s.layer[from:], colour, 256)
		}
	}
}

// project finds the faces of solid that face the eye. Each edge and the eye span
// a plane, which needs no clipping when a vertex is behind the camera.
func (s *strip) project(solid *Solid) {
	f := &s.facets
	f.vertices, f.faces, f.edges = f.vertices[:0], f.faces[:0], f.edges[:0]
	sinPitch, cosPitch := math.Sincos(solid.Pitch)
	sinYaw, cosYaw := math.Sincos(solid.Yaw)
	for _, v := range solid.Shape.Vertices {
		v = Vector{v.X, v.Y*cosPitch - v.Z*sinPitch, v.Y*sinPitch + v.Z*cosPitch}
		v = Vector{v.X*cosYaw - v.Y*sinYaw, v.X*sinYaw + v.Y*cosYaw, v.Z}.Times(solid.Radius)
		right, depth := s.relative(solid.X+v.X, solid.Y+v.Y)
		f.vertices = append(f.vertices, Vector{right, EyeHeight - (solid.Z+v.Z)*s.rise, depth})
	}
	for _, face := range solid.Shape.Faces {
		corner := func(i int) Vector { return f.vertices[face.Corners[i%len(face.Corners)]] }
		if corner(0).Cross(corner(1)).Dot(corner(2)) <= 0 {
			continue
		}
		first := len(f.edges)
		for i := range face.Corners {
			inwards := corner(i).Cross(corner(i + 1))
			if math.Abs(inwards.Y) < 1e-12 {
				inwards.Y = 1e-12
			}
			scale := -s.focal / inwards.Y
			f.edges = append(f.edges, edge{s.horizon + inwards.Z*scale, inwards.X * scale, inwards.Y > 0})
		}
		f.faces = append(f.faces, facet{f.edges[first:], int32(face.Grey)})
	}
}

// addSample adds what the ray of that slope sees of each face, and returns covered grown to include it.
func (s *strip) addSample(slope float64, weight int32, visible, covered span) span {
	for _, face := range s.facets.faces {
		rows := visible
		for _, e := range face.edges {
			if row := e.row + slope*e.rate; e.above {
				rows.top = larger(rows.top, row)
			} else {
				rows.bottom = smaller(rows.bottom, row)
			}
		}
		if rows.empty() {
			continue
		}
		if !s.smooth {
			rows = span{float64(nearest(rows.top)), float64(nearest(rows.bottom))}
			if rows.empty() {
				continue
			}
		}
		s.facets.step(rows.top, weight, face.grey)
		s.facets.step(rows.bottom, -weight, face.grey)
		covered = span{smaller(covered.top, rows.top), larger(covered.bottom, rows.bottom)}
	}
	return covered
}

// step changes the coverage by weight from that row down.
func (f *facets) step(row float64, weight, grey int32) {
	y := int(row)
	late := int32((row - float64(y)) * float64(weight))
	for i, coverage := range [2]int32{weight - late, late} {
		f.deltas[y+i].coverage += coverage
		f.deltas[y+i].grey += coverage * grey
	}
}

// sum turns the deltas from row top on into pixels, and clears them.
func (f *facets) sum(dst []uint32, top int) {
	var total delta
	var pixel uint32
	deltas := f.deltas[top:][:len(dst)+2]
	for y := range dst {
		if c := deltas[y]; c != (delta{}) {
			total = delta{total.coverage + c.coverage, total.grey + c.grey}
			alpha := min(max(total.coverage, 0), fullCoverage) * 255 / fullCoverage
			pixel = uint32(alpha)<<24 | uint32(min(max(total.grey/fullCoverage, 0), alpha))*0x010101
		}
		dst[y] = pixel
	}
	clear(deltas)
}
