package raycast

import (
	"math"

	"raymaze/raycast/internal/kernel"
)

// patchWidth is how many columns of floor or ceiling share a choice of level.
// They are drawn as one rectangle, and the walls then cover its ragged edge.
const patchWidth = 16

func (s *strip) drawPlanes() {
	for x := 0; x < len(s.columns); x += patchWidth {
		columns := s.columns[x:min(x+patchWidth, len(s.columns))]
		walled := span{0, float64(len(s.depths))}
		for i := range columns {
			if hits := columns[i].hits; len(hits) > 0 && hits[0].rows.top < s.horizon {
				walled = walled.clip(hits[0].rows)
			} else {
				walled = walled.clip(span{s.horizon, s.horizon})
			}
		}
		middle := float64(s.middle)
		s.drawPlane(x, columns, s.Ceiling, span{0, min(walled.top, middle)}.clip(s.rows))
		s.drawPlane(x, columns, s.Floor, span{walled.bottom, math.Inf(1)}.clip(s.rows))
	}
}

// drawPlane covers at least those rows of the columns, which start at the strip's column x.
func (s *strip) drawPlane(x int, columns []column, surface Surface, rows span) {
	if rows.empty() {
		return
	}
	across, down := surface.repeats(1)
	repeatU, repeatV := float64(across), float64(down)
	p := &s.patch
	p.EyeU, p.EyeV = uint32(int64(s.camera.X*repeatU*(1<<32))), uint32(int64(s.camera.Y*repeatV*(1<<32)))
	p.Rays = p.Rays[:len(columns)]
	for i := range columns {
		r := &columns[i].ray
		p.Rays[i] = kernel.Ray{U: uint32(int64(r.x * repeatU * 65536)), V: uint32(int64(r.y * repeatV * 65536))}
	}

	// A step to the right moves depth/focal along the camera's right, and a step
	// towards the horizon depth/drop along the ray. Along a corridor each is
	// close to one of the texture's axes, so a level can be sharp both ways.
	r := columns[len(columns)/2].ray
	levelAt := func(y int) *kernel.Level {
		drop := math.Abs(float64(y+kernel.Lanes/2) - s.horizon)
		sideways := EyeHeight * s.grain / drop
		onwards := sideways * s.focal / drop
		return surface.Texture.level(
			repeatU*max(math.Abs(s.sin)*sideways, math.Abs(r.x)*onwards),
			repeatV*max(math.Abs(s.cos)*sideways, math.Abs(r.y)*onwards))
	}
	from, end := int(rows.top)&^(kernel.Lanes-1), wholeVectors(ceil(rows.bottom))
	for to, level := from, levelAt(from); from < end; from = to {
		p.Level = *level
		for same := level; level == same && to < end; level = levelAt(to) {
			to += kernel.Lanes
		}
		p.Depths = s.depths[from:to]
		if dst := s.pixels[x*s.stride+from:]; s.smooth {
			s.kernels.PlaneSmooth(dst, p)
		} else {
			s.kernels.Plane(dst, p)
		}
	}
}
