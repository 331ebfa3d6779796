package tour

import (
	"math"
	"time"

	"raymaze/agent"
)

// A motion is a pose, and its change in a second.
type motion struct{ pose, rate agent.Pose }

// A shot is the camera's motion at each time from its start.
type shot func(time.Duration) motion

// still is the shot that is always m.
func still(m motion) shot { return func(time.Duration) motion { return m } }

// at is the shot that is always as s is at t.
func (s shot) at(t time.Duration) shot { return func(time.Duration) motion { return s(t) } }

// frozen is s at rest where it starts.
func (s shot) frozen() shot { return func(time.Duration) motion { return motion{pose: s(0).pose} } }

func motionOf(w agent.Walker) motion {
	const instant = 10 * time.Microsecond
	now := w.Pose()
	w.Advance(instant)
	then, per := w.Pose(), 1/instant.Seconds()
	return motion{now, agent.Pose{X: (then.X - now.X) * per, Y: (then.Y - now.Y) * per, Heading: turn(now.Heading, then.Heading) * per}}
}

// turn is the shorter way from one heading to another. An about-turn goes left, as the walker would past a wall on its right.
func turn(from, to float64) float64 {
	const bias = 0.3
	return math.Remainder(to-from+bias, 2*math.Pi) - bias
}

// glideTime is how long a calm glide takes: a quarter turn is over twice as slow as on the walk.
func glideTime(from, to agent.Pose) time.Duration {
	seconds := max(1.1*math.Hypot(to.X-from.X, to.Y-from.Y), 0.65+0.4*math.Abs(turn(from.Heading, to.Heading)))
	return time.Duration(seconds*1000+0.5) * time.Millisecond
}

// glide is the cubic Hermite spline from the start of one shot to the start of another, so that nothing jerks at either end.
func glide(from, to shot, length time.Duration) shot {
	return func(elapsed time.Duration) (m motion) {
		a, b, span := from(0), to(0), length.Seconds()
		t := elapsed.Seconds() / span
		spline := func(start, change, startRate, endRate float64) (value, rate float64) {
			in, out := startRate*span, endRate*span
			square, cube := 3*change-2*in-out, in+out-2*change
			return start + t*(in+t*(square+t*cube)), (in + t*(2*square+3*t*cube)) / span
		}
		m.pose.X, m.rate.X = spline(a.pose.X, b.pose.X-a.pose.X, a.rate.X, b.rate.X)
		m.pose.Y, m.rate.Y = spline(a.pose.Y, b.pose.Y-a.pose.Y, a.rate.Y, b.rate.Y)
		m.pose.Heading, m.rate.Heading = spline(a.pose.Heading, turn(a.pose.Heading, b.pose.Heading), a.rate.Heading, b.rate.Heading)
		return m
	}
}
