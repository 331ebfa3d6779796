package raycast

import (
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// A planeSet is a scene's floor and ceiling.
type planeSet struct {
	floor, ceiling plane
	hasCeiling     bool
}

func newPlaneSet(scene *Scene, smooth bool) planeSet {
	set := planeSet{floor: newPlane(scene.Floor, smooth), hasCeiling: scene.hasCeiling()}
	if set.hasCeiling {
		set.ceiling = newPlane(scene.Ceiling, smooth)
	}
	return set
}

func newPlane(s Surface, smooth bool) plane {
	across, down := s.repeats(1)
	return plane{mipmap: &s.Texture.mipmap, across: float64(across), down: float64(down), smooth: smooth}
}

// A planeDrawer draws floor and ceiling in whole patches. The walls then overdraw the stepped edge.
type planeDrawer struct {
	projection *projection
	planes     *planeSet
	patches    *patchDrawer
}

// draw returns how near to the horizon any patch comes, in rows.
func (d *planeDrawer) draw(s *strip) (leastGap int) {
	floor, ceiling := &d.planes.floor, &d.planes.ceiling
	paired := *floor == *ceiling // the ceiling mirrors the floor, so with one texture a patch of each is drawn at once
	leastGap = d.projection.middle
	for x := 0; x < len(s.columns); x += kernel.PatchWidth {
		columns := s.columns[x:min(x+kernel.PatchWidth, len(s.columns))]
		gap := d.gapOver(columns, s.rows)
		leastGap = min(leastGap, gap)
		stack := patchStack{
			pixels: s.pixels[x*s.stride:], x: x, step: 1, width: len(columns),
			gap: gap, rows: s.rows, bands: s.bands, floor: true, ceiling: paired,
		}
		d.patches.draw(s, floor, &stack)
		if d.planes.hasCeiling && !paired {
			stack.floor, stack.ceiling = false, true
			d.patches.draw(s, ceiling, &stack)
		}
	}
	d.patches.flush()
	return leastGap
}

// gapOver is how many rows off the horizon walls hide in all of those columns, in whole patches.
func (d *planeDrawer) gapOver(columns []column, visible interval) int {
	horizon := d.projection.horizon
	hidden := visible.bottom + horizon // more than can be seen
	for i := range columns {
		hits := columns[i].hits
		if len(hits) == 0 {
			return 0
		}
		hidden = geom.Smaller(hidden, horizon-hits[0].opaqueFrom)
	}
	return int(geom.Larger(hidden, 0)) &^ (kernel.PatchHeight - 1)
}
