package tour

import (
	"time"

	"raymaze/agent"
	"raymaze/cmd/internal/show/stage"
)

// A phase is a part of a round.
type phase int

const (
	rising phase = iota
	walking
	rolling
	sinking
	visiting
)

const (
	riseTime  = 1500 * time.Millisecond // and to sink
	brakeTime = 250 * time.Millisecond  // and to get going again
	rollTime  = 1300 * time.Millisecond
)

func (t *Tour) beginRound(arrival agent.Pose) {
	t.clock = 0
	t.arrival = arrival
	t.walker = agent.NewWalker(t.stage.Layout().Start, t.turns)
	t.upsideDown, t.abandoned = false, false
	clear(t.visited)
	t.begin(rising)
}

func (t *Tour) begin(p phase) { t.phase, t.elapsed = p, 0 }

// advanceToNextEvent stops at the next moment when something may happen, so that where frames fall makes no difference.
// It returns how much of d it has used.
func (t *Tour) advanceToNextEvent(d time.Duration) time.Duration {
	t.obeyViewer()
	remaining := t.remaining()
	cellBefore, walkedBefore := t.walker.Cell(), t.walked()

	step := min(d, remaining)
	t.clock += step
	t.elapsed += step
	if t.isBeforePhoto() {
		t.skyLag += step
	}
	t.walker.Advance(t.walked() - walkedBefore)

	if t.phase != walking && step == remaining {
		t.endPhase()
	} else if t.phase == walking && t.walker.Cell() != cellBefore {
		t.enterCell()
	}
	return step
}

// obeyViewer cuts the walk or a visit short, if the viewer has asked for something else.
func (t *Tour) obeyViewer() {
	switch {
	case t.phase == walking && t.abandoned:
		t.begin(sinking)
	case t.phase == visiting && (t.abandoned || t.walker.Steered()):
		t.breakOff()
	}
}

// remaining is the time until the phase ends or, while walking, might.
func (t *Tour) remaining() time.Duration {
	switch t.phase {
	case walking:
		return t.walker.Remaining()
	case visiting:
		return t.visit.length - t.elapsed
	case rolling:
		return brakeTime + rollTime + brakeTime - t.elapsed
	default:
		return riseTime - t.elapsed
	}
}

// walked is how much of the phase's time the walker has had. It brakes evenly
// at the start of a roll or the sinking, and speeds up again after a roll.
func (t *Tour) walked() time.Duration {
	switch t.phase {
	case rising, visiting:
		return 0
	case walking:
		return t.elapsed
	}
	braking := min(t.elapsed, brakeTime)
	starting := max(t.elapsed-brakeTime-rollTime, 0)
	return braking + (starting*starting-braking*braking)/(2*brakeTime)
}

func (t *Tour) endPhase() {
	switch t.phase {
	case rising:
		t.begin(walking)
	case visiting:
		t.endStep()
	case rolling:
		t.stage.RemoveOccupant(t.walker.Cell())
		t.upsideDown = !t.upsideDown
		t.begin(walking)
	case sinking:
		pose := t.walker.Pose()
		x, y := t.walker.Cell().Centre()
		t.stage.NextRound(t.clock)
		t.beginRound(agent.Pose{X: pose.X - x, Y: pose.Y - y, Heading: pose.Heading})
	}
}

// enterCell deals with what is in the cell that the walker has just entered.
func (t *Tour) enterCell() {
	occupant := t.stage.Layout().OccupantOf(t.walker.Cell())
	switch {
	case occupant == stage.Smiley:
		t.begin(sinking)
	case occupant.IsSolid():
		t.begin(rolling)
	case t.stopsAtPhotos():
		if site, ok := t.unvisitedSite(t.walker); ok {
			t.beginVisit(site)
		}
	}
}
