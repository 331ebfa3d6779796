package tour

import (
	"iter"
	"time"

	"raymaze/agent"
	"raymaze/maze"
)

const ratSpeed = 2 // times the camera's

// closingTime is the least time in which a rat and the camera can draw a cell nearer.
const closingTime = time.Second * 10 / (10 * agent.Pace * (ratSpeed + 1))

// A pack is the rats of one maze. Nothing depends on where they are, so each is
// moved only when it might have come in sight.
type pack struct {
	rats  []timedWalker
	due   []time.Duration // the earliest that each could be seen
	asked time.Duration   // the latest time that inSight was given
	cells int
}

func newPack(rats []agent.Explorer, cells int) pack {
	p := pack{rats: make([]timedWalker, len(rats)), due: make([]time.Duration, len(rats)), cells: cells}
	for i, rat := range rats {
		p.rats[i].Walker = agent.NewWalker(rat, agent.Arc)
	}
	return p
}

// inSight yields the number and the pose of each rat within sight of the viewer's cell.
func (p *pack) inSight(viewer maze.Cell, now time.Duration) iter.Seq2[int, agent.Pose] {
	return func(yield func(int, agent.Pose) bool) {
		p.seek(now)
		for i, due := range p.due {
			if now < due {
				continue
			}
			rat := &p.rats[i]
			rat.advanceTo(ratSpeed * now)
			beyond := apart(rat.Cell(), viewer) - sight
			p.due[i] = now + time.Duration(beyond-2)*closingTime // either may be at the edge of its cell
			if beyond <= 0 && !yield(i, rat.Pose()) {
				return
			}
		}
	}
}

// seek jumps the rats if they have more walking to do between them than one lap, which has two crossings to a cell.
func (p *pack) seek(now time.Duration) {
	if lag := ratSpeed * (now - p.asked); lag > checkpointGap && lag.Seconds()*agent.Pace*float64(len(p.rats)) > float64(2*p.cells) {
		jump(p.rats, ratSpeed*now)
	}
	p.asked = now
}

// apart is the distance between two cells along the axis on which it is greater.
func apart(a, b maze.Cell) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
