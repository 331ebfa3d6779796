package tour

import (
	"image"
	"math"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

var wideRow = []image.Rectangle{image.Rect(0, 0, 320, 180), image.Rect(320, 20, 480, 160), image.Rect(480, 0, 800, 180)}

func TestARowOfMonitorsWrapsRoundTheViewerWithoutASeam(t *testing.T) {
	facets := panorama(show.Viewport{Layout: wideRow})
	direction := func(f facet, x float64) float64 { return f.heading + math.Atan2(x-f.axis, f.focal) }
	for i, f := range facets[1:] {
		g := facets[i]
		if math.Abs(direction(f, f.from)-direction(g, g.to)) > 1e-9 || math.Abs(math.Hypot(f.focal, f.from-f.axis)-math.Hypot(g.focal, g.to-g.axis)) > 1e-9 {
			t.Errorf("%+v does not meet %+v", g, f)
		}
	}
	if view := direction(facets[2], 400) - direction(facets[0], -400); len(facets) != 3 || view < math.Pi || math.Abs(direction(facets[1], 0)) > 1e-9 {
		t.Errorf("%+v see %.2f radians", facets, view)
	}
	if stacked := panorama(show.Viewport{Layout: []image.Rectangle{image.Rect(0, 0, 320, 180), image.Rect(50, 180, 250, 300)}}); len(stacked) != 1 {
		t.Errorf("one monitor above another makes %+v", stacked)
	}
}

// The middle monitor has twice the pixels to a unit.
func TestThePictureRunsOnFromOneMonitorIntoTheNextEvenInARoll(t *testing.T) {
	tour := newTour(t, Config{Seed: 1, Counts: Counts{Polyhedra: 140}}, assets.Choice{})
	left, middle := tour.NewRenderer(show.Viewport{Layout: wideRow}), tour.NewRenderer(show.Viewport{Layout: wideRow, Index: 1})
	defer left.Close()
	defer middle.Close()
	for range 25 {
		tour.Advance(300 * time.Millisecond)
		a, b := raycast.NewFrame(320, 180), raycast.NewFrame(320, 280)
		left.Draw(a, a.Bounds())
		middle.Draw(b, b.Bounds())
		difference := 0.0
		for y := range 140 {
			difference += math.Abs(float64(uint8(a.Row(20 + y)[319]>>8))-float64(uint8(b.Row(2 * y)[0]>>8))) / 140
		}
		if difference > 25 || slices.Contains(a.Pix, 0) || slices.Contains(b.Pix, 0) {
			t.Errorf("at a roll of %.2f, a part is not drawn, or the edges differ by %.0f", tour.story.roll(), difference)
		}
	}
}
