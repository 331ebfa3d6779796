package agent

import (
	"math"
	"time"
)

// Turns says how a walker takes corners. The route is the same either way.
type Turns uint8

const (
	// Arc glides round a corner in a quarter circle.
	Arc Turns = iota
	// Pivot stops in the middle of the cell and turns on the spot.
	Pivot
)

// Pace is a walker's cruising speed in cells a second.
const Pace = 1.4

var (
	halfCellTime = seconds(0.5 / Pace)
	arcTime      = seconds(math.Pi / 4 / Pace)
	turnTime     = seconds(0.55)
)

// waitTime is one leg of standing still, and so the longest that a steered move waits to start.
const waitTime = 20 * time.Millisecond

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

// A route cuts an explorer's moves into legs. Copy it to look ahead.
type route struct {
	explorer Explorer
	turns    Turns
	entry    float64 // where the explorer's cell is being entered, as leg.from; 0 at its centre

	steering steering
}

func (r *route) next() leg {
	l := leg{cell: r.explorer.Cell, heading: r.explorer.Heading, from: r.entry}
	if r.entry != 0 {
		return r.enter(l)
	}
	move, ok := r.decide()
	switch {
	case !ok:
		l.duration = waitTime
	case move == Forward:
		l.to, l.duration = 0.5, halfCellTime
		r.entry = -0.5
	case move == Backward:
		l.to, l.duration = -0.5, halfCellTime
		r.entry = 0.5
	default:
		l.turn, l.duration = quarters(move), turnTime
	}
	return l
}

// enter completes a leg that starts at a cell's edge: round the corner if the
// way on is one turn away, and otherwise to the centre.
func (r *route) enter(l leg) leg {
	r.entry, l.duration = 0, halfCellTime
	forwards := l.from < 0
	if r.turns != Arc || !forwards || r.steering.active() {
		return l
	}
	ahead := r.explorer
	turn := ahead.Step()
	then := ahead.Step()
	if turn != Forward && then == Forward {
		r.explorer, r.entry = ahead, -0.5
		l.turn, l.duration = quarters(turn), arcTime
	}
	return l
}

// decide makes the next move from a cell's centre, unless it is time to wait.
func (r *route) decide() (move Move, ok bool) {
	if !r.steering.active() {
		return r.explorer.Step(), true
	}
	move, ok = r.steering.take(&r.explorer)
	if ok {
		r.explorer.perform(move)
	}
	return move, ok
}

func quarters(turn Move) float64 {
	if turn == TurnLeft {
		return -1
	}
	return 1
}
