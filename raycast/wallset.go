package raycast

import (
	"raymaze/maze"
	"raymaze/raycast/internal/geom"
)

// A wallSet is where a scene's walls stand, and what is on them.
type wallSet struct {
	maze     *maze.Maze
	surfaces []wallSurface
	seed     uint64
	panel    func(maze.Cell, maze.Direction) Panel
	fringe   float64 // the most that any of the surfaces has
}

// A wallSurface is a texture, and its repeats on a face.
type wallSurface struct {
	texture      *Texture
	across, down int
}

func (w *wallSet) update(scene *Scene) {
	clear(w.surfaces) // or spare entries would keep old textures in memory
	*w = wallSet{maze: scene.Maze, surfaces: w.surfaces[:0], seed: scene.Seed, panel: scene.Panel}
	w.add(scene.Wall)
	for _, s := range scene.OtherWalls {
		w.add(s)
	}
}

func (w *wallSet) add(s Surface) {
	across, down := s.repeats(WallHeight)
	if s.Texture.fringe > 0 {
		down = 1
	}
	w.surfaces = append(w.surfaces, wallSurface{texture: s.Texture, across: across, down: down})
	w.fringe = max(w.fringe, s.Texture.fringe)
}

// opaqueFrom is the row from which a wall hides what is behind it.
func (w *wallSet) opaqueFrom(wall interval) float64 {
	const blur = 2 // rows
	if w.fringe == 0 {
		return wall.top
	}
	return geom.Smaller(wall.top+w.fringe*wall.height()+blur, wall.bottom)
}

// A covering is the surface of a face, and the panel on it.
type covering struct {
	face    geom.WallFace
	surface *wallSurface
	panel   Panel
}

func (w *wallSet) coveringOf(face geom.WallFace) covering {
	c := covering{face: face, surface: &w.surfaces[face.Pick(len(w.surfaces), w.seed)]}
	if w.panel == nil {
		return c
	}
	if panel := w.panel(face.Cell, face.Side); !panel.Texture.missing() {
		c.panel = panel
	}
	return c
}
