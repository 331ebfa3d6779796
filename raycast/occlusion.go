package raycast

import (
	"math"
	"sync"

	"raymaze/maze"
)

// occlusionRadius is how far the shade of a corner reaches. It is under half a cell,
// so only the walls that meet at the nearest grid point have any bearing on the floor.
const occlusionRadius = 0.45

// shadeOf is the factor on the light of a point from which that share of the surroundings is hidden.
func (m *lightModel) shadeOf(hidden float64) float64 { return 1 - m.Corners*smaller(hidden*1.4, 1) }

// beside is the factor on the light at that distance from a surface which stands square to this one.
func (m *lightModel) beside(distance float64) float64 {
	near := larger(1-distance/occlusionRadius, 0)
	return m.shadeOf(0.5 * near * near * near)
}

// betweenPlanes is the factor on a wall's light at that height.
func (m *lightModel) betweenPlanes(z float64) float64 {
	if m.ceiling {
		return m.beside(z) * m.beside(WallHeight-z)
	}
	return m.beside(z)
}

// arms are the walls that leave a grid point, with a bit for each direction.
type arms uint8

// armsAt returns those at the north-west corner of a cell.
func (m *lightModel) armsAt(c maze.Cell) (a arms) {
	opposite := maze.Cell{X: c.X - 1, Y: c.Y - 1}
	for side, walled := range [4]bool{
		maze.East: m.wall(c, maze.North), maze.South: m.wall(c, maze.West),
		maze.West: m.wall(opposite, maze.South), maze.North: m.wall(opposite, maze.East),
	} {
		if walled {
			a |= 1 << side
		}
	}
	return a
}

// touch reports whether a point, so many texels east and south of the grid point, lies on a wall.
func (a arms) touch(x, y int) bool {
	has := func(side maze.Direction) bool { return a>>side&1 != 0 }
	return y == 0 && (x >= 0 && has(maze.East) || x <= 0 && has(maze.West)) || x == 0 && (y >= 0 && has(maze.South) || y <= 0 && has(maze.North))
}

// hidden is the share of the surroundings that the walls hide from such a point.
func (a arms) hidden(x, y int) float64 {
	const half = planeTexels / 2
	return float64(occlusions()[a][half+x][half+y])
}

// occlusions are found by casting rays, once for each way that walls can meet.
var occlusions = sync.OnceValue(func() (table *[16][planeTexels + 1][planeTexels + 1]float32) {
	const rays = 96
	table = new([16][planeTexels + 1][planeTexels + 1]float32)
	for ray := range rays {
		dy, dx := math.Sincos((float64(ray) + 0.5) * 2 * math.Pi / rays)
		for i := range (planeTexels + 1) * (planeTexels + 1) {
			column, row := i/(planeTexels+1), i%(planeTexels+1)
			x, y := float64(column)/planeTexels-0.5, float64(row)/planeTexels-0.5
			sideA, nearA := crossing(y, dy, x, dx, maze.East)
			sideB, nearB := crossing(x, dx, y, dy, maze.South)
			for a := range table {
				table[a][column][row] += max(nearA*float32(a>>sideA&1), nearB*float32(a>>sideB&1)) / rays
			}
		}
	}
	return table
})

// crossing returns the arm that a ray meets on one axis, and how much that counts for: 1 at no distance.
func crossing(across, acrossRate, along, alongRate float64, positive maze.Direction) (arm maze.Direction, near float32) {
	distance := -across / acrossRate
	if arm = positive; along+distance*alongRate < 0 {
		arm = positive.Back()
	}
	if distance <= 0 || distance >= occlusionRadius {
		return arm, 0
	}
	return arm, float32((1 - distance/occlusionRadius) * (1 - distance/occlusionRadius))
}
