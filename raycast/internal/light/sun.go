package light

import (
	"math"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/noise"
)

// sunSlope is the length of a shadow, over the height of what casts it. No shadow crosses a whole cell.
const sunSlope = 0.85

// A sun is parallel light from above, which the walls shade.
type sun struct {
	config  *Config
	shines  bool
	towards geom.Vector // per unit of height
}

func newSun(c *Config) sun {
	sin, cos := math.Sincos(c.SunHeading)
	return sun{
		config:  c,
		shines:  c.Sun != [3]float64{},
		towards: geom.Vector{X: sunSlope * cos, Y: sunSlope * sin, Z: 1},
	}
}

// on is the strength of the sun on a surface with that normal, where nothing is in the way.
func (s *sun) on(normal geom.Vector) float64 {
	switch {
	case !s.shines:
		return 0
	case normal == geom.Vector{}:
		return objectFacing
	}
	return geom.Larger(normal.Dot(s.towards), 0)
}

// seenFrom is how much of the sun shows from p, past the next grid line each way.
func (s *sun) seenFrom(p geom.Vector) float64 {
	eastOrWest := s.hidden(gridRay{across: p.X, along: p.Y, acrossRate: s.towards.X, alongRate: s.towards.Y}, p.Z, maze.West)
	northOrSouth := s.hidden(gridRay{across: p.Y, along: p.X, acrossRate: s.towards.Y, alongRate: s.towards.X}, p.Z, maze.North)
	return 1 - geom.Smaller(eastOrWest+northOrSouth, 1)
}

// hidden is how much of the sun the next grid line hides from height z. side is that of a cell which lies on its own line.
func (s *sun) hidden(r gridRay, z float64, side maze.Direction) float64 {
	line := math.Floor(r.across)
	if r.acrossRate > 0 {
		line++
	}
	climb := (line - r.across) / r.acrossRate
	if math.IsNaN(climb) || climb < 0 || z+climb > 2*geom.WallHeight {
		return 0
	}
	along := r.along + climb*r.alongRate
	top := geom.WallHeight
	if s.config.RaggedTops {
		top -= 0.05*wave(2.3*along+0.4*line) + 0.04*wave(5.1*along)
	}
	walled := func(n float64) float64 {
		cell := maze.Cell{X: int(line), Y: int(n)}
		if side == maze.North {
			cell = maze.Cell{X: int(n), Y: int(line)}
		}
		if s.config.wall(cell, side) {
			return 1
		}
		return 0
	}

	// An edge is softer the farther it is from its shadow.
	penumbra := 0.04 + 0.07*climb
	post := math.Round(along)
	before, after := walled(post-1), walled(post)
	pastPost := noise.Smoothstep(0, 1, 0.5+(along-post)/(2*penumbra))
	belowTop := noise.Smoothstep(0, 1, 0.5+(top-z-climb)/(2*penumbra))
	return (before + (after-before)*pastPost) * belowTop
}
