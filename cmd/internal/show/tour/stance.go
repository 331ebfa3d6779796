package tour

import (
	"image"
	"math"
	"time"

	"raymaze/agent"
	"raymaze/assets/album"
	"raymaze/raycast"
)

const (
	// wallMargin is the bare wall that is left beside a photo, in cells, and tallestPhoto leaves some above and below.
	wallMargin, tallestPhoto = 0.03, 0.94 * raycast.WallHeight
	// The camera keeps between these distances from the photo's wall. The opposite wall is at 1.
	closest, farthest = 0.2, 0.88

	// The camera drifts closer by this share of the distance in a second, and at most by maxDrift.
	driftRate, maxDrift = 0.008, 0.04
	// panRate is how many screens a second a panorama may slide by.
	panRate = 0.26
)

// A screen is the picture that a photo must fit in.
type screen struct {
	size   image.Point
	focal  float64
	filter raycast.Filter
}

// A stance is how a photo is hung and looked at. Lengths are in cells.
type stance struct {
	width, height float64
	distance      float64 // at the closest
	drift         float64 // how much further off the camera starts
	pan           float64 // how far it slides along the wall
}

// stance hangs a photo as large as its site has room for, and stands where it just fills the screen. A panorama
// overflows to the sides, as far as there is time to follow it. On a screen that could not back off enough, it hangs smaller.
func (s screen) stance(aspect float64, faces int, linger time.Duration) stance {
	screens := 1.0
	if aspect > album.Panorama && faces > 1 {
		screens = min(1+panRate*linger.Seconds(), album.MaxPan)
	}
	const overscan = 1.02                                                                  // only the shadow is lost
	across, down := overscan*float64(s.size.X)/s.focal, overscan*float64(s.size.Y)/s.focal // what it shows at a distance of 1
	drift := min(driftRate*linger.Seconds(), maxDrift)
	height := min(tallestPhoto, (float64(faces)-2*wallMargin)/aspect, farthest/(1+drift)*min(down, screens*across/aspect))
	distance := max(height/down, height*aspect/(screens*across), closest)
	if pan := height*aspect - distance*across; pan > 1e-9 {
		return stance{height * aspect, height, distance, 0, pan}
	}
	return stance{height * aspect, height, distance, drift * distance, 0}
}

// at is the camera's motion at time t of standing before a site for linger.
func (st stance) at(s site, t, linger time.Duration) motion {
	share, rate := t.Seconds()/linger.Seconds(), 1/linger.Seconds()
	sin, cos := math.Sincos(s.side.Angle())
	offset := func(from agent.Pose, towards, along float64) agent.Pose {
		return agent.Pose{X: from.X + towards*cos + along*sin, Y: from.Y + towards*sin - along*cos, Heading: from.Heading}
	}
	return motion{
		offset(s.front(), 0.5-st.distance-st.drift*(1-share), st.pan*(share-0.5)),
		offset(agent.Pose{}, st.drift*rate, st.pan*rate),
	}
}

// front faces the middle of a site, from the middle of its corridor.
func (s site) front() agent.Pose {
	x, y := s.cell.Centre()
	sin, cos := math.Sincos(s.along().Angle())
	half := float64(s.length-1) / 2
	return agent.Pose{X: x + half*cos, Y: y + half*sin, Heading: s.side.Angle()}
}
