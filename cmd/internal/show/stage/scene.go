package stage

import (
	"image"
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

// Rates of turn, in radians a second.
const (
	skyDrift   = 0.004
	solidYaw   = 1.5
	solidPitch = 0.7
	markerSpin = 3 // a solid's, on the map
)

const (
	stridesPerSecond = 5

	// Their glow lets them be made out in the dark. A sign's shadow is a share of its width, and a rat's is in cells.
	signGlow, signShadow = 0.3, 0.65
	ratGlow, ratShadow   = 0.12, 0.19
)

var shapes = []*raycast.Polyhedron{raycast.Tetrahedron, raycast.Octahedron, raycast.Dodecahedron, raycast.Icosahedron}

// Scene returns what there is to see at this moment. It is good until the stage next changes.
func (s *Stage) Scene() *raycast.Scene {
	if s.sceneVersion != s.version || s.sceneMoment != s.moment {
		s.sceneVersion, s.sceneMoment = s.version, s.moment
		s.updateScene()
	}
	return &s.scene
}

// updateScene fills the scene and the map's markers with what is near the camera.
func (s *Stage) updateScene() {
	s.scene.Maze = s.layout.Maze
	s.scene.Sprites = s.scene.Sprites[:0]
	s.scene.Solids = s.scene.Solids[:0]
	s.markers = s.markers[:0]
	if s.theme.art == nil {
		return
	}

	clock := s.clock()
	s.scene.Seed = s.roundSeed()
	s.scene.Sunk = s.moment.Sunk
	s.scene.DepthCue = s.depthCue
	s.scene.Dimmed = s.dimmed()
	s.scene.Flicker = flicker(clock.Seconds()) * (1 - s.moment.Calm)
	s.scene.SkyTurn = (clock - s.moment.SkyLag).Seconds() * skyDrift
	for i := range s.fractals {
		s.fractals[i].paint(clock, s.config.Render.Kernel)
	}

	s.addStart()
	s.addOccupants()
	if s.theme.art.Lamps.Poses != nil {
		s.addLamps()
	}
	for number, pose := range s.Rats() {
		s.addRat(number, pose)
	}
}

// cellsWithin returns those of the maze that are no further than that from the camera's, along either axis.
func (s *Stage) cellsWithin(distance int) image.Rectangle {
	here := s.moment.Cell
	width, height := s.layout.Maze.Size()
	return image.Rect(here.X, here.Y, here.X+1, here.Y+1).Inset(-distance).Intersect(image.Rect(0, 0, width, height))
}

func (s *Stage) addStart() {
	start := s.layout.Start
	if cellsApart(start.Cell, s.moment.Cell) > sight {
		return
	}
	x, y := start.Cell.Centre()
	sin, cos := math.Sincos(start.Heading.Angle())
	s.addSign(s.theme.art.Start, x+signDistance*cos, y+signDistance*sin, signWidth)
	s.addMarker(x, y, start.Heading.Angle(), overlay.Red)
}

func (s *Stage) addOccupants() {
	near := s.cellsWithin(sight)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		rowStart := s.layout.Maze.Index(maze.Cell{X: near.Min.X, Y: y})
		for i, o := range s.layout.occupants[rowStart : rowStart+near.Dx()] {
			if o != Nothing {
				s.addOccupant(maze.Cell{X: near.Min.X + i, Y: y}, o)
			}
		}
	}
}

func (s *Stage) addOccupant(cell maze.Cell, o Occupant) {
	x, y := cell.Centre()
	switch o {
	case Smiley:
		s.addSign(s.theme.art.Finish, x, y, smileyWidth)
		s.addMarker(x, y, s.layout.Finish.Heading.Angle(), overlay.Green)
	case Logo:
		s.addSign(s.theme.art.Logo, x, y, logoWidth)
		s.addMarker(x, y, maze.North.Angle(), overlay.White)
	default:
		s.addSolid(cell, shapes[o-firstSolid])
	}
}

func (s *Stage) addSolid(cell maze.Cell, shape *raycast.Polyhedron) {
	x, y := cell.Centre()
	seconds := s.moment.Time.Seconds() + float64(s.layout.Maze.Index(cell)) // so that no two turn in step
	radius := solidRadius
	if cell == s.moment.Cell {
		radius *= 1 - s.moment.Shrunk
	}
	s.scene.Solids = append(s.scene.Solids, raycast.Solid{
		Shape: shape, X: x, Y: y, Z: raycast.EyeHeight, Radius: radius,
		Yaw: solidYaw * seconds, Pitch: solidPitch * seconds, Glow: signGlow,
	})
	s.addMarker(x, y, markerSpin*seconds, overlay.White)
}

func (s *Stage) addRat(number int, rat agent.Pose) {
	viewer := s.moment.Pose
	strides := s.moment.Time.Seconds()*stridesPerSecond + float64(number)*math.Phi // so that no two run in step
	towardsViewer := math.Atan2(viewer.Y-rat.Y, viewer.X-rat.X)
	picture := s.theme.art.Rat.Picture(towardsViewer-rat.Heading, strides)

	sprite := picture.Sprite
	sin, cos := math.Sincos(viewer.Heading)
	sprite.X, sprite.Y = rat.X-picture.Right*sin, rat.Y+picture.Right*cos
	sprite.Glow, sprite.Shadow = ratGlow, ratShadow
	s.scene.Sprites = append(s.scene.Sprites, sprite)
	s.addMarker(rat.X, rat.Y, rat.Heading, overlay.Orange)
}

// addSign puts a sign at eye level.
func (s *Stage) addSign(texture *raycast.Texture, x, y, width float64) {
	width = min(width, tallestSign*texture.Aspect())
	s.scene.Sprites = append(s.scene.Sprites, raycast.Sprite{
		Texture: texture, X: x, Y: y, Z: raycast.EyeHeight,
		Width: width, Glow: signGlow, Shadow: signShadow * width,
	})
}

func (s *Stage) addMarker(x, y, heading float64, colour uint32) {
	if s.showMap {
		s.markers = append(s.markers, overlay.Marker{Pose: agent.Pose{X: x, Y: y, Heading: heading}, Colour: colour})
	}
}
