// Package tour is the 3D show: it directs the camera on a stage. In each round the walls rise, the camera
// walks from the Start sign to the smiley, stopping at each photo and rolling over at each solid on the way,
// and the walls sink. Units and axes are those of package raycast.
package tour

import (
	"context"
	"time"

	"raymaze/agent"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage"
	"raymaze/maze"
)

// A Config says what a tour is like.
type Config struct {
	Stage stage.Config
	Turns agent.Turns
}

// A Tour is a show.Show.
type Tour struct {
	stage  *stage.Stage
	turns  agent.Turns
	linger time.Duration // of the viewer's time
	speed  float64

	clock   time.Duration // since the round began
	phase   phase
	elapsed time.Duration // of the phase, or of a visit's step

	walker     agent.Walker
	arrival    agent.Pose // the camera when the round began, from the centre of its cell
	upsideDown bool
	abandoned  bool // the viewer has asked for a new maze

	skyLag time.Duration // as in stage.Moment

	visit   visit
	visited map[stage.Face]bool // the sites of this round that have had one
}

// New returns a tour at the start of its first round.
func New(c Config) *Tour { return direct(stage.New(c.Stage), c) }

// direct takes charge of a stage that was made from c.
func direct(s *stage.Stage, c Config) *Tour {
	t := &Tour{stage: s, turns: c.Turns, linger: c.Stage.Linger, speed: 1, visited: map[stage.Face]bool{}}
	t.beginRound(agent.Pose{Heading: s.Layout().Start.Heading.Angle()})
	t.setStage()
	return t
}

// AwaitStart implements show.Show. Where a round ends depends on how many photos there are.
func (t *Tour) AwaitStart(ctx context.Context) error {
	if err := t.stage.AwaitCount(ctx); err != nil {
		return err
	}
	t.followLoad()
	return nil
}

// Advance implements show.Show.
func (t *Tour) Advance(d time.Duration) {
	for d > 0 {
		d -= t.advanceToNextEvent(d)
	}
	t.setStage()
}

// SetSpeed implements show.Show. The camera stands before a photo for the same time at any speed.
func (t *Tour) SetSpeed(speed float64) {
	t.speed = speed
	if t.isStanding() {
		shareDone := float64(t.elapsed) / float64(t.visit.length)
		t.stand()
		t.elapsed = time.Duration(shareDone * float64(t.visit.length))
	}
}

// showTime is how much of the show's time goes by in d of the viewer's. It is never none.
func (t *Tour) showTime(d time.Duration) time.Duration {
	return max(time.Duration(float64(d)*t.speed), 1)
}

// Keys implements show.Show.
func (*Tour) Keys() string { return "Arrows, WASD\tWalk the maze yourself\n" + stage.Keys }

// Do implements show.Show.
func (t *Tour) Do(c show.Command) {
	switch c {
	case show.NewMaze:
		t.abandoned = true
	case show.Forward:
		t.walker.Press(agent.Forward)
	case show.Backward:
		t.walker.Press(agent.Backward)
	case show.TurnLeft:
		t.walker.Press(t.asSeen(agent.TurnLeft, agent.TurnRight))
	case show.TurnRight:
		t.walker.Press(t.asSeen(agent.TurnRight, agent.TurnLeft))
	case show.Forward | show.Released:
		t.walker.Release(agent.Forward)
	case show.Backward | show.Released:
		t.walker.Release(agent.Backward)
	case show.TurnLeft | show.Released, show.TurnRight | show.Released: // the view may have rolled over since the press
		t.walker.Release(agent.TurnLeft)
		t.walker.Release(agent.TurnRight)
	case show.Resume:
		t.walker.Resume()
	default:
		t.stage.Do(c)
	}
}

// asSeen picks the turn that goes the way that the viewer means, on the screen.
func (t *Tour) asSeen(upright, upsideDown agent.Move) agent.Move {
	if t.upsideDown {
		return upsideDown
	}
	return upright
}

// Close implements show.Show.
func (t *Tour) Close() { t.stage.Close() }

func (t *Tour) maze() *maze.Maze { return t.stage.Layout().Maze }
