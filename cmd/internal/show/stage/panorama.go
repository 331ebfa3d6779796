package stage

import (
	"image"
	"math"
	"slices"

	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// A facet is one flat part of a panorama, with a camera of its own. One plane across a
// row of monitors would stretch what is at its ends. Lengths are in the layout's units.
type facet struct {
	from, to, axis float64 // as in raycast.Viewport
	focal          float64
	heading        float64 // from straight ahead
}

// A row of n monitors sees at most baseView + n*viewPerMonitor radians, and never more than widestView.
// Left to themselves, three wide ones would see nearly all the way round.
const (
	baseView       = math.Pi * 2 / 3
	viewPerMonitor = math.Pi / 6
	widestView     = 1.75 * math.Pi
)

// panorama folds the layout at its upright seams, so that the facets are chords of one
// circle round the viewer. Two that meet then agree on the direction and the scale there.
func panorama(v show.Viewport) []facet {
	all := v.Bounds()
	centre := float64(all.Min.X+all.Max.X) / 2
	edges := seams(v)
	facets := make([]facet, len(edges)-1)
	widest := 0
	for i := range facets {
		from, to := float64(edges[i])-centre, float64(edges[i+1])-centre
		facets[i] = facet{from: from, to: to, axis: (from + to) / 2}
		widest = max(widest, edges[i+1]-edges[i])
	}

	mostView := min(baseView+viewPerMonitor*float64(len(facets)), widestView)
	radius := math.Hypot(raycast.FocalLength(widest, all.Dy()), float64(widest)/2)
	for fold(facets, radius) > mostView {
		radius *= 1.01
	}

	middle := middleFacet(facets)
	ahead := middle.heading - math.Atan2(middle.axis, middle.focal)
	for i := range facets {
		facets[i].heading -= ahead
	}
	// A roll looks past the ends.
	facets[0].from = math.Inf(-1)
	facets[len(facets)-1].to = math.Inf(1)
	return facets
}

func middleFacet(facets []facet) facet {
	return facets[slices.IndexFunc(facets, func(f facet) bool { return f.to >= 0 })]
}

// fold lays the facets round a circle, and returns the angle that they take up.
func fold(facets []facet, radius float64) (angle float64) {
	for i := range facets {
		f := &facets[i]
		halfAngle := math.Asin((f.to - f.from) / 2 / radius)
		f.focal = radius * math.Cos(halfAngle)
		f.heading = angle + halfAngle
		angle += 2 * halfAngle
	}
	return angle
}

// seams returns the left and right edges of monitors that cut through no other, in order.
func seams(v show.Viewport) (edges []int) {
	for _, monitor := range v.Layout {
		for _, x := range []int{monitor.Min.X, monitor.Max.X} {
			isCut := func(other image.Rectangle) bool { return other.Min.X < x && x < other.Max.X }
			if !slices.ContainsFunc(v.Layout, isCut) {
				edges = append(edges, x)
			}
		}
	}
	slices.Sort(edges)
	return slices.Compact(edges)
}

// viewport returns the facet in the pixels of a frame, given where the whole picture lies in it.
func (f facet) viewport(picture image.Rectangle, pixelsPerUnit float64) raycast.Viewport {
	return raycast.Viewport{
		CentreX:  float64(picture.Min.X+picture.Max.X) / 2,
		CentreY:  float64(picture.Min.Y+picture.Max.Y) / 2,
		Focal:    f.focal * pixelsPerUnit,
		Axis:     f.axis * pixelsPerUnit,
		From:     f.from * pixelsPerUnit,
		To:       f.to * pixelsPerUnit,
		Panorama: true,
	}
}
