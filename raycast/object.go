package raycast

import (
	"cmp"
	"math"
	"slices"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// A sprite fades between these distances, and so does not flash as the camera passes through.
const (
	spriteGone   = 0.03
	spriteOpaque = 0.2
)

// An object is a sprite or a solid that may be in view.
type object struct {
	sprite       *Sprite
	solid        *Solid
	right, depth float64     // of its centre
	slopes       geom.Slopes // of the rays that can meet it
	light        uint32

	// A sprite's plane: its unit normal, to the right and ahead, and its distance from the eye.
	sin, cos, distance float64
}

// reach is how much nearer than its centre any of it may be.
func (o *object) reach() float64 {
	if o.solid != nil {
		return o.solid.Radius
	}
	return math.Abs(o.sprite.Width / 2 * o.sin)
}

// listObjects returns those that may be in view, from far to near. It reuses the memory of old.
func listObjects(old []object, scene *Scene, p *projection, light *sceneLight, panorama bool) []object {
	clear(old)
	objects := slices.Grow(old[:0], len(scene.Sprites)+len(scene.Solids))
	if p.rise <= 0 {
		return objects
	}
	add := func(o object, centre Vector, glow float64) {
		if o.slopes.Right <= p.frustum.Slopes.Left || o.slopes.Left >= p.frustum.Slopes.Right {
			return
		}
		o.light = white
		if light.lit() && glow < 1 {
			o.light = kernel.Blend(light.maps.OnObject(centre), white, glow)
		}
		objects = append(objects, o)
	}
	for i := range scene.Sprites {
		s := &scene.Sprites[i]
		if o, ok := placeSprite(s, &p.frustum, panorama); ok {
			add(o, Vector{X: s.X, Y: s.Y, Z: s.Z}, s.Glow)
		}
	}
	for i := range scene.Solids {
		s := &scene.Solids[i]
		if o, ok := placeSolid(s, &p.frustum); ok {
			add(o, Vector{X: s.X, Y: s.Y, Z: s.Z}, s.Glow)
		}
	}
	slices.SortStableFunc(objects, func(a, b object) int { return cmp.Compare(b.depth, a.depth) })
	return objects
}

// placeSprite returns false for one that is behind the camera, or has faded away.
func placeSprite(s *Sprite, f *geom.Frustum, panorama bool) (object, bool) {
	right, depth := f.Relative(s.X, s.Y)
	o := object{sprite: s, right: right, depth: depth, cos: 1, distance: depth}
	if panorama {
		o.distance = math.Hypot(right, depth)
		o.sin, o.cos = right/o.distance, depth/o.distance
	}
	across, along := s.Width/2*o.cos, s.Width/2*o.sin
	o.slopes.Left = (right - across) / max(depth+along, minDepth)
	o.slopes.Right = (right + across) / max(depth-along, minDepth)
	return o, o.distance > spriteGone && depth+math.Abs(along) > 0
}

// placeSolid returns false for one that is behind the camera.
func placeSolid(s *Solid, f *geom.Frustum) (object, bool) {
	right, depth := f.Relative(s.X, s.Y)
	near, far := max(depth-s.Radius, minDepth), depth+s.Radius
	leftSide, rightSide := right-s.Radius, right+s.Radius
	slopes := geom.Slopes{Left: min(leftSide/near, leftSide/far), Right: max(rightSide/near, rightSide/far)}
	return object{solid: s, right: right, depth: depth, slopes: slopes}, depth > -s.Radius
}
