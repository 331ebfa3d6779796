package stage

import (
	"iter"
	"time"

	"raymaze/agent"
	"raymaze/maze"
)

const ratSpeed = 2 // times agent.Pace

// closingTime is the least time in which a rat and a camera that keeps to agent.Pace can draw a cell nearer.
// The tens make the divisor a whole number.
const closingTime = time.Second * 10 / (10 * agent.Pace * (ratSpeed + 1))

// Rats yields the number and the pose of each rat that is in sight at this moment.
func (s *Stage) Rats() iter.Seq2[int, agent.Pose] {
	return s.rats.inSight(s.moment.Cell, s.moment.Time)
}

// A pack is the rats of one maze. Nothing depends on where they are, so each is
// moved only when it might have come in sight.
type pack struct {
	rats      []timedWalker
	due       []time.Duration // the earliest that each could be seen
	lastAsked time.Duration   // the latest time that inSight was given
	mazeArea  int
}

func newPack(rats []agent.Explorer, mazeArea int) pack {
	p := pack{rats: make([]timedWalker, len(rats)), due: make([]time.Duration, len(rats)), mazeArea: mazeArea}
	for i, rat := range rats {
		p.rats[i].Walker = agent.NewWalker(rat, agent.Arc)
	}
	return p
}

// inSight yields the number and the pose of each rat within sight of the viewer's cell.
func (p *pack) inSight(viewer maze.Cell, now time.Duration) iter.Seq2[int, agent.Pose] {
	return func(yield func(int, agent.Pose) bool) {
		if p.jumpIsQuicker(now) {
			jump(p.rats, ratSpeed*now)
		}
		p.lastAsked = now
		for i, due := range p.due {
			if now < due {
				continue
			}
			rat := &p.rats[i]
			rat.advanceTo(ratSpeed * now)
			beyondSight := cellsApart(rat.Cell(), viewer) - sight
			p.due[i] = now + time.Duration(beyondSight-2)*closingTime // either may be at the edge of its cell
			if beyondSight <= 0 && !yield(i, rat.Pose()) {
				return
			}
		}
	}
}

// jumpIsQuicker reports whether the rats have more walking to do between them than one lap.
func (p *pack) jumpIsQuicker(now time.Duration) bool {
	lag := ratSpeed * (now - p.lastAsked)
	crossingsToWalk := lag.Seconds() * agent.Pace * float64(len(p.rats))
	crossingsInLap := float64(2 * p.mazeArea)
	return lag > checkpointGap && crossingsToWalk > crossingsInLap
}
