package agent

import (
	"time"

	"raymaze/maze"
)

// A Walker follows an explorer's route in continuous time. Time is counted in
// whole nanoseconds and every leg starts afresh from the grid, so the pose
// depends on the total time alone and never drifts.
type Walker struct {
	elapsed time.Duration // of leg
	leg     leg
	route   route
}

// NewWalker returns a walker at rest in the middle of the explorer's cell.
func NewWalker(e Explorer, turns Turns) Walker {
	w := Walker{route: route{explorer: e, turns: turns}}
	w.nextLeg()
	return w
}

// Restart puts the walker at rest in the middle of the explorer's cell. What has been pressed still counts.
func (w *Walker) Restart(e Explorer) {
	*w = Walker{route: route{explorer: e, turns: w.route.turns, steering: w.route.steering}}
	w.nextLeg()
}

// Advance moves the walker on by d.
func (w *Walker) Advance(d time.Duration) {
	w.elapsed += d
	for w.elapsed >= w.leg.duration {
		w.elapsed -= w.leg.duration
		w.nextLeg()
	}
}

// Cross moves the walker on to the instant when it enters another cell, and returns how long that took.
// The maze must have another cell, and the walker must not be Steered.
func (w *Walker) Cross() (took time.Duration) {
	from := w.Cell()
	for w.Cell() == from {
		took += w.Remaining()
		w.Advance(w.Remaining())
	}
	return took
}

// Pose is where the walker is now.
func (w *Walker) Pose() Pose {
	return w.leg.pose(float64(w.elapsed) / float64(w.leg.duration))
}

// Cell is the cell that the walker is in.
func (w *Walker) Cell() maze.Cell { return w.leg.cell }

// Remaining is the time left in the present stretch of motion. Cell cannot change sooner.
func (w *Walker) Remaining() time.Duration { return w.leg.duration - w.elapsed }

// nextLeg starts a leg, eased so that speed and rate of turn join up with the
// legs on either side.
func (w *Walker) nextLeg() {
	const (
		braking = 1.5 // a leg that starts or stops takes this much longer, so that its other end is at cruising speed
		sweep   = 1.2 // the rate of turn between two legs that turn the same way
	)
	before := w.leg
	l := w.route.next()
	ahead := w.route
	after := ahead.next()

	switch {
	case l.startsFromRest(&before):
		l.travel = easing{in: 0, out: braking}
	case l.comesToRest(&after):
		l.travel = easing{in: braking, out: 0}
	default:
		l.travel = easing{in: 1, out: 1}
	}
	l.duration = time.Duration(float64(l.duration) * max(l.travel.in, l.travel.out))

	if w.route.turns == Arc && before.turn == l.turn {
		l.spin.in = sweep
	}
	if w.route.turns == Arc && after.turn == l.turn {
		l.spin.out = sweep
	}
	w.leg = l
}
