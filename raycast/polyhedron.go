package raycast

import (
	"cmp"
	"math"
	"slices"

	"raymaze/raycast/internal/geom"
)

// A Vector is a point or a direction in space. It has the fields X, Y and Z, and the methods Dot, Cross, Minus and Times.
type Vector = geom.Vector

// A Polyhedron is a convex solid whose vertices lie on the unit sphere.
type Polyhedron struct {
	Vertices []Vector
	Faces    []Face
}

// A Face is one flat side of a polyhedron.
type Face struct {
	Corners []int // indices of vertices, in the order that makes cross products point outwards
	Grey    uint8
}

// The regular solids that float in the maze. The faces of each look towards the vertices of its dual.
var (
	Tetrahedron  = newPolyhedron(alternateCorners(1), alternateCorners(-1))
	Octahedron   = newPolyhedron(symmetries(Vector{X: 1}), cubeVertices)
	Dodecahedron = newPolyhedron(dodecahedronVertices, icosahedronVertices)
	Icosahedron  = newPolyhedron(icosahedronVertices, dodecahedronVertices)
)

var (
	cubeVertices         = symmetries(Vector{X: 1, Y: 1, Z: 1})
	icosahedronVertices  = symmetries(Vector{Y: math.Phi, Z: 1})
	dodecahedronVertices = append(symmetries(Vector{Y: 1 / math.Phi, Z: math.Phi}), cubeVertices...)
)

// alternateCorners returns every other corner of the cube.
func alternateCorners(parity float64) []Vector {
	return slices.DeleteFunc(slices.Clone(cubeVertices), func(v Vector) bool { return v.X*v.Y*v.Z != parity })
}

// symmetries returns v with its coordinates rotated, and with every choice of signs.
func symmetries(v Vector) (all []Vector) {
	signs := []float64{1, -1}
	for range 3 {
		for _, z := range signs {
			for _, y := range signs {
				for _, x := range signs {
					if mirrored := (Vector{X: v.X * x, Y: v.Y * y, Z: v.Z * z}); !slices.Contains(all, mirrored) {
						all = append(all, mirrored)
					}
				}
			}
		}
		v = Vector{X: v.Y, Y: v.Z, Z: v.X}
	}
	return all
}

func newPolyhedron(vertices, normals []Vector) *Polyhedron {
	const darkest, lightest = 72, 240
	p := &Polyhedron{}
	for _, v := range vertices {
		p.Vertices = append(p.Vertices, v.Times(1/math.Sqrt(v.Dot(v))))
	}
	for i, normal := range normals {
		// Stepping by 7 shares no factor with any face count, and sets neighbours well apart.
		rank := i * 7 % len(normals)
		grey := darkest + (lightest-darkest)*rank/(len(normals)-1)
		p.Faces = append(p.Faces, Face{Corners: p.cornersFacing(normal), Grey: uint8(grey)})
	}
	return p
}

// cornersFacing returns the vertices that lie farthest along normal, in order round it.
func (p *Polyhedron) cornersFacing(normal Vector) (corners []int) {
	farthest := slices.MaxFunc(p.Vertices, func(a, b Vector) int { return cmp.Compare(a.Dot(normal), b.Dot(normal)) })
	for i, v := range p.Vertices {
		if v.Dot(normal) > farthest.Dot(normal)-1e-9 {
			corners = append(corners, i)
		}
	}
	u := normal.Cross(farthest)
	w := normal.Cross(u)
	angle := func(i int) float64 { return math.Atan2(p.Vertices[i].Dot(w), p.Vertices[i].Dot(u)) }
	slices.SortFunc(corners, func(a, b int) int { return cmp.Compare(angle(a), angle(b)) })
	return corners
}
