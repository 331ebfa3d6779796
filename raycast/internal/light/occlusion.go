package light

import (
	"math"
	"sync"

	"raymaze/maze"
	"raymaze/raycast/internal/geom"
)

// occlusionRadius is how far the shade of a corner reaches. It is under half a cell,
// so only the walls that meet at the nearest grid point have any bearing on the floor.
const occlusionRadius = 0.45

// shadeOf is the factor on the light of a point from which that share of the surroundings is hidden.
func (c *Config) shadeOf(hidden float64) float64 {
	const contrast = 1.4
	return 1 - c.Corners*geom.Smaller(hidden*contrast, 1)
}

// shadeBeside is the factor on the light at that distance from a surface which stands square to this one.
func (c *Config) shadeBeside(distance float64) float64 {
	near := geom.Larger(1-distance/occlusionRadius, 0)
	return c.shadeOf(0.5 * near * near * near)
}

// shadeAtHeight is the factor on a wall's light from the floor and any ceiling.
func (c *Config) shadeAtHeight(z float64) float64 {
	if c.HasCeiling {
		return c.shadeBeside(z) * c.shadeBeside(geom.WallHeight-z)
	}
	return c.shadeBeside(z)
}

// A junction is the walls that leave a grid point, with a bit for each direction.
type junction uint8

const junctions = 1 << len(maze.Directions)

// junctionAt returns the one at the north-west corner of a cell.
func (c *Config) junctionAt(cell maze.Cell) (j junction) {
	opposite := maze.Cell{X: cell.X - 1, Y: cell.Y - 1}
	walls := [...]bool{
		maze.East:  c.wall(cell, maze.North),
		maze.South: c.wall(cell, maze.West),
		maze.West:  c.wall(opposite, maze.South),
		maze.North: c.wall(opposite, maze.East),
	}
	for direction, walled := range walls {
		if walled {
			j |= 1 << direction
		}
	}
	return j
}

func (j junction) has(d maze.Direction) bool { return j&(1<<d) != 0 }

// covers reports whether a point, so many texels east and south of the grid point, lies under a wall.
func (j junction) covers(x, y int) bool {
	switch {
	case x == 0 && y == 0:
		return j != 0
	case y == 0 && x > 0:
		return j.has(maze.East)
	case y == 0:
		return j.has(maze.West)
	case x == 0 && y > 0:
		return j.has(maze.South)
	case x == 0:
		return j.has(maze.North)
	}
	return false
}

// hidden is the share of the surroundings that the walls hide from such a point.
func (j junction) hidden(x, y int) float64 {
	const half = PlaneTexels / 2
	return float64(occlusions()[half+x][half+y][j])
}

// An occlusionTable has the hidden share for each texel round a grid point, and each junction there.
type occlusionTable [PlaneTexels + 1][PlaneTexels + 1][junctions]float32

var occlusions = sync.OnceValue(castOcclusions)

const occlusionRays = 96

func castOcclusions() *occlusionTable {
	table := new(occlusionTable)
	for ray := range occlusionRays {
		dy, dx := math.Sincos((float64(ray) + 0.5) * 2 * math.Pi / occlusionRays)
		for i := range table {
			for j := range table[i] {
				x, y := float64(i)/PlaneTexels-0.5, float64(j)/PlaneTexels-0.5
				addOcclusion(&table[i][j], x, y, dx, dy)
			}
		}
	}
	return table
}

// addOcclusion adds, for every junction, what one ray from a point meets.
func addOcclusion(hidden *[junctions]float32, x, y, dx, dy float64) {
	wallA, nearA := crossing(gridRay{across: y, along: x, acrossRate: dy, alongRate: dx}, maze.East)
	wallB, nearB := crossing(gridRay{across: x, along: y, acrossRate: dx, alongRate: dy}, maze.South)
	for j := range junction(junctions) {
		var near float32
		if j.has(wallA) {
			near = nearA
		}
		if j.has(wallB) && nearB > near {
			near = nearB
		}
		hidden[j] += near / occlusionRays
	}
}

// crossing returns the wall that a ray may meet on one axis, and how much that counts for: 1 at no distance.
func crossing(r gridRay, positive maze.Direction) (wall maze.Direction, near float32) {
	distance := -r.across / r.acrossRate
	wall = positive
	if r.along+distance*r.alongRate < 0 {
		wall = positive.Back()
	}
	if distance <= 0 || distance >= occlusionRadius {
		return wall, 0
	}
	nearness := 1 - distance/occlusionRadius
	return wall, float32(nearness * nearness)
}
