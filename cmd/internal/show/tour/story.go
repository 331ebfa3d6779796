package tour

import (
	"math"
	"math/rand/v2"
	"time"

	"raymaze/agent"
	"raymaze/maze"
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

// A story is the state of the show: all that time changes, and nothing of how it is drawn.
type story struct {
	seed   uint64
	plan   plan
	turns  agent.Turns
	linger time.Duration
	photos curator // nil for none

	round int
	*layout
	next  chan *layout  // made in the background, as a large maze takes longer than a frame
	clock time.Duration // since the round began

	phase   phase
	elapsed time.Duration // of the phase

	walker     agent.Walker
	arrival    agent.Pose // the camera when the round began, from the centre of its cell
	upsideDown bool
	abandoned  bool // the viewer has asked for a new maze

	visit visit
	pack  pack
}

func newStory(c Config, photos curator) *story {
	s := &story{seed: c.Seed, plan: c.plan(), turns: c.Turns, linger: c.Linger, photos: photos, round: -1, next: make(chan *layout, 1)}
	s.prepare(0, maze.East)
	s.beginRound()
	s.arrival = agent.Pose{Heading: s.start.Heading.Angle()}
	return s
}

func (s *story) prepare(round int, heading maze.Direction) {
	s.next <- newLayout(s.plan, rand.New(rand.NewPCG(s.seed, uint64(round))), heading)
}

func (s *story) beginRound() {
	s.round, s.layout = s.round+1, <-s.next
	if s.photos != nil {
		s.photos.newMaze(s.count)
		s.fitToAlbum()
	}
	go s.prepare(s.round+1, s.finish.Heading)
	s.visit = visit{}
	s.clock, s.upsideDown, s.abandoned = 0, false, false
	s.walker, s.pack = agent.NewWalker(s.start, s.turns), newPack(s.rats, s.maze.Area())
	s.begin(rising)
}

func (s *story) begin(p phase) { s.phase, s.elapsed = p, 0 }

// advance cuts d at each moment when something may happen, so that where frames fall makes no difference.
func (s *story) advance(d time.Duration) {
	for d > 0 {
		switch {
		case s.phase == walking && s.abandoned:
			s.begin(sinking)
		case s.phase == visiting && (s.abandoned || s.walker.Steered()):
			s.breakOff()
		case s.phase == rising && s.photos != nil:
			s.fitToAlbum() // it may not have been counted when the round began
		}
		remaining, cell, walked := s.remaining(), s.walker.Cell(), s.walked()
		step := min(d, remaining)
		d, s.clock, s.elapsed = d-step, s.clock+step, s.elapsed+step
		s.walker.Advance(s.walked() - walked)
		if step == remaining && (s.phase != walking || s.walker.Cell() != cell) {
			s.transition()
		}
	}
}

// remaining is the time until the phase ends or, while walking, might.
func (s *story) remaining() time.Duration {
	switch s.phase {
	case walking:
		return s.walker.Remaining()
	case visiting:
		return s.visit.length - s.elapsed
	case rolling:
		return brakeTime + rollTime + brakeTime - s.elapsed
	default:
		return riseTime - s.elapsed
	}
}

// walked is how much of the phase's time the walker has had. It brakes evenly
// at the start of a roll or the sinking, and speeds up again after a roll.
func (s *story) walked() time.Duration {
	switch s.phase {
	case rising, visiting:
		return 0
	case walking:
		return s.elapsed
	}
	braking, starting := min(s.elapsed, brakeTime), max(s.elapsed-brakeTime-rollTime, 0)
	return braking + (starting*starting-braking*braking)/(2*brakeTime)
}

// transition moves on from a phase that has ended, or a cell that has just been entered.
func (s *story) transition() {
	here := &s.occupants[s.maze.Index(s.walker.Cell())]
	switch {
	case s.phase == rising:
		s.begin(walking)
	case s.phase == visiting:
		s.visit.next()
	case s.phase == rolling:
		*here, s.upsideDown = nothing, !s.upsideDown
		s.begin(walking)
	case s.phase == sinking:
		pose := s.walker.Pose()
		x, y := s.walker.Cell().Centre()
		s.arrival = agent.Pose{X: pose.X - x, Y: pose.Y - y, Heading: pose.Heading}
		s.beginRound()
	case *here == smiley:
		s.begin(sinking)
	case *here >= firstSolid:
		s.begin(rolling)
	default:
		s.arrive()
	}
}

// progress is how far the phase is through the stretch of that length which starts at from.
func (s *story) progress(from, length time.Duration) float64 {
	return min(max(float64(s.elapsed-from)/float64(length), 0), 1)
}

func smoothstep(t float64) float64 { return t * t * (3 - 2*t) }

// sunk is how far down the walls are. They move fastest at the bottom, where one round meets the next.
func (s *story) sunk() float64 {
	switch t := s.progress(0, riseTime); s.phase {
	case rising:
		return (1 - t) * (1 - t)
	case sinking:
		return t * t
	}
	return 0
}

// pose is where the camera is. Floor and ceiling repeat from cell to cell, so a
// round that starts at the last one's place within a cell starts without a jump.
func (s *story) pose() agent.Pose {
	if s.phase == visiting {
		return s.visit.shot(s.elapsed).pose
	}
	pose := s.walker.Pose()
	if s.phase == rising {
		left := 1 - smoothstep(s.progress(0, riseTime))
		pose.X += s.arrival.X * left
		pose.Y += s.arrival.Y * left
		pose.Heading += math.Remainder(s.arrival.Heading-pose.Heading, 2*math.Pi) * left
	}
	return pose
}

// roll is how far the camera has turned over. It rights itself as the walls sink.
func (s *story) roll() float64 {
	var turned float64
	if s.phase == rolling {
		turned = smoothstep(s.progress(brakeTime, rollTime))
	} else if s.phase == sinking && s.upsideDown {
		turned = smoothstep(s.progress(0, riseTime))
	}
	if s.upsideDown {
		turned = 1 - turned
	}
	return turned * math.Pi
}
