package display

import (
	"time"

	"raymaze/cmd/internal/show"
)

const (
	// Shares of the budget. The governor lowers the detail above tooHeavy, and raises it
	// when it forecasts less than lightEnough. The forecast assumes that all the work is
	// per pixel, which errs high, so it also makes a rare try below worthTrying.
	tooHeavy    = 1
	lightEnough = 0.8
	worthTrying = 1.6

	// verdictTime is how long a load must last to count. Most frames of it must
	// agree, so a roll or a hiccup changes nothing.
	verdictTime = 2 * time.Second

	// A finer level that proves too heavy within trialTime is held off, four times as long after each failure.
	trialTime  = time.Minute
	minHoldOff = 30 * time.Second
	maxHoldOff = time.Hour

	// A try against the forecast waits for probePeriod, and probeHoldOffs times the hold-off.
	probePeriod   = 5 * time.Minute
	probeHoldOffs = 20
)

// A slow machine first leaves out detail at half the speed at which that cannot be seen. The step back costs about so much more.
const (
	slowTolerance   = 2 * show.Unseen
	toleranceGrowth = 1.2
)

// A governor picks the level of detail at which a machine keeps up without running hot. Level 0
// looks like the full rate. Level 1 gives up detail in motion, and from there on the level is the scale.
type governor struct {
	level int
	tally tally

	sinceChange time.Duration
	holdOff     time.Duration // the least time at a level before trying a finer one
	trying      bool          // the last change was to a finer level
}

// A tally counts the frames since the last verdict.
type tally struct {
	elapsed     time.Duration
	frames      int
	heavy       int // at this level
	light       int // by the forecast for the next finer level
	worthTrying int // by the same forecast
}

func (t tally) most(count int) bool { return count > t.frames*3/4 }

func (g *governor) scale() int { return max(g.level, 1) }

func (g *governor) tolerance() float64 {
	if g.level > 0 {
		return slowTolerance
	}
	return show.Unseen
}

// budget is how many cores drawing may keep busy: one for each monitor, up to half the machine.
func budget(monitors, cores int) float64 { return min(float64(monitors), float64(cores)/2) }

// observe takes in one frame of all the monitors, and sets the level for the next. The
// frame was due to take interval; it took busy, drawing included.
func (g *governor) observe(interval, busy time.Duration, drawing show.Cost, budget float64) {
	share := func(d time.Duration) float64 { return d.Seconds() / interval.Seconds() }
	load := share(drawing.CPU) / budget
	// Where the time goes on presenting, as over a network, a coarser picture would not help.
	lateFromDrawing := busy > interval && drawing.Wall > busy/4
	if load > tooHeavy || lateFromDrawing {
		g.tally.heavy++
	}
	if g.level > 0 {
		g.forecast(load, share(drawing.Wall), share(busy-drawing.Wall))
	}
	g.tally.frames++
	g.tally.elapsed += max(interval, busy)
	if g.tally.elapsed >= verdictTime {
		g.decide()
	}
}

// forecast judges a frame as it would be at the next finer level. Its drawing and the rest are shares of its interval.
func (g *governor) forecast(load, drawing, rest float64) {
	growth := toleranceGrowth
	if g.level > 1 {
		growth = float64(g.level*g.level) / float64((g.level-1)*(g.level-1))
	}
	onTime := drawing*growth+rest < 0.9
	negligible := drawing*growth < rest/5
	if !onTime && !negligible {
		return
	}
	if load*growth < lightEnough {
		g.tally.light++
	}
	if load*growth < worthTrying {
		g.tally.worthTrying++
	}
}

func (g *governor) decide() {
	g.sinceChange += g.tally.elapsed
	switch {
	case g.tally.most(g.tally.heavy) && g.level < show.MaxScale:
		g.judgeTrial()
		g.change(g.level + 1)
	case g.hasRoomForFinerLevel(), g.shouldProbeFinerLevel():
		g.change(g.level - 1)
	}
	g.tally = tally{}
}

func (g *governor) hasRoomForFinerLevel() bool {
	return g.tally.most(g.tally.light) && g.sinceChange >= g.holdOff
}

func (g *governor) shouldProbeFinerLevel() bool {
	return g.tally.most(g.tally.worthTrying) && g.sinceChange >= probePeriod+probeHoldOffs*g.holdOff
}

// judgeTrial sets the hold-off as a level is given up.
func (g *governor) judgeTrial() {
	if !g.trying {
		return
	}
	if g.sinceChange < trialTime {
		g.holdOff = min(max(4*g.holdOff, minHoldOff), maxHoldOff)
	} else {
		g.holdOff = 0
	}
}

func (g *governor) change(level int) {
	g.trying = level < g.level
	g.level = level
	g.sinceChange = 0
}
