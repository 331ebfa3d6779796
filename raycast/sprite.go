package raycast

import "math"

// A sprite fades between these distances, and so does not flash as the camera passes through.
const spriteGone, spriteOpaque = 0.03, 0.2

// placeSprite returns false for one that is behind the camera, or has faded away.
func (v *view) placeSprite(s *Sprite) (object, bool) {
	right, depth := v.relative(s.X, s.Y)
	o := object{sprite: s, right: right, depth: depth, cos: 1, distance: depth}
	if v.panorama {
		o.distance = math.Hypot(right, depth)
		o.sin, o.cos = right/o.distance, depth/o.distance
	}
	across, along := s.Width/2*o.cos, s.Width/2*o.sin
	o.from, o.to = (right-across)/max(depth+along, minDepth), (right+across)/max(depth-along, minDepth)
	return o, o.distance > spriteGone && depth+math.Abs(along) > 0
}

func (s *strip) drawSprite(o *object) {
	sprite := o.sprite
	half := sprite.Width / sprite.Texture.Aspect() / 2
	opacity := 256 * min((o.distance-spriteGone)/(spriteOpaque-spriteGone), 1)
	t := texturedSpan{texture: sprite.Texture, repeats: 1, colour: uint32(opacity * s.brightness(o.distance)), alpha: uint32(opacity)}
	t.solid = sprite.Texture.opaque && t.colour == 256
	for x := range s.columns {
		c := &s.columns[x]
		depth := o.distance / (o.sin*c.ray.slope + o.cos) // where the ray meets the sprite's plane
		t.u = 0.5 + ((c.ray.slope*depth-o.right)*o.cos-(depth-o.depth)*o.sin)/sprite.Width
		if sprite.Mirrored {
			t.u = 1 - t.u
		}
		if depth > 0 && t.u >= 0 && t.u < 1 {
			scale := s.focal / depth
			t.width, t.rows = 1/(sprite.Width*scale), span{s.row(sprite.Z+half, scale), s.row(sprite.Z-half, scale)}
			visible := s.unhidden(c, depth)
			t.light = s.evenLight(o, t.rows.clip(visible))
			s.drawSpan(c, visible, &t)
		}
	}
}
