// Package light bakes the light of a maze into lightmaps: ambient light with its occlusion, the sun, and lamps.
//
// The light at a point depends on that point alone, so cells agree along their edges. Units and axes are those of
// package raycast. A texel of light is 0xffRRGGBB, a factor on a texture's sRGB in which 0xff is 1.
package light

import "raymaze/maze"

// A Config is all that the light depends on, but for where the lamps are. The fields
// from Ambient on are those of raycast.Lighting.
type Config struct {
	Maze       *maze.Maze
	HasCeiling bool
	RaggedTops bool // of the walls

	Ambient                 [3]float64
	Corners, Facing, Mottle float64
	Sun                     [3]float64
	SunHeading              float64
	Lamp                    Lamp
}

// A Lamp is what each of the lamps is like, as in raycast.Lamp.
type Lamp struct {
	Colour               [3]float64
	Offset, Height       float64
	Reach, Beam, Flicker float64
}

// MaxLampReach is the limit of a lamp's Reach.
const MaxLampReach = 4

// A Placement says whether a wall of a cell has a lamp, and how far to the right of its middle. If it is nil, none has.
type Placement func(maze.Cell, maze.Direction) (shift float64, ok bool)

// A lightmap has so many texels to the side of a cell, and one more: the first and the last lie on its very edges.
const (
	PlaneTexels = 20 // on the floor and the ceiling
	FaceTexels  = 24 // on a wall
)

// wall is Maze.Wall for any cell, inside the maze or not.
func (c *Config) wall(cell maze.Cell, side maze.Direction) bool {
	if c.Maze.Contains(cell) {
		return c.Maze.Wall(cell, side)
	}
	return c.Maze.Contains(cell.Next(side))
}

// layers is how many planes have light: the floor, and perhaps the ceiling.
func (c *Config) layers() int {
	if c.HasCeiling {
		return 2
	}
	return 1
}

// objectFacing stands for the cosine of the light's angle, on something that is lit as a whole.
const objectFacing = 0.8
