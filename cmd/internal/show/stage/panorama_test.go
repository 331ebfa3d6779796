package stage

import (
	"image"
	"math"
	"slices"
	"testing"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/raycast"
)

var wideRow = []image.Rectangle{image.Rect(0, 0, 320, 180), image.Rect(320, 20, 480, 160), image.Rect(480, 0, 800, 180)}

func TestARowOfMonitorsWrapsRoundTheViewerWithoutASeam(t *testing.T) {
	facets := panorama(show.Viewport{Layout: wideRow})
	if len(facets) != 3 {
		t.Fatalf("the facets are %+v", facets)
	}
	direction := func(f facet, x float64) float64 { return f.heading + math.Atan2(x-f.axis, f.focal) }
	scale := func(f facet, x float64) float64 { return math.Hypot(f.focal, x-f.axis) }
	near := func(a, b float64) bool { return math.Abs(a-b) <= 1e-9 }
	for i, right := range facets[1:] {
		left := facets[i]
		sameDirection := near(direction(left, left.to), direction(right, right.from))
		sameScale := near(scale(left, left.to), scale(right, right.from))
		if !sameDirection || !sameScale {
			t.Errorf("%+v does not meet %+v", left, right)
		}
	}
	if view := direction(facets[2], 400) - direction(facets[0], -400); view < math.Pi {
		t.Errorf("they see only %.2f radians", view)
	}
	if ahead := direction(facets[1], 0); !near(ahead, 0) {
		t.Errorf("the middle looks %.2f radians aside", ahead)
	}
}

func TestOneMonitorAboveAnotherIsOneFlatPicture(t *testing.T) {
	stacked := []image.Rectangle{image.Rect(0, 0, 320, 180), image.Rect(50, 180, 250, 300)}
	if facets := panorama(show.Viewport{Layout: stacked}); len(facets) != 1 {
		t.Errorf("the facets are %+v", facets)
	}
}

func TestAcrossMonitorsOnlyTheFirstHasTheMap(t *testing.T) {
	for index, want := range []bool{true, false} {
		s := New(withArt(defaults, assets.Choice{}))
		monitor := viewedStage{Stage: s, renderer: s.NewRenderer(show.Viewport{Layout: wideRow, Index: index}), t: t}
		without := monitor.draw()
		s.Do(show.ToggleMap)
		if hasMap := !samePicture(without, monitor.draw()); hasMap != want {
			t.Errorf("that monitor %d has the map is %v", index, hasMap)
		}
		monitor.renderer.Close()
	}
}

func TestThePictureRunsOnFromOneMonitorIntoTheNextEvenInARoll(t *testing.T) {
	s := New(withArt(defaults, assets.Choice{}))
	leftRenderer := s.NewRenderer(show.Viewport{Layout: wideRow})
	defer leftRenderer.Close()
	middleRenderer := s.NewRenderer(show.Viewport{Layout: wideRow, Index: 1})
	defer middleRenderer.Close()
	const steps, sharedRows = 24, 140
	for i := range steps + 1 {
		moment := s.moment
		moment.Roll = math.Pi * float64(i) / steps
		moment.Pose.Heading = float64(i)
		s.Set(moment)
		left := raycast.NewFrame(320, 180)
		middle := raycast.NewFrame(320, 2*sharedRows) // twice the pixels to a unit
		leftRenderer.Draw(left, left.Bounds())
		middleRenderer.Draw(middle, middle.Bounds())
		if slices.Contains(left.Pix, 0) || slices.Contains(middle.Pix, 0) {
			t.Errorf("at a roll of %.2f, a part is not drawn", moment.Roll)
		}
		difference := 0.0
		for y := range sharedRows {
			before, after := left.Row(20 + y)[319], middle.Row(2 * y)[0]
			difference += math.Abs(float64(stagetest.Green(before)-stagetest.Green(after))) / sharedRows
		}
		if difference > 25 {
			t.Errorf("at a roll of %.2f, the edges differ by %.0f", moment.Roll, difference)
		}
	}
}
