package light

import (
	"math"

	"raymaze/raycast/internal/geom"
)

// A model says how much light falls on any point.
type model struct {
	config *Config
	sun    sun
	near   nearLamps
}

func newModel(c *Config) model { return model{config: c, sun: newSun(c), near: nearLamps{config: c}} }

// irradiance is the light at a point, as factors on the colours of the Config.
type irradiance struct {
	ambient, sun float64
	lamps, swing float64 // the mean of the lamps, and how far they flicker from it
	shade        float64 // a factor on the sum
}

// texel is the light as it is stored, with the flicker from -1 to 1.
func (m *model) texel(e irradiance, flicker float64) uint32 {
	c := m.config
	texel := uint32(0xff)
	for channel := range c.Ambient {
		base := geom.Smaller(c.Ambient[channel]*e.ambient, 1)
		direct := c.Sun[channel]*e.sun + c.Lamp.Colour[channel]*(e.lamps+flicker*e.swing)
		linear := 1.0
		if room := 1 - base; direct < 2*room { // a soft knee, in place of clipping
			linear = base + direct - direct*direct/(4*room)
		}
		texel = texel<<8 | uint32(255*math.Sqrt(linear*e.shade)+0.5)
	}
	return texel
}

// at is the light on a surface with that normal, which is zero for an object. The lamps must have been looked at from p.
func (m *model) at(p, normal geom.Vector, shade float64) irradiance {
	e := irradiance{ambient: m.ambientOn(normal), shade: shade * m.config.mottle(p)}
	if strength := m.sun.on(normal); strength > 0 {
		e.sun = strength * m.sun.seenFrom(p)
	}
	lamps := m.near.lamps
	for i := range lamps {
		if l := &lamps[i]; l.seen > 0 {
			strength := l.seen * m.config.Lamp.shine(l, p, normal)
			e.lamps += strength
			e.swing += strength * l.swing
		}
	}
	return e
}

// far is the texel where the light is not worked out: too far off to see its detail, or on a floor whose walls have sunk.
func (m *model) far(normal geom.Vector, shade float64) uint32 {
	const meanSunlit = 0.8
	meanMottle := 1 - m.config.Mottle/2
	return m.texel(irradiance{ambient: m.ambientOn(normal), sun: meanSunlit * m.sun.on(normal), shade: shade * meanMottle}, 0)
}

// ambientOn is 1 for the floor and for a wall that faces south, and least for one that faces north.
func (m *model) ambientOn(normal geom.Vector) float64 {
	if normal.X == 0 && normal.Y == 0 {
		return 1
	}
	facingAway := 0.5 - 0.5*normal.Y - 0.2*normal.X
	return 1 - m.config.Facing*facingAway
}
