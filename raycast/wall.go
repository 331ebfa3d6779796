package raycast

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// A wallDrawer draws walls, the panels on them, and their reflections in the floor.
type wallDrawer struct {
	kernels    *kernel.Set
	projection *projection
	walls      *wallSet
	light      *sceneLight
	lighter    *spanLighter
	spans      *spanDrawer

	latest covering // neighbouring columns mostly show the same face
}

// forget lets go of the latest covering, which the next frame may have changed.
func (d *wallDrawer) forget() { d.latest = covering{} }

// drawColumn goes from far to near, so that a soft edge has what is behind it to blend with.
func (d *wallDrawer) drawColumn(c *column, stripRows interval) {
	for i := len(c.hits) - 1; i >= 0; i-- {
		h, visible := &c.hits[i], stripRows
		if i > 0 {
			visible = visible.clip(interval{top: 0, bottom: float64(ceil(c.hits[i-1].opaqueFrom))})
		}
		if h.rows.clip(visible).empty() {
			continue
		}
		d.drawHit(c, h, visible)
		if d.light.glossy() {
			d.reflect(c, h, visible)
		}
	}
}

func (d *wallDrawer) drawHit(c *column, h *hit, visible interval) {
	if d.latest.surface == nil || d.latest.face != h.face {
		d.latest = d.walls.coveringOf(h.face)
	}
	surface, panel := d.latest.surface, &d.latest.panel
	u, width := d.across(c.ray, h)
	repeats := float64(surface.across)
	wall := span{
		texture: surface.texture,
		u:       u*repeats - float64(int(u*repeats)),
		width:   width * repeats,
		rows:    h.rows,
		repeats: surface.down,
		colour:  kernel.FactorOne,
		alpha:   kernel.FactorOne,
		opaque:  true,
	}
	if c.pitch > 1 {
		wall.slant = slantBlur * slant(d.projection, c, h)
	}
	if d.light.lit() {
		wall.light = d.lighter.onWall(c, h, u, visible, 0)
	}
	intoPanel := u - panel.Shift - (1-panel.Width)/2
	if intoPanel < 0 || intoPanel >= panel.Width {
		d.drawBare(c, h, visible, &wall)
		return
	}

	opacity := uint32(kernel.FactorOne * (1 - panel.Faded))
	picture := span{
		texture: panel.Texture,
		u:       intoPanel / panel.Width,
		width:   width / panel.Width,
		rows: interval{
			top:    d.projection.row(EyeHeight+panel.Height/2, h.scale),
			bottom: d.projection.row(EyeHeight-panel.Height/2, h.scale),
		},
		repeats: 1,
		colour:  opacity,
		alpha:   opacity,
		opaque:  panel.Texture.mipmap.Opaque() && opacity == kernel.FactorOne,
		slant:   wall.slant,
		light:   wall.light,
	}
	if d.light.lit() && panel.Glow > 0 {
		picture.light = d.lighter.onWall(c, h, u, visible, panel.Glow)
	}
	d.drawWithPanel(c, h, visible, &wall, &picture)
}

// across returns how far along its face a hit lies, from 0 at the left as one
// faces the wall to 1 at the right, and how much of the face the column covers.
func (d *wallDrawer) across(r ray, h *hit) (u, width float64) {
	eye, cell := &d.projection.frustum, h.face.Cell
	side := h.face.Side
	u, facing := eye.X+r.x*h.depth-float64(cell.X), r.y
	if side == maze.East || side == maze.West {
		u, facing = eye.Y+r.y*h.depth-float64(cell.Y), r.x
	}
	if side == maze.South || side == maze.West {
		u = 1 - u
	}
	return geom.Clamp(u, 0, justUnderOne), 1 / (h.scale * math.Abs(facing))
}

// drawBare draws a wall's own texture. What is behind shows through its fringe.
func (d *wallDrawer) drawBare(c *column, h *hit, visible interval, wall *span) {
	if d.walls.fringe > 0 {
		split := float64(ceil(geom.Larger(h.opaqueFrom, 0)))
		wall.opaque = false
		d.spans.draw(c, visible.clip(interval{top: 0, bottom: split}), wall)
		wall.opaque = true
		visible.top = geom.Larger(visible.top, split)
	}
	d.spans.draw(c, visible, wall)
}

// drawWithPanel draws a picture on a wall, and leaves out the wall behind its opaque core.
func (d *wallDrawer) drawWithPanel(c *column, h *hit, visible interval, wall, picture *span) {
	if picture.opaque && picture.rows == wall.rows {
		d.spans.draw(c, visible, picture)
		return
	}
	drawBoth := func(rows interval) {
		d.drawBare(c, h, rows, wall)
		d.spans.draw(c, rows, picture)
	}
	core := picture.coreRows(visible, c.pitch)
	if core.empty() {
		drawBoth(visible)
		return
	}
	drawBoth(interval{top: visible.top, bottom: core.top})
	drawBoth(interval{top: core.bottom, bottom: visible.bottom})
	picture.opaque = true
	d.spans.draw(c, core, picture)
}

// reflect adds a wall's reflection to the floor before it. That fades out where the ceiling's would begin.
func (d *wallDrawer) reflect(c *column, h *hit, visible interval) {
	foot, height := h.rows.bottom, h.rows.height()
	if foot >= visible.bottom || foot < visible.top+1 {
		return
	}
	edge := int(foot)
	end := int(2*foot - float64(edge) - 0.5) // of what is mirrored in the rows after the edge
	n := min(int(visible.bottom)-edge-1, int(height), end-int(visible.top))
	if n <= 0 {
		return
	}
	gloss := d.light.lighting.Gloss
	strength := math.Sqrt(gloss) * math.MaxUint32
	c.pixels[edge] = kernel.Blend(c.pixels[edge], c.pixels[edge-1], gloss)
	d.kernels.Reflect(c.pixels[edge+1:][:n], c.pixels[end-n:], uint32(strength), uint32(strength/height))
}
