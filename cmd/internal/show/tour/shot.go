package tour

import (
	"math"
	"time"

	"raymaze/agent"
	"raymaze/cmd/internal/show/stage"
	"raymaze/maze"
)

// A motion is a pose, and its change in a second.
type motion struct{ pose, rate agent.Pose }

// A shot is the camera's motion at each time from its start. It is a function because
// where the camera stands depends on a photo and a frame, which a jump in time does not load.
type shot func(time.Duration) motion

// constant is the shot that is always m.
func constant(m motion) shot { return func(time.Duration) motion { return m } }

// at is the shot that is always as s is at t.
func (s shot) at(t time.Duration) shot { return func(time.Duration) motion { return s(t) } }

// frozen is s at rest where it starts.
func (s shot) frozen() shot { return func(time.Duration) motion { return motion{pose: s(0).pose} } }

// motionOf finds a walker's by a finite difference.
func motionOf(w agent.Walker) motion {
	const instant = 10 * time.Microsecond
	now := w.Pose()
	w.Advance(instant)
	then := w.Pose()
	perSecond := 1 / instant.Seconds()
	return motion{pose: now, rate: agent.Pose{
		X:       (then.X - now.X) * perSecond,
		Y:       (then.Y - now.Y) * perSecond,
		Heading: turn(now.Heading, then.Heading) * perSecond,
	}}
}

// motionBefore is that of a camera which is a share of the way through its drift or pan, and does sharePerSecond of it.
func motionBefore(site stage.Site, stance stage.Stance, share, sharePerSecond float64) motion {
	const frontToWall = 0.5
	sin, cos := math.Sincos(site.Side.Angle())
	moved := func(from agent.Pose, towardsWall, leftwards float64) agent.Pose {
		return agent.Pose{
			X:       from.X + towardsWall*cos + leftwards*sin,
			Y:       from.Y + towardsWall*sin - leftwards*cos,
			Heading: from.Heading,
		}
	}
	return motion{
		pose: moved(site.Front(), frontToWall-stance.Distance-stance.Drift*(1-share), stance.Pan*(share-0.5)),
		rate: moved(agent.Pose{}, stance.Drift*sharePerSecond, stance.Pan*sharePerSecond),
	}
}

// turn is the shorter way from one heading to another. An about-turn goes left, as the walker would past a wall on its right.
func turn(from, to float64) float64 {
	const leftBias = 0.3
	return math.Remainder(to-from+leftBias, 2*math.Pi) - leftBias
}

// facing is the direction nearest to a pose's heading.
func facing(p agent.Pose) maze.Direction {
	quarters := int(math.Round(p.Heading / (math.Pi / 2)))
	return maze.Direction(quarters & 3) // modulo 4, even if it is negative
}

// glideTime is how long a calm glide takes: a quarter turn is over twice as slow as on the walk.
func glideTime(from, to agent.Pose) time.Duration {
	const (
		leastSeconds     = 0.65
		secondsPerCell   = 1.1
		secondsPerRadian = 0.4
	)
	toMove := secondsPerCell * math.Hypot(to.X-from.X, to.Y-from.Y)
	toTurn := leastSeconds + secondsPerRadian*math.Abs(turn(from.Heading, to.Heading))
	return time.Duration(math.Round(max(toMove, toTurn)*1000)) * time.Millisecond
}

// glide is the cubic Hermite spline from the start of one shot to the start of another, so that nothing jerks at either end.
func glide(from, to shot, length time.Duration) shot {
	return func(elapsed time.Duration) (m motion) {
		a, b := from(0), to(0)
		seconds := length.Seconds()
		t := elapsed.Seconds() / seconds
		spline := func(start, change, startRate, endRate float64) (value, rate float64) {
			in, out := startRate*seconds, endRate*seconds
			square, cube := 3*change-2*in-out, in+out-2*change
			return start + t*(in+t*(square+t*cube)), (in + t*(2*square+3*t*cube)) / seconds
		}
		turned := turn(a.pose.Heading, b.pose.Heading)
		m.pose.X, m.rate.X = spline(a.pose.X, b.pose.X-a.pose.X, a.rate.X, b.rate.X)
		m.pose.Y, m.rate.Y = spline(a.pose.Y, b.pose.Y-a.pose.Y, a.rate.Y, b.rate.Y)
		m.pose.Heading, m.rate.Heading = spline(a.pose.Heading, turned, a.rate.Heading, b.rate.Heading)
		return m
	}
}
