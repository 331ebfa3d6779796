package raycast

import (
	"math"

	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// A sky is a cylinder about the eye.
type sky struct {
	texture   *Texture // nil under a ceiling
	perRadian float64  // copies of the texture
	turn      float64
}

func newSky(scene *Scene) sky {
	return sky{texture: scene.Sky.Texture, perRadian: float64(max(scene.Sky.Repeat, 1)) / (2 * math.Pi), turn: scene.SkyTurn}
}

// A skyDrawer draws the sky down to the horizon, or to where a wall will hide it.
type skyDrawer struct {
	projection *projection
	sky        *sky
	spans      *spanDrawer
}

// draw has two columns share one sample, as a sky is soft.
func (d *skyDrawer) draw(s *strip) {
	for x := 0; x < len(s.columns); x += 2 {
		a, b := &s.columns[x], &s.columns[min(x+1, len(s.columns)-1)]
		visible := s.rows.clip(interval{top: 0, bottom: float64(max(d.end(a), d.end(b)))})
		if !visible.empty() {
			d.drawColumn(a, visible)
			copy(b.pixels[int(visible.top):int(visible.bottom)], a.pixels[int(visible.top):])
		}
	}
}

// end is the first row of a column in which no sky shows.
func (d *skyDrawer) end(c *column) int {
	if len(c.hits) == 0 {
		return d.projection.middle
	}
	return min(d.projection.middle, ceil(geom.Larger(c.hits[0].opaqueFrom, 0)))
}

func (d *skyDrawer) drawColumn(c *column, visible interval) {
	const leastHeight = 2 // rows
	p, sky := d.projection, d.sky
	lengthSquared := 1 + c.ray.slope*c.ray.slope
	u := (p.heading + math.Atan(c.ray.slope) - sky.turn) * sky.perRadian
	height := geom.Larger(p.focal*math.Sqrt(lengthSquared)/sky.perRadian/sky.texture.aspect, leastHeight)
	s := span{
		texture: sky.texture,
		u:       geom.Smaller(u-math.Floor(u), justUnderOne),
		width:   sky.perRadian / (p.focal * lengthSquared),
		rows:    interval{top: p.horizon - height, bottom: p.horizon},
		repeats: 1,
		colour:  kernel.FactorOne,
		alpha:   kernel.FactorOne,
		opaque:  true,
	}
	top := ceil(geom.Larger(s.rows.top, visible.top))
	d.spans.draw(c, interval{top: float64(top), bottom: geom.Larger(visible.bottom, float64(top+1))}, &s)
	for y := int(visible.top); y < top; y++ { // its top row goes on up to the zenith
		c.pixels[y] = c.pixels[top]
	}
}
