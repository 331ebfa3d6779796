package tour

import (
	"math"

	"raymaze/agent"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/maze"
	"raymaze/raycast"
)

// sight is how many cells away an object is still drawn: it is then five pixels
// wide at 1080p. The limit keeps a frame's cost apart from the size of the maze.
const sight = 48

// Sizes, in cells.
const (
	signWidth    = 1.0 / 3
	signDistance = 0.55 // ahead of the start
	smileyWidth  = 0.36
	logoWidth    = 0.56
	solidRadius  = 0.17
	tallestSign  = 0.6 // for a theme's tall picture
)

const stridesPerSecond = 5

var shapes = []*raycast.Polyhedron{raycast.Tetrahedron, raycast.Octahedron, raycast.Dodecahedron, raycast.Icosahedron}

// updateScene fills the scene and the map's markers with what is near the viewer.
func (t *Tour) updateScene(viewer agent.Pose) {
	if t.sceneVersion == t.version {
		return
	}
	s := t.story
	t.sceneVersion = t.version
	for i := range t.fractals {
		t.fractals[i].paint(t.config.Render.Kernel)
	}
	t.scene.Maze, t.scene.Sunk = s.maze, s.sunk()
	t.scene.Sprites, t.scene.Solids, t.markers = t.scene.Sprites[:0], t.scene.Solids[:0], t.markers[:0]
	here := s.walker.Cell()

	if apart(s.start.Cell, here) <= sight {
		x, y := s.start.Cell.Centre()
		sin, cos := math.Sincos(s.start.Heading.Angle())
		t.addSign(t.config.Art.Start, x+signDistance*cos, y+signDistance*sin, signWidth)
		t.mark(x, y, s.start.Heading.Angle(), overlay.Red)
	}
	width, height := s.maze.Size()
	left, right := max(here.X-sight, 0), min(here.X+sight+1, width)
	for y := max(here.Y-sight, 0); y < min(here.Y+sight+1, height); y++ {
		for x, o := range s.occupants[y*width+left : y*width+right] {
			if o != nothing {
				t.addOccupant(maze.Cell{X: left + x, Y: y}, o)
			}
		}
	}
	for i, rat := range s.pack.inSight(here, s.clock) {
		t.addRat(rat, viewer, s.clock.Seconds()*stridesPerSecond+float64(i)*math.Phi)
	}
}

func (t *Tour) addOccupant(cell maze.Cell, o occupant) {
	s := t.story
	x, y := cell.Centre()
	switch o {
	case smiley:
		t.addSign(t.config.Art.Finish, x, y, smileyWidth)
		t.mark(x, y, s.finish.Heading.Angle(), overlay.Green)
	case logo:
		t.addSign(t.config.Art.Logo, x, y, logoWidth)
		t.mark(x, y, maze.North.Angle(), overlay.White)
	default:
		spin, radius := s.clock.Seconds()+float64(s.maze.Index(cell)), solidRadius
		if s.phase == rolling && cell == s.walker.Cell() {
			radius *= 1 - smoothstep(s.progress(brakeTime, rollTime*3/4))
		}
		t.scene.Solids = append(t.scene.Solids, raycast.Solid{
			Shape: shapes[o-firstSolid], X: x, Y: y, Z: raycast.EyeHeight, Radius: radius, Yaw: 1.5 * spin, Pitch: 0.7 * spin,
		})
		t.mark(x, y, 3*spin, overlay.White)
	}
}

func (t *Tour) addRat(rat, viewer agent.Pose, strides float64) {
	towardsViewer := math.Atan2(viewer.Y-rat.Y, viewer.X-rat.X)
	picture := t.config.Art.Rat.Picture(towardsViewer-rat.Heading, strides)
	sin, cos := math.Sincos(viewer.Heading)
	picture.Sprite.X, picture.Sprite.Y = rat.X-picture.Right*sin, rat.Y+picture.Right*cos
	t.scene.Sprites = append(t.scene.Sprites, picture.Sprite)
	t.mark(rat.X, rat.Y, rat.Heading, overlay.Orange)
}

// addSign puts a sign at eye level.
func (t *Tour) addSign(texture *raycast.Texture, x, y, width float64) {
	width = min(width, tallestSign*texture.Aspect())
	t.scene.Sprites = append(t.scene.Sprites, raycast.Sprite{Texture: texture, X: x, Y: y, Z: raycast.EyeHeight, Width: width})
}

func (t *Tour) mark(x, y, heading float64, colour uint32) {
	if t.showMap {
		t.markers = append(t.markers, overlay.Marker{Pose: agent.Pose{X: x, Y: y, Heading: heading}, Colour: colour})
	}
}

// panel is the scene's Panel function.
func (t *Tour) panel(cell maze.Cell, side maze.Direction) raycast.Panel {
	switch site, ok := t.story.siteAt(cell, side); {
	case !ok:
		return raycast.Panel{}
	case t.photos != nil:
		return t.photos.panel(site, cell)
	}
	return t.config.Art.Picture
}
