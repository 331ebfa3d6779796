package stage

import (
	"testing"
	"time"

	"raymaze/agent"
	"raymaze/assets"
	"raymaze/maze"
)

func TestASolidIsDamageOnlyWhileItIsInView(t *testing.T) {
	v := newViewed(t, Config{Seed: 1, Counts: Counts{Polyhedra: 1}}, assets.Choice{})
	m := v.layout.Maze
	var solid maze.Cell
	for i := range m.Area() {
		if v.layout.OccupantOf(m.CellAt(i)).IsSolid() {
			solid = m.CellAt(i)
		}
	}
	for _, side := range maze.Directions {
		cell := solid.Next(side)
		if !m.Contains(cell) {
			continue
		}
		x, y := cell.Centre()
		for heading, want := range map[maze.Direction]bool{side.Back(): !m.Wall(solid, side), side: false} {
			v.Set(Moment{Time: v.moment.Time, Cell: cell, Pose: agent.Pose{X: x, Y: y, Heading: heading.Angle()}})
			v.draw()
			v.draw() // the camera now stands
			v.wait(time.Second)
			if got := !v.renderer.Damage(frameSize).Empty(); got != want {
				t.Errorf("from %v, facing %v, damage is %v", cell, heading, got)
			}
		}
	}
}
