package tour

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

// scatter is a fixed random number for a cell of this round.
func (t *Tour) scatter(cell maze.Cell) int {
	h := (t.scene.Seed + uint64(t.story.maze.Index(cell))) * 0x9e3779b97f4a7c15
	return int((h ^ h>>29) * 0xbf58476d1ce4e5b9 >> 40)
}

// fitted returns the wall that has a fitting, in one cell of every spacing. They
// lie on a lattice, as chance would leave clumps and long gaps. Walls with a panel are passed over.
func (t *Tour) fitted(cell maze.Cell, spacing, turn int) (maze.Direction, bool) {
	if spacing == 0 || (cell.X+cell.Y+int(t.scene.Seed%1000)+turn)%spacing != 0 {
		return 0, false
	}
	s, first := t.story, t.scatter(cell)+2*turn
	for i := range maze.Directions {
		if side := maze.Direction((first + i) % 4); s.maze.Wall(cell, side) && !s.panels[s.maze.Index(cell)].has(side) {
			return side, true
		}
	}
	return 0, false
}

// hasOwnPicture reports whether the theme hangs one on a face. It does not where the user has said what hangs.
func (t *Tour) hasOwnPicture(cell maze.Cell, side maze.Direction) bool {
	chosen, ok := t.fitted(cell, t.theme.art.PictureSpacing, 1)
	return ok && chosen == side && t.photos == nil && t.config.Counts.Panels == Auto
}

func (t *Tour) hasWallLamp(cell maze.Cell, side maze.Direction) bool {
	chosen, ok := t.fitted(cell, t.theme.art.Lamps.Spacing, 0)
	return ok && chosen == side && !t.hasOwnPicture(cell, side)
}

// panel is the scene's Panel function.
func (t *Tour) panel(cell maze.Cell, side maze.Direction) raycast.Panel {
	picture := func(cell maze.Cell) raycast.Panel {
		pictures := t.theme.art.Pictures()
		return pictures[(cell.X+2*cell.Y+int(t.scene.Seed%1000))%len(pictures)] // neighbours differ
	}
	switch site, ok := t.story.siteAt(cell, side); {
	case ok && t.photos != nil:
		return t.photos.panel(site, cell, picture)
	case ok || t.hasOwnPicture(cell, side):
		return picture(cell)
	case t.hasWallLamp(cell, side):
		return t.theme.art.Lamps.Bracket
	}
	return raycast.Panel{}
}

// lamp is the scene's Lamps function.
func (t *Tour) lamp(cell maze.Cell, side maze.Direction) (shift float64, ok bool) {
	if t.theme.art.Lamps.AtPictures {
		if site, hung := t.story.siteAt(cell, side); hung {
			shift := site.shift(cell) / 2 // of two faces, each has one; of three, only the middle
			return shift, math.Abs(shift) <= raycast.MaxLampShift
		} else if t.hasOwnPicture(cell, side) {
			return 0, true
		}
	}
	return 0, t.hasWallLamp(cell, side)
}

// addLamps adds the sprites of those that are near a cell.
func (t *Tour) addLamps(here maze.Cell) {
	art, m := t.theme.art, t.story.maze
	width, height := m.Size()
	for y := max(here.Y-lampSight, 0); y < min(here.Y+lampSight+1, height); y++ {
		for x := max(here.X-lampSight, 0); x < min(here.X+lampSight+1, width); x++ {
			for _, side := range maze.Directions {
				cell := maze.Cell{X: x, Y: y}
				if !m.Wall(cell, side) {
					continue
				}
				if shift, ok := t.lamp(cell, side); ok {
					at, pose := art.Lighting.Lamp.Position(cell, side, shift), t.scatter(cell)+int(t.story.clock.Seconds()*posesPerSecond)
					t.scene.Sprites = append(t.scene.Sprites, raycast.Sprite{
						Texture: art.Lamps.Poses[pose%len(art.Lamps.Poses)], X: at.X, Y: at.Y, Z: at.Z, Width: art.Lamps.Width, Glow: 1,
					})
				}
			}
		}
	}
}

// flicker wanders from -1 to 1, with nothing so quick or so regular as to flash.
func flicker(seconds float64) float64 {
	return 0.45*math.Sin(5.3*seconds+2*math.Sin(1.7*seconds)) + 0.35*math.Sin(13.1*seconds) + 0.2*math.Sin(23.7*seconds+3*math.Sin(2.9*seconds))
}
