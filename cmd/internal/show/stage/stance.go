package stage

import (
	"image"
	"time"

	"raymaze/assets/album"
	"raymaze/raycast"
)

const (
	// wallMargin is the bare wall that is left beside a photo, in cells, and tallestPhoto leaves some above and below.
	wallMargin, tallestPhoto = 0.03, 0.94 * raycast.WallHeight
	// The camera keeps between these distances from the photo's wall. The opposite wall is at 1.
	closest, farthest = 0.2, 0.88
	// overscan is how much larger than the screen a mounted photo may be. Only its shadow is lost.
	overscan = 1.02

	// The camera drifts closer by this share of the distance for each second that it stands, and at most by maxDrift.
	driftRate, maxDrift = 0.008, 0.04
	// panRate is how many screens a second a panorama may slide by.
	panRate = 0.26
)

// A projection is how the picture that a photo must fit in is drawn.
type projection struct {
	size   image.Point
	focal  float64
	filter raycast.Filter
}

// A Stance is how a photo is hung, and where it is best seen from. Lengths are in cells.
type Stance struct {
	Width, Height float64
	Distance      float64 // of the camera from the wall, at the closest
	Drift         float64 // how much further off it starts
	Pan           float64 // how far it slides along the wall
}

// stance hangs a photo as large as so many faces have room for, and stands where it just fills the screen. A panorama
// overflows to the sides, as far as there is time to follow it. On a screen that could not back off enough, it hangs smaller.
func (p projection) stance(aspect float64, faces int, linger time.Duration) Stance {
	screens := 1.0
	if aspect > album.Panorama && faces > 1 {
		screens = min(1+panRate*linger.Seconds(), album.MaxPan)
	}
	// These are what the screen shows at a distance of 1.
	across := overscan * float64(p.size.X) / p.focal
	down := overscan * float64(p.size.Y) / p.focal
	driftShare := min(driftRate*linger.Seconds(), maxDrift)

	tallestOnWall := min(tallestPhoto, (float64(faces)-2*wallMargin)/aspect)
	tallestInView := farthest / (1 + driftShare) * min(down, screens*across/aspect)
	height := min(tallestOnWall, tallestInView)
	width := height * aspect
	distance := max(height/down, width/(screens*across), closest)

	const roundingError = 1e-9
	if overflow := width - distance*across; overflow > roundingError {
		return Stance{Width: width, Height: height, Distance: distance, Pan: overflow}
	}
	return Stance{Width: width, Height: height, Distance: distance, Drift: driftShare * distance}
}
