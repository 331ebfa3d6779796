package show

import (
	"time"

	"raymaze/cmd/internal/options"
)

const (
	// The governor gives up resolution above the first share of a core, and takes
	// it back only if it expects to stay below the second.
	tooHeavy, lightEnough = 0.5, 0.4

	// verdictTime is how long a load must last to count. Most frames of it must
	// agree, so a roll or a hiccup changes nothing.
	verdictTime = 2 * time.Second
	maxHoldOff  = 10 * time.Minute
)

// A Governor picks the scale at which a machine keeps up without running hot.
type Governor struct {
	threads int
	scale   int

	elapsed              time.Duration
	frames, heavy, light int

	sinceChange time.Duration
	holdOff     time.Duration // the least time at a scale before trying a finer one
	trying      bool          // the last change was to a finer scale
}

// NewGovernor returns a governor for a show that draws on so many threads.
func NewGovernor(threads int) *Governor { return &Governor{threads: threads, scale: 1} }

// Observe takes in one frame, and returns the scale for the next. The frame was
// due to take interval; it took busy, of which drawing would shrink with scaling.
func (g *Governor) Observe(interval, busy, drawing time.Duration) int {
	share := func(d time.Duration) float64 { return d.Seconds() / interval.Seconds() }
	load := share(drawing) * float64(g.threads)
	// Where the time goes on presenting, as over a network, a coarser picture would not help.
	if load > tooHeavy || (busy > interval && drawing > busy/4) {
		g.heavy++
	}
	if g.scale > 1 {
		growth := float64(g.scale*g.scale) / float64((g.scale-1)*(g.scale-1))
		finer, rest := share(drawing)*growth, share(busy-drawing)
		if load*growth < lightEnough && (finer+rest < 0.9 || finer < rest/5) {
			g.light++
		}
	}
	g.frames++
	if g.elapsed += max(interval, busy); g.elapsed >= verdictTime {
		g.decide()
	}
	return g.scale
}

func (g *Governor) decide() {
	g.sinceChange += g.elapsed
	switch most := g.frames * 3 / 4; {
	case g.heavy > most && g.scale < options.MaxScale:
		if g.trying && g.sinceChange < time.Minute {
			g.holdOff = min(max(4*g.holdOff, 30*time.Second), maxHoldOff)
		} else if g.trying {
			g.holdOff = 0
		}
		g.scale, g.sinceChange, g.trying = g.scale+1, 0, false
	case g.light > most && g.sinceChange >= g.holdOff:
		g.scale, g.sinceChange, g.trying = g.scale-1, 0, true
	}
	g.elapsed, g.frames, g.heavy, g.light = 0, 0, 0, 0
}
