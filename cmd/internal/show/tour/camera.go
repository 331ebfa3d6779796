package tour

import (
	"math"
	"time"

	"raymaze/agent"
	"raymaze/cmd/internal/show/stage"
	"raymaze/raycast/noise"
)

// setStage tells the stage where the tour has got to.
func (t *Tour) setStage() {
	t.stage.Set(stage.Moment{
		Time:   t.clock,
		Pose:   t.pose(),
		Roll:   t.roll(),
		Cell:   t.walker.Cell(),
		Sunk:   t.sunk(),
		Rising: t.phase == rising,
		Shrunk: t.shrunk(),
		Calm:   t.calm(),
		SkyLag: t.skyLag,
	})
}

// eased is how far the phase is through the stretch of that length which starts at from, slow at both ends.
func (t *Tour) eased(from, length time.Duration) float64 {
	return noise.Smoothstep(float64(from), float64(from+length), float64(t.elapsed))
}

// sunk is how far down the walls are. They move fastest at the bottom, where one round meets the next.
func (t *Tour) sunk() float64 {
	done := float64(t.elapsed) / float64(riseTime)
	switch t.phase {
	case rising:
		return (1 - done) * (1 - done)
	case sinking:
		return done * done
	}
	return 0
}

// pose is where the camera is. Floor and ceiling repeat from cell to cell, so a
// round that starts at the last one's place within a cell starts without a jump.
func (t *Tour) pose() agent.Pose {
	if t.phase == visiting {
		return t.visit.shot(t.elapsed).pose
	}
	pose := t.walker.Pose()
	if t.phase == rising {
		left := 1 - t.eased(0, riseTime)
		pose.X += t.arrival.X * left
		pose.Y += t.arrival.Y * left
		pose.Heading += math.Remainder(t.arrival.Heading-pose.Heading, 2*math.Pi) * left
	}
	return pose
}

// roll is how far the camera has turned over. It rights itself as the walls sink.
func (t *Tour) roll() float64 {
	var turned float64
	if t.phase == rolling {
		turned = t.eased(brakeTime, rollTime)
	} else if t.phase == sinking && t.upsideDown {
		turned = t.eased(0, riseTime)
	}
	if t.upsideDown {
		turned = 1 - turned
	}
	return turned * math.Pi
}

// shrunk is how far the solid that the camera has touched is gone. It vanishes before the roll ends.
func (t *Tour) shrunk() float64 {
	if t.phase != rolling {
		return 0
	}
	return t.eased(brakeTime, rollTime*3/4)
}
