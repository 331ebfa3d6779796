package show

import (
	"time"

	"raymaze/cmd/internal/options"
)

const (
	// The governor gives up resolution above tooHeavy of a core, and takes it back
	// when it expects to stay below lightEnough. That forecast takes all the work
	// to follow the pixels, and so errs high: one below worthTrying gets a rare try.
	tooHeavy, lightEnough, worthTrying = 0.5, 0.4, 0.8

	// verdictTime is how long a load must last to count. Most frames of it must
	// agree, so a roll or a hiccup changes nothing.
	verdictTime = 2 * time.Second
	rarely      = 5 * time.Minute
	maxHoldOff  = time.Hour
)

// A Governor picks the scale at which a machine keeps up without running hot.
type Governor struct {
	scale int

	elapsed                       time.Duration
	frames, heavy, light, hopeful int

	sinceChange time.Duration
	holdOff     time.Duration // the least time at a scale before trying a finer one
	trying      bool          // the last change was to a finer scale
}

// NewGovernor returns a governor at full resolution.
func NewGovernor() *Governor { return &Governor{scale: 1} }

// Observe takes in one frame, and returns the scale for the next. The frame was
// due to take interval; it took busy, drawing included.
func (g *Governor) Observe(interval, busy time.Duration, drawing Cost) int {
	share := func(d time.Duration) float64 { return d.Seconds() / interval.Seconds() }
	load := share(drawing.CPU)
	// Where the time goes on presenting, as over a network, a coarser picture would not help.
	if load > tooHeavy || (busy > interval && drawing.Wall > busy/4) {
		g.heavy++
	}
	if g.scale > 1 {
		growth := float64(g.scale*g.scale) / float64((g.scale-1)*(g.scale-1))
		finer, rest := share(drawing.Wall)*growth, share(busy-drawing.Wall)
		keepsUp := finer+rest < 0.9 || finer < rest/5
		if keepsUp && load*growth < lightEnough {
			g.light++
		}
		if keepsUp && load*growth < worthTrying {
			g.hopeful++
		}
	}
	g.frames++
	g.elapsed += max(interval, busy)
	if g.elapsed >= verdictTime {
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
	case g.light > most && g.sinceChange >= g.holdOff, g.hopeful > most && g.sinceChange >= rarely+20*g.holdOff:
		g.scale, g.sinceChange, g.trying = g.scale-1, 0, true
	}
	g.elapsed, g.frames, g.heavy, g.light, g.hopeful = 0, 0, 0, 0, 0
}
