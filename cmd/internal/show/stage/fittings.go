package stage

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast"
)

const (
	// lampSight is how many cells away a lamp's sprite is still drawn.
	lampSight = 12
	// posesPerSecond is how fast such a sprite plays.
	posesPerSecond = 20
)

// A fitting is a kind of thing that a theme puts on its walls. Its value keeps it apart from the other kind.
type fitting int

const (
	lampFitting fitting = iota
	pictureFitting
)

// scatter is a fixed random number for a cell of this round. Any other hash would move the lamps and pictures of every seed.
func (s *Stage) scatter(cell maze.Cell) int {
	h := (s.roundSeed() + uint64(s.layout.Maze.Index(cell))) * 0x9e3779b97f4a7c15
	h = (h ^ h>>29) * 0xbf58476d1ce4e5b9
	return int(h >> 40)
}

// patternOffset shifts the patterns of fittings and pictures from round to round.
func (s *Stage) patternOffset() int { return int(s.roundSeed() % 1000) }

// hasFitting reports whether a face has one, given that one cell in every spacing does. Those cells
// lie on a lattice, as chance would leave clumps and long gaps. Walls with a panel are passed over.
func (s *Stage) hasFitting(cell maze.Cell, side maze.Direction, kind fitting, spacing int) bool {
	if spacing == 0 {
		return false
	}
	diagonal := cell.X + cell.Y + s.patternOffset() + int(kind)
	if diagonal%spacing != 0 {
		return false
	}
	first := maze.Directions[s.scatter(cell)%len(maze.Directions)]
	if kind == pictureFitting {
		first = first.Back()
	}
	chosen, ok := s.layout.bareWall(cell, first)
	return ok && chosen == side
}

// hasThemePicture reports whether the theme hangs one on a face. It does not where the user has said what hangs.
func (s *Stage) hasThemePicture(cell maze.Cell, side maze.Direction) bool {
	leftToTheme := s.photos == nil && s.config.Counts.Panels == Auto
	return leftToTheme && s.hasFitting(cell, side, pictureFitting, s.theme.art.PictureSpacing)
}

func (s *Stage) hasWallLamp(cell maze.Cell, side maze.Direction) bool {
	return s.hasFitting(cell, side, lampFitting, s.theme.art.Lamps.Spacing) && !s.hasThemePicture(cell, side)
}

// themePicture returns the one for a cell. Neighbours differ.
func (s *Stage) themePicture(cell maze.Cell) raycast.Panel {
	pictures := s.theme.art.Pictures()
	return pictures[(cell.X+2*cell.Y+s.patternOffset())%len(pictures)]
}

// panel is the scene's Panel function.
func (s *Stage) panel(cell maze.Cell, side maze.Direction) raycast.Panel {
	site, isSite := s.layout.SiteAt(cell, side)
	switch {
	case isSite && s.photos != nil:
		return s.photoPanel(site, cell)
	case isSite || s.hasThemePicture(cell, side):
		return s.themePicture(cell)
	case s.hasWallLamp(cell, side):
		return s.theme.art.Lamps.Bracket
	}
	return raycast.Panel{}
}

// lamp is the scene's Lamps function.
func (s *Stage) lamp(cell maze.Cell, side maze.Direction) (shift float64, ok bool) {
	if s.theme.art.Lamps.AtPictures {
		if site, isSite := s.layout.SiteAt(cell, side); isSite {
			shift = site.shift(cell) / 2 // of two faces, each has one; of three, only the middle
			return shift, math.Abs(shift) <= raycast.MaxLampShift
		}
		if s.hasThemePicture(cell, side) {
			return 0, true
		}
	}
	return 0, s.hasWallLamp(cell, side)
}

// addLamps adds the sprites of those that are near the camera.
func (s *Stage) addLamps() {
	near := s.cellsWithin(lampSight)
	for y := near.Min.Y; y < near.Max.Y; y++ {
		for x := near.Min.X; x < near.Max.X; x++ {
			s.addLampsOf(maze.Cell{X: x, Y: y})
		}
	}
}

func (s *Stage) addLampsOf(cell maze.Cell) {
	art := s.theme.art
	for _, side := range maze.Directions {
		if !s.layout.Maze.Wall(cell, side) {
			continue
		}
		shift, ok := s.lamp(cell, side)
		if !ok {
			continue
		}
		at := art.Lighting.Lamp.Position(cell, side, shift)
		pose := s.scatter(cell) + int(s.moment.Time.Seconds()*posesPerSecond)
		s.scene.Sprites = append(s.scene.Sprites, raycast.Sprite{
			Texture: art.Lamps.Poses[pose%len(art.Lamps.Poses)],
			X:       at.X, Y: at.Y, Z: at.Z,
			Width: art.Lamps.Width, Glow: 1,
		})
	}
}

// flicker wanders from -1 to 1, with nothing so quick or so regular as to flash.
func flicker(seconds float64) float64 {
	slow := math.Sin(5.3*seconds + 2*math.Sin(1.7*seconds))
	medium := math.Sin(13.1 * seconds)
	quick := math.Sin(23.7*seconds + 3*math.Sin(2.9*seconds))
	return 0.45*slow + 0.35*medium + 0.2*quick
}
