package display

import (
	"time"

	"raymaze/cmd/internal/show"
)

const (
	// Shares of the budget. The governor lowers the resolution above tooHeavy, and raises it
	// when it forecasts less than lightEnough. The forecast assumes that all the work is
	// per pixel, which errs high, so it also makes a rare try below worthTrying.
	tooHeavy, lightEnough, worthTrying = 1, 0.8, 1.6

	// verdictTime is how long a load must last to count. Most frames of it must
	// agree, so a roll or a hiccup changes nothing.
	verdictTime = 2 * time.Second
	rarely      = 5 * time.Minute
	maxHoldOff  = time.Hour
)

// A governor picks the scale at which a machine keeps up without running hot.
type governor struct {
	scale int

	elapsed                       time.Duration
	frames, heavy, light, hopeful int

	sinceChange time.Duration
	holdOff     time.Duration // the least time at a scale before trying a finer one
	trying      bool          // the last change was to a finer scale
}

// newGovernor returns a governor at full resolution.
func newGovernor() governor { return governor{scale: 1} }

// budget is how many cores drawing may keep busy: one for each monitor, up to half the machine.
func budget(monitors, cores int) float64 { return min(float64(monitors), float64(cores)/2) }

// observe takes in one frame of all the monitors, and sets the scale for the next. The
// frame was due to take interval; it took busy, drawing included.
func (g *governor) observe(interval, busy time.Duration, drawing show.Cost, budget float64) {
	share := func(d time.Duration) float64 { return d.Seconds() / interval.Seconds() }
	load := share(drawing.CPU) / budget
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
}

func (g *governor) decide() {
	g.sinceChange += g.elapsed
	switch most := g.frames * 3 / 4; {
	case g.heavy > most && g.scale < show.MaxScale:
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
