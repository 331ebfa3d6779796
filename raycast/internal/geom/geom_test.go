package geom_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
)

func TestAPointOnAFaceIsMeasuredAsOneFacesIt(t *testing.T) {
	for side, want := range map[maze.Direction]geom.Vector{
		maze.East:  {X: 2.875, Y: 5.75, Z: 0.5},
		maze.South: {X: 2.25, Y: 5.875, Z: 0.5},
		maze.West:  {X: 2.125, Y: 5.25, Z: 0.5},
		maze.North: {X: 2.75, Y: 5.125, Z: 0.5},
	} {
		face := geom.WallFace{Cell: maze.Cell{X: 2, Y: 5}, Side: side}
		if got := face.Point(0.25, 0.125, 0.5); got != want {
			t.Errorf("on the %v wall it is %v, want %v", side, got, want)
		}
	}
}

func TestAFanMayMeetEveryCircleThatOneOfItsRaysDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		slope := rapid.Float64Range(-3, 3)
		fan := geom.SlopesBetween(slope.Draw(t, "one edge"), slope.Draw(t, "the other"))
		ray := rapid.Float64Range(fan.Left, fan.Right).Draw(t, "ray")
		depth := rapid.Float64Range(0, 10).Draw(t, "depth")
		sin, cos := math.Sincos(rapid.Float64Range(0, 2*math.Pi).Draw(t, "way to the centre"))
		if !fan.MayMeet(ray*depth+0.99*cos, depth+0.99*sin, 1) {
			t.Fatal("it was culled")
		}
	})
}

func TestAFanMissesWhatIsBesideOrBehindIt(t *testing.T) {
	fan := geom.Slopes{Left: -1, Right: 0.5}
	for _, centre := range []struct{ right, depth float64 }{{-6, 4}, {4, 4}, {0, -1.1}} {
		if fan.MayMeet(centre.right, centre.depth, 1) {
			t.Errorf("it may meet a circle at %+v", centre)
		}
	}
}
