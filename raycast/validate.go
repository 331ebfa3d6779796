package raycast

import (
	"errors"
	"fmt"
	"strings"
)

// Validate returns an error that names all that the scene lacks, or nil if it can be drawn.
// A Maze or a Texture that its constructor did not make counts as missing.
func (s *Scene) Validate() error {
	if s == nil {
		return errors.New("raycast: the Scene is nil")
	}
	var missing []string
	if s.Maze == nil || s.Maze.Area() == 0 {
		missing = append(missing, "Maze")
	}
	if s.Wall.Texture.missing() {
		missing = append(missing, "Wall.Texture")
	}
	if s.Floor.Texture.missing() {
		missing = append(missing, "Floor.Texture")
	}
	if s.hasCeiling() && s.Ceiling.Texture.missing() {
		missing = append(missing, "Ceiling.Texture (or Sky.Texture)")
	}
	if !s.hasCeiling() && s.Sky.Texture.missing() {
		missing = append(missing, "Sky.Texture")
	}
	for i := range s.OtherWalls {
		if s.OtherWalls[i].Texture.missing() {
			missing = append(missing, fmt.Sprintf("OtherWalls[%d].Texture", i))
		}
	}
	for i := range s.Sprites {
		if s.Sprites[i].Texture.missing() {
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
