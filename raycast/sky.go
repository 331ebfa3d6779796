package raycast

import "math"

// drawSky draws a column of the sky, down to the horizon or to where a wall will hide it. The sky
// is a cylinder about the eye, so a column of the picture is a column of its texture.
func (s *strip) drawSky(c *column) {
	end := float64(s.middle)
	if len(c.hits) > 0 {
		end = smaller(end, float64(ceil(larger(s.opaqueFrom(c.hits[0].rows), 0))))
	}
	visible := s.rows.clip(span{0, end})
	if visible.empty() {
		return
	}
	perRadian, squared := float64(max(s.Sky.Repeat, 1))/(2*math.Pi), 1+c.ray.slope*c.ray.slope
	u := (s.camera.Heading + math.Atan(c.ray.slope) - s.SkyTurn) * perRadian
	t := texturedSpan{
		texture: s.Sky.Texture, u: smaller(u-math.Floor(u), 1-1e-9), width: perRadian / (s.focal * squared),
		rows:    span{s.horizon - larger(s.focal*math.Sqrt(squared)/perRadian/s.Sky.Texture.aspect, 2), s.horizon},
		repeats: 1, colour: 256, alpha: 256, solid: true,
	}
	top := ceil(larger(t.rows.top, visible.top))
	s.drawSpan(c, span{float64(top), larger(visible.bottom, float64(top+1))}, &t)
	for y := int(visible.top); y < top; y++ { // its top row goes on up to the zenith
		c.pixels[y] = c.pixels[top]
	}
}
