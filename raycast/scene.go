package raycast

import (
	"sync/atomic"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
)

const (
	// WallHeight is the height of a wall, and of the ceiling: 0.75.
	WallHeight = geom.WallHeight
	// EyeHeight is half of that, so that floor and ceiling mirror each other.
	EyeHeight = geom.EyeHeight
)

// A Scene is everything that there is to see. It needs a maze and three
// surfaces; the rest is optional. Validate says what is missing.
type Scene struct {
	Maze                 *maze.Maze
	Wall, Floor, Ceiling Surface // the last two as on a map, with north at the top; see also Pair

	// OtherWalls take turns with Wall, in a pattern that the seed fixes.
	OtherWalls []Surface
	Seed       uint64

	// Sky, if it has a texture, takes the place of the ceiling. It repeats so many
	// times round the horizon, starting at the heading SkyTurn.
	Sky     Surface
	SkyTurn float64

	// Panel, if set, says what hangs on a wall of a cell. It is called from
	// several goroutines at once.
	Panel func(maze.Cell, maze.Direction) Panel

	// Sprites and solids must keep between the floor and the ceiling, and clear of the walls.
	Sprites []Sprite
	Solids  []Solid

	// Sunk, from 0 to 1, squashes the walls and all that is among them towards the floor.
	Sunk float64

	// DepthCue darkens the scene with depth, as Brightness says. It needs no Lighting.
	DepthCue bool

	// Softness, from 0 to 1, has Smooth take coarser mipmap levels. Fine detail then shimmers less, and costs less.
	Softness float64

	// Dimmed, from 0 to 1, fades the whole picture to black.
	Dimmed float64

	// Lighting is nil for textures as they are.
	Lighting *Lighting
	// Lamps, if set, says whether a wall of a cell has a lamp, and how far to the right of its middle.
	// When its answers change, call Relight.
	Lamps func(maze.Cell, maze.Direction) (shift float64, ok bool)
	// Flicker, from -1 to 1, brightens some of the lamps and dims the others.
	Flicker float64

	lampsVersion uint64
}

// lampsVersions is shared by all scenes, so that a renderer never takes one scene's version for another's.
var lampsVersions atomic.Uint64

// Relight has every renderer work the light out again. Call it when Lamps gives new answers for the same Maze.
// A change to Maze or Lighting is noticed without it.
func (s *Scene) Relight() { s.lampsVersion = lampsVersions.Add(1) }

func (s *Scene) hasCeiling() bool { return s.Sky.Texture == nil }

// A Surface is a texture made by NewTile, NewCutout or NewSky, and how many times it repeats across
// a cell. It repeats the other way the whole number of times that best keeps
// its proportions.
type Surface struct {
	Texture *Texture
	Repeat  int // 0 means 1
}

// repeats gives the count across one cell, and down that many cells.
func (s Surface) repeats(height float64) (across, down int) {
	across = max(s.Repeat, 1)
	return across, max(1, int(float64(across)*height*s.Texture.Aspect()+0.5))
}

// A Panel is a picture at eye level on a wall face. One with no Texture is bare wall. One that
// is wider than a face goes on its neighbours too, each with a Shift of its own.
type Panel struct {
	Texture       *Texture
	Width, Height float64 // the height is at most WallHeight
	Shift         float64 // how far its middle is to the right of the face's
	Faded         float64 // from 0, to 1 where it cannot be seen
	Glow          float64 // from 0, to 1 where it needs no light
	Sharp         bool    // it is drawn at the full rate, however fast it moves
}

// A Sprite is an upright picture that always faces the camera. It fades away as
// the camera passes through it.
type Sprite struct {
	Texture  *Texture
	X, Y, Z  float64 // of its centre
	Width    float64 // its height follows from the texture
	Mirrored bool
	Glow     float64 // as for a Panel
	Shadow   float64 // its radius, in a scene with Lighting
}

// A Solid is a polyhedron, each face its own grey.
type Solid struct {
	Shape   *Polyhedron
	X, Y, Z float64 // of its centre
	Radius  float64
	// Pitch turns the shape about the X axis, and then Yaw about the Z axis.
	Pitch, Yaw float64
	Glow       float64 // as for a Panel
}
