package raycast

import (
	"cmp"
	"math"
	"slices"
)

// A Vector is a point or a direction in space.
type Vector struct{ X, Y, Z float64 }

// Dot is the scalar product.
func (a Vector) Dot(b Vector) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross is the vector product.
func (a Vector) Cross(b Vector) Vector {
	return Vector{a.Y*b.Z - a.Z*b.Y, a.Z*b.X - a.X*b.Z, a.X*b.Y - a.Y*b.X}
}

// Minus is the way from b to a.
func (a Vector) Minus(b Vector) Vector { return Vector{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

// Times scales a.
func (a Vector) Times(k float64) Vector { return Vector{a.X * k, a.Y * k, a.Z * k} }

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
	Tetrahedron  = newPolyhedron(alternate(1), alternate(-1))
	Octahedron   = newPolyhedron(symmetries(Vector{1, 0, 0}), cube)
	Dodecahedron = newPolyhedron(twenty, twelve)
	Icosahedron  = newPolyhedron(twelve, twenty)

	cube   = symmetries(Vector{1, 1, 1})
	twelve = symmetries(Vector{0, math.Phi, 1})
	twenty = append(symmetries(Vector{0, 1 / math.Phi, math.Phi}), cube...)
)

// alternate returns every other corner of the cube.
func alternate(parity float64) []Vector {
	return slices.DeleteFunc(slices.Clone(cube), func(v Vector) bool { return v.X*v.Y*v.Z != parity })
}

// symmetries returns v with its coordinates rotated, and with every choice of signs.
func symmetries(v Vector) (all []Vector) {
	for range 3 {
		for signs := range 8 {
			sign := func(bit int) float64 { return float64(1 - signs>>bit&1*2) }
			if image := (Vector{v.X * sign(0), v.Y * sign(1), v.Z * sign(2)}); !slices.Contains(all, image) {
				all = append(all, image)
			}
		}
		v = Vector{v.Y, v.Z, v.X}
	}
	return all
}

func newPolyhedron(vertices, normals []Vector) *Polyhedron {
	p := &Polyhedron{}
	for _, v := range vertices {
		p.Vertices = append(p.Vertices, v.Times(1/math.Sqrt(v.Dot(v))))
	}
	for i, normal := range normals {
		// Stepping by 7 shares no factor with any face count, and sets neighbours well apart.
		grey := 72 + 168*(i*7%len(normals))/(len(normals)-1)
		p.Faces = append(p.Faces, Face{p.cornersFacing(normal), uint8(grey)})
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
