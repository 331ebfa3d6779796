package overlay_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"raymaze/agent"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/maze"
	"raymaze/raycast"
)

func TestTheMapShowsEachNearWallWhereTheViewerWouldExpectIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := maze.New(rapid.IntRange(1, 20).Draw(t, "width"), 12, rapid.Uint64().Draw(t, "seed"))
		frame := raycast.NewFrame(1080, 1080)
		viewer := agent.Pose{Heading: rapid.Float64Range(0, 7).Draw(t, "heading")}
		viewer.X, viewer.Y = m.CellAt(rapid.IntRange(0, m.Area()-1).Draw(t, "cell")).Centre()
		overlay.DrawMap(frame, m, viewer, nil)

		const centre, scale = 170, 1080 * 0.14 / overlay.MapReach
		if got := frame.Row(centre)[centre]; got != overlay.Blue {
			t.Fatalf("the viewer is %06x", got)
		}
		for i := range 4 * m.Area() {
			cell, side := m.CellAt(i/4), maze.Directions[i%4]
			x, y := cell.Centre()
			x, y = x+math.Cos(side.Angle())/2-viewer.X, y+math.Sin(side.Angle())/2-viewer.Y
			if distance, bearing := math.Hypot(x, y), math.Atan2(y, x)-viewer.Heading; distance < overlay.MapReach-0.3 {
				pixel := frame.Row(int(centre - distance*scale*math.Cos(bearing)))[int(centre+distance*scale*math.Sin(bearing))]
				if white := uint8(pixel>>16) > 64; white != m.Wall(cell, side) {
					t.Fatalf("the %v side of %v is %06x", side, cell, pixel)
				}
			}
		}
	})
}

func TestTheMapKeepsToItsCornerOfAnyFrame(t *testing.T) {
	m := maze.New(30, 30, 1)
	rapid.Check(t, func(t *rapid.T) {
		frame := raycast.NewFrame(rapid.IntRange(1, 400).Draw(t, "width"), rapid.IntRange(40, 400).Draw(t, "height"))
		place := rapid.Float64Range(10, 20)
		pose := rapid.Custom(func(t *rapid.T) agent.Pose {
			return agent.Pose{X: place.Draw(t, "x"), Y: place.Draw(t, "y"), Heading: place.Draw(t, "heading")}
		})
		overlay.DrawMap(frame, m, pose.Draw(t, "viewer"), []overlay.Marker{{Pose: pose.Draw(t, "marker"), Colour: overlay.Red}})
		for y := range frame.Height {
			if slices.Max(frame.Row(y)[frame.Width/2:]) != 0 {
				t.Fatalf("drew in the right half of row %d", y)
			}
		}
	})
}
