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
	walkers []agent.Walker
	moved   []time.Duration // the time that each has been advanced to
	due     []time.Duration // the earliest that each could be seen
}

func newPack(rats []agent.Explorer) pack {
	p := pack{make([]agent.Walker, len(rats)), make([]time.Duration, len(rats)), make([]time.Duration, len(rats))}
	for i, rat := range rats {
		p.walkers[i] = agent.NewWalker(rat, agent.Arc)
	}
	return p
}

// inSight yields the number and the pose of each rat within sight of the viewer's cell.
func (p *pack) inSight(viewer maze.Cell, now time.Duration) iter.Seq2[int, agent.Pose] {
	return func(yield func(int, agent.Pose) bool) {
		for i, due := range p.due {
			if now < due {
				continue
			}
			rat := &p.walkers[i]
			rat.Advance(ratSpeed * (now - p.moved[i]))
			beyond := apart(rat.Cell(), viewer) - sight
			p.moved[i], p.due[i] = now, now+time.Duration(beyond-2)*closingTime // either may be at the edge of its cell
			if beyond <= 0 && !yield(i, rat.Pose()) {
				return
			}
		}
	}
}

// apart is the distance between two cells along the axis on which it is greater.
func apart(a, b maze.Cell) int { return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) }
