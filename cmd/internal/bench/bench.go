// Package bench times a fixed stretch of a show, frame by frame.
package bench

import (
	"cmp"
	"context"
	"math"
	"runtime"
	"slices"
	"time"

	"raymaze/cmd/internal/show"
)

// The benchmark is the first Length of the show with Seed. With the default
// options that is one whole round: the rise, a walk past signs, panels and the
// rat, two rolls, and the sinking.
const (
	Seed   = 992
	Length = time.Minute

	pacedRate = 60
)

// A Config says how to run the benchmark.
type Config struct {
	Frames int
	Setup  Setup
	// Restless has each flat-out frame drawn whole, or standing before a photo would flatter the figure.
	Restless bool
	// Tolerance is that of the paced frames, which are drawn as a saver's are. The rest cast every column.
	Tolerance float64
	Clock     func() time.Time
	Sleep     func(time.Duration)
}

// A Target is where the frames go.
type Target interface {
	// Step lets elapsed go by, and draws a frame.
	Step(elapsed time.Duration) error
	// Allow says how long the next Step may take.
	Allow(time.Duration)
	SetTolerance(float64)
	SetRestless(bool)
	Output() show.Output
}

// Run draws the frames as fast as it can, and then some at a saver's pace.
func Run(ctx context.Context, c Config, target Target) (Report, error) {
	if err := target.Step(0); err != nil { // untimed: it maps the window and the frame's memory
		return Report{}, err
	}
	start, startCPU := c.Clock(), cpuTime()
	times, err := timeFrames(ctx, c, target)
	if err != nil {
		return Report{}, err
	}
	wall := max(c.Clock().Sub(start), time.Microsecond)
	cpu := cpuTime() - startCPU
	share, err := pacedShare(ctx, c, target)
	if err != nil {
		return Report{}, err
	}

	slices.Sort(times)
	output := target.Output()
	return Report{
		Frames:    c.Frames,
		Seconds:   rounded(wall.Seconds()),
		FPS:       rounded(float64(c.Frames) / wall.Seconds()),
		P50:       milliseconds(percentile(times, 50)),
		P99:       milliseconds(percentile(times, 99)),
		Max:       milliseconds(percentile(times, 100)),
		CPU:       milliseconds(cpu / time.Duration(c.Frames)),
		Share:     rounded(100 * share),
		Width:     output.Size.X,
		Height:    output.Size.Y,
		Setup:     c.Setup,
		Output:    output.Name,
		Present:   output.Present,
		Processor: cmp.Or(processor(), runtime.GOARCH),
		Cores:     runtime.NumCPU(),
		OS:        cmp.Or(system(), runtime.GOOS) + ", " + runtime.GOARCH,
	}, nil
}

// timeFrames plays one Length flat out, and returns how long each frame took.
func timeFrames(ctx context.Context, c Config, target Target) ([]time.Duration, error) {
	target.SetRestless(c.Restless)
	defer target.SetRestless(false)
	times := make([]time.Duration, c.Frames)
	for i := range times {
		if ctx.Err() != nil {
			return nil, context.Cause(ctx)
		}
		before := c.Clock()
		if err := target.Step(Length / time.Duration(c.Frames)); err != nil {
			return nil, err
		}
		times[i] = c.Clock().Sub(before)
	}
	return times, nil
}

// pacedShare returns the share of a core that a saver takes at pacedRate. That cannot be worked out from the flat-out
// time: the caches go cold in a sleep, and motion hides detail. It plays short bursts, spread over one more Length.
func pacedShare(ctx context.Context, c Config, target Target) (float64, error) {
	const (
		flatOutPerBurst = 150 // so that a short benchmark stays short
		mostBursts      = 24
	)
	bursts := min(1+c.Frames/flatOutPerBurst, mostBursts)
	target.SetTolerance(c.Tolerance)
	var cpu time.Duration
	for range bursts {
		spent, err := playBurst(ctx, c, target, Length/time.Duration(bursts))
		if err != nil {
			return 0, err
		}
		cpu += spent
	}
	return float64(cpu) / float64(time.Duration(bursts*timedFrames)*interval), nil
}

const (
	interval = time.Second / pacedRate

	// A burst is a jump, frames in which the renderer settles to the motion, and frames that are timed.
	settlingFrames = 2
	timedFrames    = 5
)

// playBurst lets that much of the show go by, and returns the CPU time of the timed frames at its end.
func playBurst(ctx context.Context, c Config, target Target, length time.Duration) (time.Duration, error) {
	var start time.Duration
	for frame := -1 - settlingFrames; frame < timedFrames; frame++ {
		if ctx.Err() != nil {
			return 0, context.Cause(ctx)
		}
		elapsed := interval
		if frame < -settlingFrames {
			elapsed = length - (settlingFrames+timedFrames)*interval
		}
		if frame == 0 {
			start = cpuTime()
		}
		due := c.Clock().Add(interval)
		target.Allow(interval)
		if err := target.Step(elapsed); err != nil {
			return 0, err
		}
		if frame >= -1 { // the first timed frame must start cold too
			c.Sleep(due.Sub(c.Clock()))
		}
	}
	return cpuTime() - start, nil
}

// percentile is by the nearest-rank method.
func percentile(sorted []time.Duration, percent int) time.Duration {
	rank := (len(sorted)*percent + 99) / 100 // rounded up
	return sorted[rank-1]
}

// rounded keeps four decimals.
func rounded(x float64) float64 { return math.Round(x*1e4) / 1e4 }

func milliseconds(d time.Duration) float64 { return rounded(d.Seconds() * 1000) }
