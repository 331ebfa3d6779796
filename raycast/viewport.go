package raycast

import "math"

// A Viewport says which part of a larger picture a frame shows, as each of several monitors
// does. Lengths are in the frame's pixels. The picture's centre is on the horizon, and a roll
// turns the picture about it; Axis, From and To are measured to the right of it, before the roll.
type Viewport struct {
	Focal            float64 // as FocalLength
	CentreX, CentreY float64 // from the frame's top left; they need not be inside it
	Axis             float64 // where the camera's line of sight is

	// Only what lies between these is drawn, so that other cameras can draw the rest.
	From, To float64

	// Panorama turns sprites to face the eye, not the picture, so that cameras with other headings agree on them.
	Panorama bool
}

// FullViewport is the viewport of a frame that has the picture to itself.
func FullViewport(width, height int) Viewport {
	return Viewport{
		Focal:   FocalLength(width, height),
		CentreX: float64(width) / 2,
		CentreY: float64(height) / 2,
		From:    math.Inf(-1),
		To:      math.Inf(1),
	}
}
