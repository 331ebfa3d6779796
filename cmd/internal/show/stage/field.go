package stage

import (
	"math"
	"slices"

	"raymaze/maze"
	"raymaze/raycast"
)

// nearPlane is the depth at which what reaches behind the camera is cut off.
const nearPlane = 1e-6

// A field is the ground that a camera can see. It is found by portal culling: the view narrows at each opening.
type field struct{ wedges []wedge }

// A wedge is the rays that pass through one cell. A slope is how far a ray goes to the right for each cell ahead.
type wedge struct {
	eye         eye
	cell        maze.Cell
	left, right float64 // slopes
}

// An eye is a camera, as seen from above.
type eye struct{ x, y, sin, cos float64 }

func (e eye) relative(x, y float64) (right, depth float64) {
	x, y = x-e.x, y-e.y
	return y*e.cos - x*e.sin, x*e.cos + y*e.sin
}

// fill finds what the shots show in a frame of that width, which is upright or upside down.
func (f *field) fill(m *maze.Maze, shots []raycast.Shot, width int) {
	f.wedges = f.wedges[:0]
	for _, shot := range shots {
		camera, v := shot.Camera, shot.Viewport
		sin, cos := math.Sincos(camera.Heading)
		reach := max(v.CentreX, float64(width)-v.CentreX)
		all := wedge{
			eye:   eye{x: camera.X, y: camera.Y, sin: sin, cos: cos},
			cell:  maze.Cell{X: int(camera.X), Y: int(camera.Y)},
			left:  (max(v.From, -reach) - v.Axis) / v.Focal,
			right: (min(v.To, reach) - v.Axis) / v.Focal,
		}
		f.spread(m, all, all.cell)
	}
}

// spread adds w, and what it leads to. A maze has no loops, so only the way back need be left out.
func (f *field) spread(m *maze.Maze, w wedge, from maze.Cell) {
	if !m.Contains(w.cell) {
		return
	}
	f.wedges = append(f.wedges, w)
	for _, side := range maze.Directions {
		if m.Wall(w.cell, side) || w.cell.Next(side) == from {
			continue
		}
		if next := w.through(side); next.left <= next.right {
			f.spread(m, next, w.cell)
		}
	}
}

// through returns the rays that leave by a side. If there are none, its left is beyond its right.
func (w wedge) through(side maze.Direction) wedge {
	x, y := w.cell.Centre()
	sin, cos := math.Sincos(side.Angle())
	rightA, depthA := w.eye.relative(x+(cos-sin)/2, y+(sin+cos)/2)
	rightB, depthB := w.eye.relative(x+(cos+sin)/2, y+(sin-cos)/2)
	if depthA < depthB {
		rightA, rightB = rightB, rightA
		depthA, depthB = depthB, depthA
	}
	if depthA <= nearPlane {
		return wedge{left: 1, right: -1}
	}
	if depthB < nearPlane {
		rightB += (rightA - rightB) * (nearPlane - depthB) / (depthA - depthB)
		depthB = nearPlane
	}
	a, b := rightA/depthA, rightB/depthB
	return wedge{eye: w.eye, cell: w.cell.Next(side), left: max(w.left, min(a, b)), right: min(w.right, max(a, b))}
}

// mayShow reports whether any of a disc on the ground might be seen. It errs only towards yes.
func (f *field) mayShow(x, y, radius float64) bool {
	return slices.ContainsFunc(f.wedges, func(w wedge) bool {
		cellX, cellY := w.cell.Centre()
		touchesCell := max(math.Abs(x-cellX), math.Abs(y-cellY)) <= 0.5+radius
		right, depth := w.eye.relative(x, y)
		outsideLeft := (w.left*depth - right) / math.Hypot(1, w.left)
		outsideRight := (right - w.right*depth) / math.Hypot(1, w.right)
		return touchesCell && max(outsideLeft, outsideRight, -depth) <= radius
	})
}
