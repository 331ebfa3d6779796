package raycast

import (
	"image"
	"math"
	"slices"

	"raymaze/raycast/internal/kernel"
)

// In mid-roll, speed grows with the distance from the picture's centre, and no way is slow. So the
// frame is drawn small and enlarged, but for squares about the centre, which are drawn at finer pitches.

// spinCaution is how many times faster a roll must be than a walk for the same pitch. Its pitch blurs across the motion too.
const spinCaution = 1.5

// rollSpeed is how many pixels a frame the picture moves for each pixel of distance from its centre.
func rollSpeed(s Shot) float64 {
	return math.Abs(math.Remainder(s.Camera.Roll-s.Before.Roll, 2*math.Pi))
}

// needing returns the part of a frame that is too slow for twice that pitch.
func needing(pitch int, frame Frame, v Viewport, speed float64) image.Rectangle {
	radius := float64(2*pitch) * smearToPitch * spinCaution / speed
	if pitch == maxPitch || radius > math.MaxInt16 {
		return frame.Bounds()
	}
	const cacheLine = 16 // pixels
	left, right := int(v.CentreX-radius)&^(cacheLine-1), roundUp(int(v.CentreX+radius), cacheLine)
	square := image.Rect(left, int(v.CentreY-radius), right, int(v.CentreY+radius))
	return square.Intersect(frame.Bounds())
}

// renderSpinning reports whether any of the frame is at less than the full rate.
func (r *Renderer) renderSpinning(frame Frame, scene *Scene, shots []Shot, speed float64) (reduced bool) {
	centre := shots[0].Viewport
	for pitch := maxPitch; pitch > 1; pitch /= 2 {
		part, hole := needing(pitch, frame, centre, speed), needing(pitch/2, frame, centre, speed)
		if part != hole {
			r.renderSmall(frame, part, hole, pitch, scene, shots)
			reduced = true
		}
	}
	part := needing(1, frame, centre, speed)
	for _, s := range shots {
		s.Viewport.CentreX -= float64(part.Min.X)
		s.Viewport.CentreY -= float64(part.Min.Y)
		r.renderUniform(frame.part(part), scene, s.Camera, s.Viewport)
	}
	return reduced
}

// renderSmall draws a part of the frame, but for a hole, from one sample to each square of that pitch.
func (r *Renderer) renderSmall(frame Frame, part, hole image.Rectangle, pitch int, scene *Scene, shots []Shot) {
	const border = 2 // samples, for the blend at the edges
	scale, centre := float64(pitch), shots[0].Viewport
	// Where the part's corner lies in the small frame, whose centre must be on the corner of a pixel.
	left, top := (float64(part.Min.X)-centre.CentreX)/scale, (float64(part.Min.Y)-centre.CentreY)/scale
	centreX, centreY := math.Ceil(-left)+1, math.Ceil(-top)+1

	width, height := part.Dx()/pitch+2*border, part.Dy()/pitch+2*border
	largest := (frame.Width/2 + 2*border) * (frame.Height/2 + 2*border) // growing by steps would leave garbage
	r.small = slices.Grow(r.small[:0], largest+kernel.Padding)
	small := Frame{Pix: r.small[:width*height], Width: width, Height: height, Stride: width}
	for _, s := range shots {
		v := s.Viewport
		r.renderUniform(small, scene, s.Camera, Viewport{
			Focal: v.Focal / scale, CentreX: centreX, CentreY: centreY,
			Axis: v.Axis / scale, From: v.From / scale, To: v.To / scale, Panorama: v.Panorama,
		})
	}
	for _, side := range around(hole, part) {
		corner := side.Min.Sub(part.Min)
		x, y := centreX+left+float64(corner.X)/scale, centreY+top+float64(corner.Y)/scale
		r.enlarger.enlarge(frame.part(side), small, x, y, pitch)
	}
}

// around cuts what lies outside a hole into rectangles, which may be empty.
func around(hole, all image.Rectangle) [4]image.Rectangle {
	if hole.Empty() {
		return [4]image.Rectangle{all}
	}
	return [4]image.Rectangle{
		image.Rect(all.Min.X, all.Min.Y, all.Max.X, hole.Min.Y),
		image.Rect(all.Min.X, hole.Min.Y, hole.Min.X, hole.Max.Y),
		image.Rect(hole.Max.X, hole.Min.Y, all.Max.X, hole.Max.Y),
		image.Rect(all.Min.X, hole.Max.Y, all.Max.X, all.Max.Y),
	}
}
