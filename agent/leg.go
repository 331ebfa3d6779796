package agent

import (
	"math"
	"time"

	"raymaze/maze"
)

// A Pose is a place in the maze and the way that someone there faces.
type Pose struct{ X, Y, Heading float64 }

// A leg is a stretch of motion inside one cell: half a cell in a straight line,
// a quarter turn on the spot, a quarter circle, or a wait.
type leg struct {
	cell     maze.Cell
	heading  maze.Direction // at the start
	from, to float64        // along heading from the cell's centre: -0.5, 0 or 0.5
	turn     float64        // quarter turns clockwise: -1, 0 or 1
	duration time.Duration
	travel   easing
	spin     easing
}

func (l *leg) moves() bool { return l.from != l.to }

// startsFromRest reports whether l leaves the centre of its cell, and the leg before did not come in going the same way.
func (l *leg) startsFromRest(before *leg) bool {
	carriesOn := (before.to-before.from)*l.to > 0
	return l.moves() && l.from == 0 && !carriesOn
}

// comesToRest reports whether l goes straight to the centre of its cell, and the leg after does not leave by the far side.
func (l *leg) comesToRest(after *leg) bool {
	carriesOn := after.to*l.from < 0
	return l.moves() && l.turn == 0 && l.to == 0 && !carriesOn
}

// pose gives the pose when the share t of the leg's time has gone.
func (l *leg) pose(t float64) Pose {
	ahead, right := l.from+(l.to-l.from)*l.travel.at(t), 0.0
	if l.moves() && l.turn != 0 {
		sin, cos := math.Sincos(t * math.Pi / 2)
		ahead, right = (sin-1)/2, l.turn*(1-cos)/2
	}
	x, y := l.cell.Centre()
	unit := maze.Cell{}.Next(l.heading)
	dx, dy := float64(unit.X), float64(unit.Y)
	return Pose{
		X:       x + ahead*dx - right*dy,
		Y:       y + ahead*dy + right*dx,
		Heading: l.heading.Angle() + l.turn*l.spin.at(t)*math.Pi/2,
	}
}

// An easing is the cubic Hermite curve from 0 to 1 that starts and ends at these slopes.
type easing struct{ in, out float64 }

func (e easing) at(t float64) float64 {
	return t*t*(3-2*t) + t*(1-t)*(e.in*(1-t)-e.out*t)
}
