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

// skyPitch is the least that a sky is sampled at, as it is soft.
const skyPitch = 2

// blur is over how many pixels the sky's finest detail is spread, along a ray.
func (s *sky) blur(p *projection, r ray) float64 {
	texelsToARadian := s.perRadian * float64(s.texture.mipmap.Base().Width)
	return max(p.focal*(1+r.slope*r.slope)/texelsToARadian, skyPitch)
}

func (d *skyDrawer) draw(s *strip) {
	sharing := max(skyPitch/s.pitch, 1)
	for x := 0; x < len(s.columns); x += sharing {
		a, b := &s.columns[x], &s.columns[min(x+sharing, len(s.columns))-1]
		visible := s.rows.clip(interval{top: 0, bottom: float64(max(d.end(a), d.end(b)))})
		if !visible.empty() {
			d.drawColumn(a, visible)
		}
		if !visible.empty() && b != a {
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
