package raycast

import (
	"math"

	"raymaze/maze"
)

// A wallSurface is a texture, and its repeats on a face.
type wallSurface struct {
	texture      *Texture
	across, down int
}

func (v *view) listWalls() {
	clear(v.walls) // or spare entries would keep old textures in memory
	v.walls, v.fringe = v.walls[:0], 0
	add := func(s Surface) {
		across, down := s.repeats(WallHeight)
		if s.Texture.fringe > 0 {
			down = 1
		}
		v.walls, v.fringe = append(v.walls, wallSurface{s.Texture, across, down}), max(v.fringe, s.Texture.fringe)
	}
	add(v.Wall)
	for _, s := range v.OtherWalls {
		add(s)
	}
}

// opaqueFrom is the row from which a wall hides what is behind it.
func (v *view) opaqueFrom(wall span) float64 {
	if v.fringe == 0 {
		return wall.top
	}
	const blur = 2
	return smaller(wall.top+v.fringe*(wall.bottom-wall.top)+blur, wall.bottom)
}

// drawWalls draws a column's walls from far to near, so that a soft edge has what is behind it to blend with.
func (s *strip) drawWalls(c *column) {
	for i := len(c.hits) - 1; i >= 0; i-- {
		visible := s.rows
		if i > 0 {
			visible = visible.clip(span{0, float64(ceil(s.opaqueFrom(c.hits[i-1].rows)))})
		}
		if h := &c.hits[i]; !h.rows.clip(visible).empty() {
			s.drawWall(c, h, visible)
			if s.Lighting != nil && s.Lighting.Gloss > 0 {
				s.mirror(c, h, visible)
			}
		}
	}
}

func (s *strip) drawWall(c *column, h *hit, visible span) {
	u, width := s.across(c.ray, h)
	panel := s.hungOn(h.face)
	repeats := float64(panel.wall.across)
	wall := texturedSpan{
		texture: panel.wall.texture, u: u*repeats - float64(int(u*repeats)), width: width * repeats,
		rows: h.rows, repeats: panel.wall.down, colour: 256, alpha: 256, solid: true,
	}
	if s.Lighting != nil {
		wall.light = s.lightOn(c, h, u, visible, 0)
	}
	offset := u - panel.Shift - (1-panel.Width)/2
	if offset < 0 || offset >= panel.Width {
		s.drawBare(c, visible, &wall)
		return
	}
	opacity, light := uint32(256*(1-panel.Faded)), wall.light
	if s.Lighting != nil && panel.Glow > 0 {
		light = s.lightOn(c, h, u, visible, panel.Glow)
	}
	s.drawHung(c, visible, &wall, &texturedSpan{
		texture: panel.Texture, u: offset / panel.Width, width: width / panel.Width,
		rows:    span{s.row(EyeHeight+panel.Height/2, h.scale), s.row(EyeHeight-panel.Height/2, h.scale)},
		repeats: 1, colour: opacity, alpha: opacity, solid: panel.Texture.opaque && opacity == 256,
		light: light,
	})
}

// drawBare draws a wall's own texture. What is behind shows through its fringe.
func (s *strip) drawBare(c *column, visible span, wall *texturedSpan) {
	if s.fringe > 0 {
		split := float64(ceil(larger(s.opaqueFrom(wall.rows), 0)))
		wall.solid = false
		s.drawSpan(c, visible.clip(span{0, split}), wall)
		wall.solid, visible.top = true, larger(visible.top, split)
	}
	s.drawSpan(c, visible, wall)
}

// drawHung draws a picture on a wall, and leaves out the wall behind its opaque core.
func (s *strip) drawHung(c *column, visible span, wall, picture *texturedSpan) {
	if picture.solid && picture.rows == wall.rows {
		s.drawSpan(c, visible, picture)
		return
	}
	both := func(rows span) {
		s.drawBare(c, rows, wall)
		s.drawSpan(c, rows, picture)
	}
	core := picture.coreRows(visible)
	if core.empty() {
		both(visible)
		return
	}
	both(span{visible.top, core.top})
	both(span{core.bottom, visible.bottom})
	picture.solid = true
	s.drawSpan(c, core, picture)
}

// coreRows returns the whole rows of visible in which t is sure to be opaque, however it is filtered.
func (t *texturedSpan) coreRows(visible span) span {
	const blur = 4 // pixels
	core, height := t.texture.core, t.rows.bottom-t.rows.top
	across := blur * larger(t.width, 1/(height*t.texture.aspect))
	if t.alpha < 256 || t.u-across < core.left || t.u+across > core.right {
		return span{}
	}
	down := blur * larger(t.width*height*t.texture.aspect, 1) // a level that is coarse one way may be so both ways
	rows := span{t.rows.top + core.top*height + down, t.rows.top + core.bottom*height - down}.clip(visible)
	if rows.empty() {
		return span{}
	}
	return span{float64(ceil(rows.top)), float64(int(rows.bottom))}
}

// hung is the texture of a face, and the panel on it. Neighbouring columns mostly show the same one.
type hung struct {
	face
	Panel
	wall *wallSurface // nil until it is known
}

func (s *strip) hungOn(f face) *hung {
	if s.hung.wall == nil || f != s.hung.face {
		s.hung = hung{face: f, wall: &s.walls[0]}
		if len(s.walls) > 1 {
			s.hung.wall = &s.walls[f.hash(s.Seed)%uint64(len(s.walls))]
		}
		if s.Panel != nil {
			s.hung.Panel = s.Panel(f.cell, f.side)
		}
	}
	return &s.hung
}

// across returns how far along its face a hit lies, from 0 at the left as one
// faces the wall to 1 at the right, and how much of the face the column covers.
func (s *strip) across(r ray, h *hit) (u, width float64) {
	u, facing := s.camera.X+r.x*h.depth-float64(h.cell.X), r.y
	if h.side == maze.East || h.side == maze.West {
		u, facing = s.camera.Y+r.y*h.depth-float64(h.cell.Y), r.x
	}
	if h.side == maze.South || h.side == maze.West {
		u = 1 - u
	}
	return smaller(larger(u, 0), 1-1e-9), 1 / (h.scale * math.Abs(facing))
}
