package raycast

import (
	"raymaze/raycast/internal/kernel"
	"raymaze/raycast/internal/light"
	"raymaze/raycast/internal/mipmap"
)

// sceneLight is a scene's Lighting, made ready to draw. The zero value is that of a scene with none.
type sceneLight struct {
	lighting *Lighting
	maps     *light.Maps
	bakedFor bakeKey
	planes   mipmap.Mipmap // that of maps
	fog      fogTable
}

// A bakeKey changes when the light must be baked again.
type bakeKey struct {
	config       light.Config
	lampsVersion uint64
	lighting     *Lighting // another one may come with other lamps
}

func (l *sceneLight) lit() bool { return l.lighting != nil }

func (l *sceneLight) glossy() bool { return l.lit() && l.lighting.Gloss > 0 }

func (l *sceneLight) foggy() bool { return l.lighting.FogDistance != 0 }

func (l *sceneLight) update(scene *Scene, p *projection, fringe float64, k *kernel.Set) {
	if scene.Lighting == nil {
		*l = sceneLight{}
		return
	}
	l.lighting = scene.Lighting
	key := bakeKey{config: bakeConfig(scene, fringe), lampsVersion: scene.lampsVersion, lighting: scene.Lighting}
	if key != l.bakedFor {
		l.startAfresh(key, k)
	}
	l.maps.Update(light.Moment{Frustum: p.frustum, Sunk: scene.Sunk, Fringe: fringe, Flicker: scene.Flicker, Lamps: scene.Lamps})
	l.fog.update(scene.Lighting, p)
}

func (l *sceneLight) startAfresh(key bakeKey, k *kernel.Set) {
	l.bakedFor = key
	if l.maps == nil {
		l.maps = light.NewMaps(key.config, k)
	} else {
		l.maps.Reset(key.config)
	}
	l.planes = mipmap.Single(l.maps.Planes())
}

// bakeConfig leaves out fog, gloss and the shadows of objects, which are drawn and not baked.
func bakeConfig(scene *Scene, fringe float64) light.Config {
	l := scene.Lighting
	return light.Config{
		Maze:       scene.Maze,
		HasCeiling: scene.hasCeiling(),
		RaggedTops: fringe > 0,
		Ambient:    l.Ambient,
		Corners:    l.Corners,
		Facing:     l.Facing,
		Mottle:     l.Mottle,
		Sun:        l.Sun,
		SunHeading: l.SunHeading,
		Lamp: light.Lamp{
			Colour:  l.Lamp.Colour,
			Offset:  l.Lamp.Offset,
			Height:  l.Lamp.Height,
			Reach:   l.Lamp.Reach,
			Beam:    l.Lamp.Beam,
			Flicker: l.Lamp.Flicker,
		},
	}
}
