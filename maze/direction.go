package maze

import "math"

// A Direction is a side of a cell, or a heading along the grid.
type Direction uint8

// The directions, clockwise.
const (
	East Direction = iota
	South
	West
	North
)

// Directions lists all four, clockwise.
var Directions = [4]Direction{East, South, West, North}

// Right is the direction a quarter turn clockwise from d.
func (d Direction) Right() Direction { return (d + 1) % 4 }

// Back is the direction opposite d.
func (d Direction) Back() Direction { return (d + 2) % 4 }

// Left is the direction a quarter turn anticlockwise from d.
func (d Direction) Left() Direction { return (d + 3) % 4 }

// Angle is d in radians, clockwise from east.
func (d Direction) Angle() float64 { return float64(d) * math.Pi / 2 }

var names = [4]string{East: "east", South: "south", West: "west", North: "north"}

func (d Direction) String() string { return names[d] }

// A Cell is one square of the grid.
type Cell struct{ X, Y int }

var steps = [4]Cell{East: {X: 1}, South: {Y: 1}, West: {X: -1}, North: {Y: -1}}

// Next is the neighbour of c on side d.
func (c Cell) Next(d Direction) Cell {
	return Cell{X: c.X + steps[d].X, Y: c.Y + steps[d].Y}
}

// Centre is the middle of c.
func (c Cell) Centre() (x, y float64) {
	return float64(c.X) + 0.5, float64(c.Y) + 0.5
}
