package assets

import (
	"maps"
	"math"
	"slices"

	"raymaze/assets/conf"
	"raymaze/raycast"
)

// A look is what a theme.toml says.
type look struct {
	repeats        repeats
	filter         raycast.Filter
	softness       float64
	framed         bool
	pictureSpacing int

	ambient, sun, lampColour  uint32
	sunStrength, lampStrength float64
	sunDirection, lampBeam    float64 // in degrees
	light                     raycast.Lighting
	lampSpacing, lampPoses    int
	lampWidth                 float64
	pictureLamps              bool
}

type repeats struct{ wall, floor, ceiling, sky int }

// plainLook is that of a theme with no such file.
var plainLook = look{
	repeats:      repeats{wall: 1, floor: 1, ceiling: 1, sky: 1},
	ambient:      0xffffff,
	sunStrength:  1,
	sunDirection: 140,
	lampColour:   0xffffff,
	lampStrength: 1,
	lampPoses:    1,
	lampWidth:    0.15,
	light:        raycast.Lighting{Lamp: raycast.Lamp{Offset: 0.1, Height: 0.5, Reach: 2.5}},
}

// table gives the keys, bound to the fields of l.
func (l *look) table() map[string]conf.Value {
	repeat := func(n *int) conf.Value { return conf.Integer(n, 1, MaxRepeat) }
	share := func(x *float64) conf.Value { return conf.Number(x, 0, 1) }
	light, lamp := &l.light, &l.light.Lamp
	return map[string]conf.Value{
		"wall-repeat":     repeat(&l.repeats.wall),
		"floor-repeat":    repeat(&l.repeats.floor),
		"ceiling-repeat":  repeat(&l.repeats.ceiling),
		"sky-repeat":      repeat(&l.repeats.sky),
		"filter":          conf.OneOf(&l.filter, "smooth", "nearest"),
		"softness":        share(&l.softness),
		"frames":          conf.Switch(&l.framed),
		"picture-spacing": conf.Integer(&l.pictureSpacing, 0, 100),

		"ambient":       conf.Colour(&l.ambient),
		"corners":       share(&light.Corners),
		"facing":        share(&light.Facing),
		"mottle":        share(&light.Mottle),
		"shadows":       share(&light.Shadows),
		"gloss":         share(&light.Gloss),
		"sun":           conf.Colour(&l.sun),
		"sun-strength":  conf.Number(&l.sunStrength, 0, 10),
		"sun-direction": conf.Number(&l.sunDirection, 0, 360),
		"fog":           conf.Colour(&light.Fog),
		"fog-distance":  conf.Number(&light.FogDistance, 0, 1000),

		"lamp-spacing":  conf.Integer(&l.lampSpacing, 0, 100),
		"picture-lamps": conf.Switch(&l.pictureLamps),
		"lamp-color":    conf.Colour(&l.lampColour),
		"lamp-strength": conf.Number(&l.lampStrength, 0, 10),
		"lamp-reach":    conf.Number(&lamp.Reach, 0.1, raycast.MaxLampReach),
		"lamp-beam":     conf.Number(&l.lampBeam, 0, 180),
		"lamp-height":   conf.Number(&lamp.Height, 0, raycast.WallHeight),
		"lamp-offset":   conf.Number(&lamp.Offset, 0.01, 0.5),
		"lamp-flicker":  share(&lamp.Flicker),
		"lamp-width":    conf.Number(&l.lampWidth, 0.01, 1),
		"lamp-poses":    conf.Integer(&l.lampPoses, 1, 64),
	}
}

func (l *look) read(file conf.File) []error {
	table := l.table()
	names := slices.Sorted(maps.Keys(table))
	return file.Each(func(e conf.Entry) error {
		if table[e.Name] == nil {
			return e.Unknown(names, "docs/themes.md")
		}
		return e.Set(table[e.Name], nil)
	})
}

func (l *look) hasLamps() bool { return l.lampSpacing > 0 || l.pictureLamps }

// lighting returns nil if it would change nothing.
func (l *look) lighting() *raycast.Lighting {
	light := l.light
	unlit := raycast.Lighting{Lamp: light.Lamp}
	if light == unlit && l.ambient == plainLook.ambient && !l.hasLamps() {
		return nil
	}
	const radians = math.Pi / 180
	light.Ambient = linear(l.ambient, 1)
	light.Sun = linear(l.sun, l.sunStrength)
	light.SunHeading = (l.sunDirection - 90) * radians // from a compass bearing
	light.Lamp.Colour = linear(l.lampColour, l.lampStrength)
	light.Lamp.Beam = l.lampBeam * radians
	return &light
}

func linear(colour uint32, strength float64) (light raycast.RGB) {
	for c := range light {
		level := float64(colour>>(16-8*c)&0xff) / 0xff
		light[c] = strength * level * level
	}
	return light
}
