package raycast

import (
	"cmp"
	"math"
	"slices"
)

// An object is a sprite or a solid that may be in view.
type object struct {
	sprite       *Sprite
	solid        *Solid
	right, depth float64 // of its centre
	from, to     float64 // the slopes of the rays that can meet it
	light        uint32

	// A sprite's plane: its unit normal, to the right and ahead, and its distance from the eye.
	sin, cos, distance float64
}

func (v *view) sortObjects() {
	clear(v.objects)
	v.objects = slices.Grow(v.objects[:0], len(v.Sprites)+len(v.Solids))
	if v.rise <= 0 {
		return
	}
	add := func(t object, centre Vector, glow float64) {
		if t.to <= v.leftSlope || t.from >= v.rightSlope {
			return
		}
		if t.light = white; v.Lighting != nil && glow < 1 {
			t.light = Blend(v.lightmaps.objectLight(v, centre), white, glow)
		}
		v.objects = append(v.objects, t)
	}
	for i := range v.Sprites {
		s := &v.Sprites[i]
		if o, ok := v.placeSprite(s); ok {
			add(o, Vector{s.X, s.Y, s.Z}, s.Glow)
		}
	}
	for i := range v.Solids {
		s := &v.Solids[i]
		if right, depth := v.relative(s.X, s.Y); depth > -s.Radius {
			near, far, lo, hi := max(depth-s.Radius, minDepth), depth+s.Radius, right-s.Radius, right+s.Radius
			add(object{solid: s, right: right, depth: depth, from: min(lo/near, lo/far), to: max(hi/near, hi/far)}, Vector{s.X, s.Y, s.Z}, s.Glow)
		}
	}
	slices.SortStableFunc(v.objects, func(a, b object) int { return cmp.Compare(b.depth, a.depth) })
}

func (s *strip) drawObjects() {
	a, b := s.columns[0].ray.slope, s.columns[len(s.columns)-1].ray.slope
	from, to := min(a, b), max(a, b)
	farthest := math.Inf(1)
	if s.tallWalls() && len(s.hits) == len(s.columns) {
		farthest = 0
		for i := range s.hits {
			farthest = larger(farthest, s.hits[i].depth)
		}
	}
	for i := range s.objects {
		switch t := &s.objects[i]; {
		case t.to < from || t.from > to || t.depth > farthest+1: // a solid reaches out from its centre
		case t.sprite != nil:
			s.drawSprite(t)
		default:
			s.drawSolid(t)
		}
	}
}

// unhidden returns the rows in which no wall hides something at that depth.
func (s *strip) unhidden(c *column, depth float64) span {
	rows := s.rows
	for i := 0; i < len(c.hits) && c.hits[i].depth < depth; i++ {
		rows.bottom = c.hits[i].rows.top
	}
	rows = rows.clip(s.rows)
	if !rows.empty() {
		rows.bottom = float64(nearest(rows.bottom))
	}
	return rows
}

// brightness is the factor on the colour of an object at that depth.
func (s *strip) brightness(depth float64) float64 {
	if s.DepthCue || s.Light {
		return Brightness(depth)
	}
	return 1
}
