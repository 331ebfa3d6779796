package raycast

import "math"

// A Camera is an eye inside the maze, EyeHeight above the floor, that looks level.
type Camera struct {
	X, Y    float64
	Heading float64 // clockwise from east, seen from above
	Roll    float64 // how far the picture is turned clockwise about its centre
}

// FocalLength is the size in pixels of one cell at depth 1, in a frame of that
// size. The view is 90 degrees wide at 4:3. A wider frame sees more, up to 120
// degrees, and a narrower one no less than 75, which still spans a corridor.
func FocalLength(width, height int) float64 {
	spanning := func(degrees float64) float64 { return float64(width) / 2 / math.Tan(degrees*math.Pi/360) }
	classic := float64(height) * 2 / 3
	return min(max(classic, spanning(120)), spanning(75))
}
