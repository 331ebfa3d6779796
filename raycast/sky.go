package raycast

import "math"

// drawSky draws it down to the horizon, or to where a wall will hide it. A sky is soft, so two columns share one sample of it.
func (s *strip) drawSky() {
	for x := 0; x < len(s.columns); x += 2 {
		a, b := &s.columns[x], &s.columns[min(x+1, len(s.columns)-1)]
		if visible := s.rows.clip(span{0, larger(s.skyEnd(a), s.skyEnd(b))}); !visible.empty() {
			s.drawSkyColumn(a, visible)
			copy(b.pixels[int(visible.top):int(visible.bottom)], a.pixels[int(visible.top):])
		}
	}
}

func (s *strip) skyEnd(c *column) float64 {
	if len(c.hits) == 0 {
		return float64(s.middle)
	}
	return smaller(float64(s.middle), float64(ceil(larger(s.opaqueFrom(c.hits[0].rows), 0))))
}

// drawSkyColumn draws one column of the texture, as the sky is a cylinder about the eye.
func (s *strip) drawSkyColumn(c *column, visible span) {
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
