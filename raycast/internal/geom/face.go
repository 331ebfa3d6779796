package geom

import (
	"raymaze/maze"
	"raymaze/raycast/noise"
)

// A WallFace is a side of a cell, seen from inside that cell.
type WallFace struct {
	Cell maze.Cell
	Side maze.Direction
}

// Outwards is the unit vector through that side of a cell.
func Outwards(side maze.Direction) Vector {
	step := maze.Cell{}.Next(side)
	return Vector{X: float64(step.X), Y: float64(step.Y)}
}

// Point is at height z, so far to the right of the face's middle and so far in front of it.
func (f WallFace) Point(right, inFront, z float64) Vector {
	x, y := f.Cell.Centre()
	out := Outwards(f.Side)
	return Vector{
		X: x + (0.5-inFront)*out.X - right*out.Y,
		Y: y + (0.5-inFront)*out.Y + right*out.X,
		Z: z,
	}
}

// Pick chooses one of n for the face, at random but always the same for that seed.
func (f WallFace) Pick(n int, seed uint64) int {
	bestMixed := noise.Hash(seed, f.Cell.X, f.Cell.Y, int(f.Side)) >> 32
	return int(bestMixed % uint64(n))
}
