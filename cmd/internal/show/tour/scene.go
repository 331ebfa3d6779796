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

const (
	stridesPerSecond = 5
	skyDrift         = 0.004 // radians a second

	// Their glow lets them be made out in the dark. A sign's shadow is a share of its width, and a rat's is in cells.
	signGlow, signShadow = 0.3, 0.65
	ratGlow, ratShadow   = 0.12, 0.19
)

var shapes = []*raycast.Polyhedron{raycast.Tetrahedron, raycast.Octahedron, raycast.Dodecahedron, raycast.Icosahedron}

// updateScene fills the scene and the map's markers with what is near the viewer.
func (t *Tour) updateScene(viewer agent.Pose) {
	if t.sceneVersion == t.version || t.theme.art == nil {
		return
	}
	s, art := t.story, t.theme.art
	t.sceneVersion = t.version
	for i := range t.fractals {
		t.fractals[i].paint(t.config.Render.Kernel)
	}
	t.scene.Maze, t.scene.Seed, t.scene.Sunk = s.maze, s.seed+uint64(s.round)*0x9e3779b9, s.sunk()
	t.scene.DepthCue, t.scene.Dimmed = t.light, t.dimmed()
	t.scene.Flicker, t.scene.SkyTurn = flicker(t.clock.Seconds()), t.clock.Seconds()*skyDrift
	if art.Lighting != nil && t.litFor != s.count { // lamps follow the panels, so the renderer must be told to start afresh
		fresh := *art.Lighting
		t.scene.Lighting, t.litFor = &fresh, s.count
	}
	t.scene.Sprites, t.scene.Solids, t.markers = t.scene.Sprites[:0], t.scene.Solids[:0], t.markers[:0]
	here := s.walker.Cell()

	if apart(s.start.Cell, here) <= sight {
		x, y := s.start.Cell.Centre()
		sin, cos := math.Sincos(s.start.Heading.Angle())
		t.addSign(art.Start, x+signDistance*cos, y+signDistance*sin, signWidth)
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
	if art.Lamps.Poses != nil {
		t.addLamps(here)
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
		t.addSign(t.theme.art.Finish, x, y, smileyWidth)
		t.mark(x, y, s.finish.Heading.Angle(), overlay.Green)
	case logo:
		t.addSign(t.theme.art.Logo, x, y, logoWidth)
		t.mark(x, y, maze.North.Angle(), overlay.White)
	default:
		spin, radius := s.clock.Seconds()+float64(s.maze.Index(cell)), solidRadius
		if s.phase == rolling && cell == s.walker.Cell() {
			radius *= 1 - smoothstep(s.progress(brakeTime, rollTime*3/4))
		}
		t.scene.Solids = append(t.scene.Solids, raycast.Solid{
			Shape: shapes[o-firstSolid], X: x, Y: y, Z: raycast.EyeHeight, Radius: radius, Yaw: 1.5 * spin, Pitch: 0.7 * spin, Glow: signGlow,
		})
		t.mark(x, y, 3*spin, overlay.White)
	}
}

func (t *Tour) addRat(rat, viewer agent.Pose, strides float64) {
	towardsViewer := math.Atan2(viewer.Y-rat.Y, viewer.X-rat.X)
	picture := t.theme.art.Rat.Picture(towardsViewer-rat.Heading, strides)
	sin, cos := math.Sincos(viewer.Heading)
	picture.Sprite.X, picture.Sprite.Y = rat.X-picture.Right*sin, rat.Y+picture.Right*cos
	picture.Sprite.Glow, picture.Sprite.Shadow = ratGlow, ratShadow
	t.scene.Sprites = append(t.scene.Sprites, picture.Sprite)
	t.mark(rat.X, rat.Y, rat.Heading, overlay.Orange)
}

// addSign puts a sign at eye level.
func (t *Tour) addSign(texture *raycast.Texture, x, y, width float64) {
	width = min(width, tallestSign*texture.Aspect())
	t.scene.Sprites = append(t.scene.Sprites, raycast.Sprite{Texture: texture, X: x, Y: y, Z: raycast.EyeHeight, Width: width, Glow: signGlow, Shadow: signShadow * width})
}

func (t *Tour) mark(x, y, heading float64, colour uint32) {
	if t.showMap {
		t.markers = append(t.markers, overlay.Marker{Pose: agent.Pose{X: x, Y: y, Heading: heading}, Colour: colour})
	}
}
