package raycast

import "raymaze/raycast/internal/kernel"

// A spriteDrawer draws sprites, clipped by the walls of each column.
type spriteDrawer struct {
	projection *projection
	darkener   *darkener
	lighter    *spanLighter
	spans      *spanDrawer
}

func (d *spriteDrawer) draw(s *strip, o *object) {
	p, sprite := d.projection, o.sprite
	halfHeight := sprite.Width / sprite.Texture.Aspect() / 2
	opacity := kernel.FactorOne * min((o.distance-spriteGone)/(spriteOpaque-spriteGone), 1)
	picture := span{
		texture: sprite.Texture,
		repeats: 1,
		colour:  uint32(opacity * d.darkener.brightness(o.distance)),
		alpha:   uint32(opacity),
	}
	picture.opaque = sprite.Texture.mipmap.Opaque() && picture.colour == kernel.FactorOne
	for x := range s.columns {
		c := &s.columns[x]
		depth := o.distance / (o.sin*c.ray.slope + o.cos) // where the ray meets the sprite's plane
		offCentre := (c.ray.slope*depth-o.right)*o.cos - (depth-o.depth)*o.sin
		picture.u = 0.5 + offCentre/sprite.Width
		if sprite.Mirrored {
			picture.u = 1 - picture.u
		}
		if depth > 0 && picture.u >= 0 && picture.u < 1 {
			scale := p.focal / depth
			picture.width = 1 / (sprite.Width * scale)
			picture.rows = interval{top: p.row(sprite.Z+halfHeight, scale), bottom: p.row(sprite.Z-halfHeight, scale)}
			visible := c.unhidden(s.rows, depth)
			picture.light = d.lighter.onObject(o.light, o.depth, picture.rows.clip(visible))
			d.spans.draw(c, visible, &picture)
		}
	}
}
