package raycast

import (
	"raymaze/maze"
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/light"
)

// An RGB is an amount of light in linear red, green and blue. At 1, a texture shows as it is,
// and more than that fades gently into it. Linear light is taken to be the square of sRGB.
type RGB [3]float64

// Lighting is how a scene is lit. A renderer works it out as each cell first comes in view,
// and keeps it until the scene's Maze or Lighting changes, or Scene.Relight is called.
type Lighting struct {
	Ambient RGB

	// These take away light, by shares from 0 to 1.
	Corners float64 // ambient occlusion, wherever two surfaces meet
	Facing  float64 // from walls, the more they face north and west
	Mottle  float64 // in patches that do not repeat, which hide that textures do
	Shadows float64 // from the floor under sprites and solids

	Sun        RGB
	SunHeading float64 // towards it

	Lamp Lamp

	Fog         uint32  // 0xRRGGBB
	FogDistance float64 // the depth at which it hides half; 0 for no fog

	Gloss float64 // the share of a wall that the floor mirrors at its foot
}

// A Lamp is what each of a scene's lamps is like.
type Lamp struct {
	Colour         RGB
	Offset, Height float64 // from its wall, up to half a cell, and from the floor
	Reach          float64 // where its light has died away; at most MaxLampReach
	Beam           float64 // the angle across a spotlight, which is aimed at its wall at eye level; 0 shines all round
	Flicker        float64 // the share by which it brightens and dims
}

const (
	// MaxLampReach is the limit of a lamp's Reach: 4.
	MaxLampReach = light.MaxLampReach
	// MaxLampShift is how far a lamp may be from the middle of its face.
	MaxLampShift = 0.3
)

// Position returns where a lamp is, given the face that has it and its shift.
func (l *Lamp) Position(cell maze.Cell, side maze.Direction, shift float64) Vector {
	return geom.WallFace{Cell: cell, Side: side}.Point(shift, l.Offset, l.Height)
}

// Clarity is the share of a surface at that depth that shows through the fog.
func (l *Lighting) Clarity(depth float64) float64 {
	const halvesAtOne = 0.41421356 // the square root of 2, less 1
	if l.FogDistance == 0 {
		return 1
	}
	d := depth / l.FogDistance
	thinning := 1 + halvesAtOne*d*d
	return 1 / (thinning * thinning)
}
