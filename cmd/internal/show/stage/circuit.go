package stage

import (
	"time"

	"raymaze/agent"
	"raymaze/maze"
)

// In a maze without loops the right-hand rule is an Euler tour: one closed walk that takes
// each passage once each way. So all the rats run the same circuit, each from its own place
// on it, and one lap by one walker tells where any of them is at any time.

// A crossing is a step from one cell into the next. It comes once in each lap.
type crossing struct{ from, to maze.Cell }

// A timedWalker knows how long it has walked.
type timedWalker struct {
	agent.Walker
	walked time.Duration
}

func (w *timedWalker) advanceTo(t time.Duration) {
	w.Advance(t - w.walked)
	w.walked = t
}

// nextCrossing advances to the instant of the next crossing.
func (w *timedWalker) nextCrossing() crossing {
	from := w.Cell()
	w.walked += w.Cross()
	return crossing{from: from, to: w.Cell()}
}

// join goes on until its start from rest has no more bearing on how it moves, and returns the crossing that it is at.
func (w *timedWalker) join() crossing {
	w.nextCrossing()
	w.nextCrossing()
	return w.nextCrossing()
}

// checkpointGap trades the memory of a lap's checkpoints against the walk from one of them.
const checkpointGap = 2 * time.Minute

// jump puts each rat within checkpointGap of having walked for t, for the cost of one lap.
// None may be within three crossings of that already.
func jump(rats []timedWalker, t time.Duration) {
	joinedAt := make([]crossing, len(rats))
	timeInLap := map[crossing]time.Duration{}
	for i := range rats {
		joinedAt[i] = rats[i].join()
		timeInLap[joinedAt[i]] = 0
	}

	lap := timedWalker{Walker: rats[0].Walker}
	checkpoints := []timedWalker{lap}
	for c := lap.nextCrossing(); c != joinedAt[0]; c = lap.nextCrossing() {
		if _, wanted := timeInLap[c]; wanted {
			timeInLap[c] = lap.walked
		}
		if lap.walked >= time.Duration(len(checkpoints))*checkpointGap {
			checkpoints = append(checkpoints, lap)
		}
	}

	for i := range rats {
		place := (timeInLap[joinedAt[i]] + t - rats[i].walked) % lap.walked
		n := min(int(place/checkpointGap), len(checkpoints)-1)
		if checkpoints[n].walked > place {
			n--
		}
		leftToWalk := place - checkpoints[n].walked
		rats[i] = timedWalker{Walker: checkpoints[n].Walker, walked: t - leftToWalk}
	}
}
