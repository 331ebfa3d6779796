package light

import "raymaze/raycast/internal/geom"

const (
	// DetailDistance is how far from the eye the light starts to fade to one that is the same everywhere: the far light.
	DetailDistance = 7
	// reach is how far from the eye cells are baked. The fade ends a cell short of it.
	reach = 10
)

// Farness is the share of the far light at that distance. It goes on below 0 and above 1.
func Farness(distance float64) float64 {
	return (distance - DetailDistance) / (reach - 1 - DetailDistance)
}

// InReach reports whether a circle may be in a frustum, and is near enough to have light of its own.
func InReach(f *geom.Frustum, x, y, radius float64) bool {
	right, depth := f.Relative(x, y)
	near := right*right+depth*depth < (reach+radius)*(reach+radius)
	return near && f.Slopes.MayMeet(right, depth, radius)
}
