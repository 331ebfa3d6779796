package raycast

import (
	"math"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// A solidDrawer draws polyhedra, clipped by the walls of each column.
type solidDrawer struct {
	kernels    *kernel.Set
	projection *projection
	sampling   *sampling
	darkener   *darkener
	lighter    *spanLighter

	// These hold the latest solid, as the eye sees it.
	vertices []Vector  // right, down and depth
	polygons []polygon // the faces that face the eye
	edges    []edge

	coverage coverageBuffer // all zero between columns
	layer    []uint32
}

type polygon struct {
	edges []edge
	grey  int32
}

// An edge bounds a polygon above or below at row + slope*rate, for a ray of that slope.
type edge struct {
	row, rate float64
	above     bool
}

// resize makes room for the largest regular solids too.
func (d *solidDrawer) resize(stride int) {
	d.vertices = make([]Vector, 0, len(Dodecahedron.Vertices))
	d.polygons = make([]polygon, 0, len(Icosahedron.Faces))
	d.edges = make([]edge, 0, 3*len(Icosahedron.Faces))
	d.coverage = newCoverageBuffer(stride)
	d.layer = make([]uint32, stride)
}

func (d *solidDrawer) draw(s *strip, o *object) {
	colour := uint32(kernel.FactorOne * d.darkener.brightness(o.depth))
	projected := false
	for x := range s.columns {
		c := &s.columns[x]
		slope := c.ray.slope
		if slope < o.slopes.Left || slope > o.slopes.Right {
			continue
		}
		// The solid is clear of the walls, so any point of the ray in or near it
		// sorts it against them. Take the one nearest its centre.
		visible := c.unhidden(s.rows, (o.right*slope+o.depth)/(slope*slope+1))
		if visible.empty() {
			continue
		}
		if !projected {
			d.project(o.solid)
			projected = true
		}
		covered := d.cover(slope, visible)
		if covered.empty() {
			continue
		}
		from, to := int(covered.top), ceil(covered.bottom)
		layer := d.layer[from:to]
		d.coverage.resolve(layer, from)
		d.lighter.apply(layer, from, d.lighter.onObject(o.light, o.depth, covered), false)
		d.kernels.Over(c.pixels[from:to], layer, colour, kernel.FactorOne)
	}
}

// project finds the faces of solid that face the eye. Each edge and the eye span
// a plane, which needs no clipping when a vertex is behind the camera.
func (d *solidDrawer) project(solid *Solid) {
	const leastTilt = 1e-12 // an upright edge would have no row
	p := d.projection
	d.placeVertices(solid)
	d.polygons, d.edges = d.polygons[:0], d.edges[:0]
	for _, face := range solid.Shape.Faces {
		corner := func(i int) Vector { return d.vertices[face.Corners[i%len(face.Corners)]] }
		facesAway := corner(0).Cross(corner(1)).Dot(corner(2)) <= 0
		if facesAway {
			continue
		}
		first := len(d.edges)
		for i := range face.Corners {
			inwards := corner(i).Cross(corner(i + 1))
			if math.Abs(inwards.Y) < leastTilt {
				inwards.Y = leastTilt
			}
			scale := -p.focal / inwards.Y
			d.edges = append(d.edges, edge{row: p.horizon + inwards.Z*scale, rate: inwards.X * scale, above: inwards.Y > 0})
		}
		d.polygons = append(d.polygons, polygon{edges: d.edges[first:], grey: int32(face.Grey)})
	}
}

func (d *solidDrawer) placeVertices(solid *Solid) {
	p := d.projection
	sinPitch, cosPitch := math.Sincos(solid.Pitch)
	sinYaw, cosYaw := math.Sincos(solid.Yaw)
	d.vertices = d.vertices[:0]
	for _, v := range solid.Shape.Vertices {
		v.Y, v.Z = v.Y*cosPitch-v.Z*sinPitch, v.Y*sinPitch+v.Z*cosPitch
		v.X, v.Y = v.X*cosYaw-v.Y*sinYaw, v.X*sinYaw+v.Y*cosYaw
		v = v.Times(solid.Radius)
		right, depth := p.frustum.Relative(solid.X+v.X, solid.Y+v.Y)
		d.vertices = append(d.vertices, Vector{X: right, Y: EyeHeight - (solid.Z+v.Z)*p.rise, Z: depth})
	}
}

// cover fills the coverage buffer for the column whose ray has that slope, and returns the rows that it touched.
func (d *solidDrawer) cover(slope float64, visible interval) interval {
	samples := 1 // across the column
	if d.sampling.smooth {
		samples = 4
	}
	covered := interval{top: visible.bottom, bottom: visible.top} // empty, until a sample grows it
	for i := range samples {
		offset := (float64(i)+0.5)/float64(samples) - 0.5
		covered = d.addSample(slope+offset/d.projection.focal, fullCoverage/int32(samples), visible, covered)
	}
	return covered
}

// addSample adds what the ray of that slope sees of each polygon, and returns covered grown to include it.
func (d *solidDrawer) addSample(slope float64, weight int32, visible, covered interval) interval {
	for _, face := range d.polygons {
		rows := visible
		for _, e := range face.edges {
			row := e.row + slope*e.rate
			if e.above {
				rows.top = geom.Larger(rows.top, row)
			} else {
				rows.bottom = geom.Smaller(rows.bottom, row)
			}
		}
		if rows.empty() {
			continue
		}
		if !d.sampling.smooth {
			rows = interval{top: float64(nearest(rows.top)), bottom: float64(nearest(rows.bottom))}
			if rows.empty() {
				continue
			}
		}
		d.coverage.step(rows.top, weight, face.grey)
		d.coverage.step(rows.bottom, -weight, face.grey)
		covered = interval{top: geom.Smaller(covered.top, rows.top), bottom: geom.Larger(covered.bottom, rows.bottom)}
	}
	return covered
}
