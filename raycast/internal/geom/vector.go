package geom

// A Vector is a point or a direction in space.
type Vector struct{ X, Y, Z float64 }

// Dot is the scalar product.
func (a Vector) Dot(b Vector) float64 { return a.X*b.X + a.Y*b.Y + a.Z*b.Z }

// Cross is the vector product.
func (a Vector) Cross(b Vector) Vector {
	return Vector{X: a.Y*b.Z - a.Z*b.Y, Y: a.Z*b.X - a.X*b.Z, Z: a.X*b.Y - a.Y*b.X}
}

// Minus is the way from b to a.
func (a Vector) Minus(b Vector) Vector { return Vector{X: a.X - b.X, Y: a.Y - b.Y, Z: a.Z - b.Z} }

// Times scales a.
func (a Vector) Times(k float64) Vector { return Vector{X: a.X * k, Y: a.Y * k, Z: a.Z * k} }
