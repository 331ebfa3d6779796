// Package raycast draws a maze as seen from inside it: a scene and a camera go
// in, pixels come out.
//
// Lengths are in cells. X runs east and Y south, as in package maze, and Z runs
// up from the floor. Angles are radians. Depth is distance along the line of
// sight, not from the eye, which is what keeps straight walls straight.
package raycast

import (
	"errors"
	"fmt"
	"strings"
	"sync/atomic"

	"raymaze/maze"
)

const (
	// WallHeight is the height of a wall, and of the ceiling.
	WallHeight = 0.75
	// EyeHeight is half of that, so that floor and ceiling mirror each other.
	EyeHeight = WallHeight / 2
)

// A Scene is everything that there is to see. It needs a maze and three
// surfaces; the rest is optional.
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

	// DepthCue darkens the scene with depth.
	DepthCue bool
	// Light is the old name of DepthCue.
	Light bool

	// Softness, from 0 to 1, has Smooth take coarser mipmap levels. Fine detail then shimmers less, and costs less.
	Softness float64

	// Dimmed, from 0 to 1, fades the whole picture to black.
	Dimmed float64

	// Lighting is nil for textures as they are.
	Lighting *Lighting
	// Lamps, if set, says whether a wall of a cell has a lamp, and how far to the right of its middle.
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

// Validate returns an error that names all that the scene lacks, or nil if it can be drawn.
func (s *Scene) Validate() error {
	if s == nil {
		return errors.New("raycast: the Scene is nil")
	}
	var missing []string
	if s.Maze == nil || s.Maze.Area() == 0 {
		missing = append(missing, "Maze")
	}
	if !s.Wall.Texture.hasImage() {
		missing = append(missing, "Wall.Texture")
	}
	if !s.Floor.Texture.hasImage() {
		missing = append(missing, "Floor.Texture")
	}
	if s.Sky.Texture == nil && !s.Ceiling.Texture.hasImage() {
		missing = append(missing, "Ceiling.Texture (or Sky.Texture)")
	}
	if s.Sky.Texture != nil && !s.Sky.Texture.hasImage() {
		missing = append(missing, "Sky.Texture")
	}
	for i := range s.OtherWalls {
		if !s.OtherWalls[i].Texture.hasImage() {
			missing = append(missing, fmt.Sprintf("OtherWalls[%d].Texture", i))
		}
	}
	for i := range s.Sprites {
		if !s.Sprites[i].Texture.hasImage() {
			missing = append(missing, fmt.Sprintf("Sprites[%d].Texture", i))
		}
	}
	for i := range s.Solids {
		if s.Solids[i].Shape == nil {
			missing = append(missing, fmt.Sprintf("Solids[%d].Shape", i))
		}
	}
	if len(missing) > 0 {
		return fmt.Errorf("raycast: the Scene needs %s", strings.Join(missing, ", "))
	}
	return nil
}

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

// A Panel is a picture at eye level on a wall face. The zero Panel is bare wall. One that
// is wider than a face goes on its neighbours too, each with a Shift of its own.
type Panel struct {
	Texture       *Texture
	Width, Height float64 // the height is at most WallHeight
	Shift         float64 // how far its middle is to the right of the face's
	Faded         float64 // from 0, to 1 where it cannot be seen
	Glow          float64 // from 0, to 1 where it needs no light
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
