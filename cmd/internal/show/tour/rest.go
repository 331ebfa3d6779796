package tour

import (
	"math"
	"time"

	"raymaze/cmd/internal/show/stage"
)

// These are in the viewer's time. A picture that is at rest costs nothing, so all that moves it ends soon.
const (
	longestDrift = 2 * time.Second
	longestPan   = 10 * time.Second

	// shortestStop is the least linger that a frame is sure to fall in, once the drift is over.
	shortestStop = time.Second
)

// A move is a drift or a pan, in the viewer's seconds. It keeps its speed, and then brakes evenly to rest.
type move struct{ length, braking float64 }

func driftTime(linger time.Duration) time.Duration { return min(linger/2, longestDrift) }

func moveFor(stance stage.Stance, linger time.Duration) move {
	const panBraking = 0.25 // of its length
	if stance.Pan > 0 {
		length := min(linger, longestPan).Seconds()
		return move{length: length, braking: panBraking * length}
	}
	length := driftTime(linger).Seconds()
	return move{length: length, braking: length}
}

// at returns the share of the way that is done after so long, and how fast that grows.
func (m move) at(seconds float64) (share, sharePerSecond float64) {
	left := m.length - seconds
	if left <= 0 {
		return 1, 0
	}
	topSpeed := 1 / (m.length - m.braking/2)
	if left > m.braking {
		return topSpeed * seconds, topSpeed
	}
	speed := topSpeed * left / m.braking
	return 1 - speed*left/2, speed
}

// isBeforePhoto reports whether the camera has arrived at one, and has not set off again. The sky then stands still.
func (t *Tour) isBeforePhoto() bool {
	return t.isStanding() || (t.phase == visiting && t.visit.step == awaitingNext)
}

// isAtRest reports whether the camera stays where it is for the rest of this step of a visit.
func (t *Tour) isAtRest() bool {
	return t.isBeforePhoto() && t.visit.shot(t.elapsed).pose == t.visit.shot(t.visit.length).pose
}

// calm is as in stage.Moment. It grows during the drift, and dies away as the camera moves on.
func (t *Tour) calm() float64 {
	switch {
	case t.phase != visiting:
		return 0
	case t.isStanding():
		return t.eased(0, t.showTime(driftTime(t.linger)))
	case t.isBeforePhoto():
		return 1
	}
	return t.visit.calmBefore * (1 - t.eased(0, t.visit.length))
}

// Presentable implements show.Show. A tour is so before a photo or, if none is near, looking down a corridor.
func (t *Tour) Presentable() bool {
	if t.stage.IsFading() {
		return false
	}
	if t.isBeforePhoto() {
		return t.calm() == 1
	}
	if _, photoIsNear := t.upcomingSite(); photoIsNear && t.linger >= shortestStop {
		return false
	}
	const mostAskew = 0.2 // radians
	pose := t.walker.Pose()
	ahead := facing(pose)
	isStraight := math.Abs(turn(ahead.Angle(), pose.Heading)) < mostAskew
	return t.phase == walking && isStraight && !t.maze().Wall(t.walker.Cell(), ahead)
}
