package geom

import "math"

// A Frustum is the wedge that a camera sees, from above.
type Frustum struct {
	X, Y     float64 // the eye
	Sin, Cos float64 // of the heading
	Slopes   Slopes
}

// Relative turns a point of the maze into its offset to the right of the line of sight, and its depth.
func (f *Frustum) Relative(x, y float64) (right, depth float64) {
	x, y = x-f.X, y-f.Y
	return y*f.Cos - x*f.Sin, x*f.Cos + y*f.Sin
}

// Slopes are a fan of rays. A slope is how far a ray goes to the right of the line of sight for each unit of depth.
type Slopes struct{ Left, Right float64 }

// SlopesBetween returns the fan between two rays, in either order.
func SlopesBetween(a, b float64) Slopes { return Slopes{Left: min(a, b), Right: max(a, b)} }

// MayMeet reports whether a ray of the fan may meet a circle, whose centre is relative to the eye.
func (s Slopes) MayMeet(right, depth, radius float64) bool {
	allRightOf := func(right, slope float64) bool { return right-slope*depth > radius*math.Sqrt(1+slope*slope) }
	return depth > -radius && !allRightOf(right, s.Right) && !allRightOf(-right, -s.Left)
}
