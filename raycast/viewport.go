package raycast

import (
	"image"
	"math"
)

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
		Focal: FocalLength(width, height), CentreX: float64(width) / 2, CentreY: float64(height) / 2,
		From: math.Inf(-1), To: math.Inf(1),
	}
}

// around returns a frame's bounds from the picture's centre. Like all that follows
// from them they are in half pixels, so that the middle of a frame is a whole number.
func (p Viewport) around(f Frame) image.Rectangle {
	return image.Rect(0, 0, 2*f.Width, 2*f.Height).Sub(image.Pt(int(math.Round(2*p.CentreX)), int(math.Round(2*p.CentreY))))
}

// edgeBefore returns the last edge of a column that is not right of x. Such edges are two
// half pixels apart, and one of them is at like.
func edgeBefore(x float64, like int) int {
	const far = 1 << 28
	return like + 2*int(math.Floor((min(max(x, -far), far)-float64(like))/2))
}
