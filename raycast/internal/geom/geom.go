// Package geom is the geometry that drawing and light have in common: vectors, the
// faces of walls, and the camera's frustum. Units and axes are those of package raycast.
package geom

const (
	// WallHeight is the height of a wall, and of the ceiling.
	WallHeight = 0.75
	// EyeHeight is half of that, so that floor and ceiling mirror each other.
	EyeHeight = WallHeight / 2
)

// WallsReachEye reports whether walls at that share of their height hide all that is behind them.
func WallsReachEye(rise float64) bool { return WallHeight*rise >= EyeHeight }

// Larger is quicker than max, which looks out for NaN.
func Larger(a, b float64) float64 {
	if a > b {
		return a
	}
	return b
}

// Smaller is quicker than min, which looks out for NaN.
func Smaller(a, b float64) float64 {
	if a < b {
		return a
	}
	return b
}

// Clamp keeps x from low to high.
func Clamp(x, low, high float64) float64 { return Smaller(Larger(x, low), high) }
