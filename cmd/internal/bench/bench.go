// Package bench times a fixed stretch of a show, frame by frame.
package bench

import (
	"context"
	"fmt"
	"math"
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
)

// A Config says how to run the benchmark.
type Config struct {
	Frames int
	Setup  Setup
	Clock  func() time.Time
}

// A Setup is what a report says of how the frames were drawn.
type Setup struct {
	Scale   int    `json:"scale"`
	Mode    string `json:"mode"`
	Filter  string `json:"filter"`
	Kernel  string `json:"kernel"`
	Threads int    `json:"threads"`
}

// A Report is the result of a run.
type Report struct {
	Frames  int     `json:"frames"`
	Seconds float64 `json:"seconds"`
	FPS     float64 `json:"fps"`
	P50     float64 `json:"p50_ms"`
	P99     float64 `json:"p99_ms"`
	Max     float64 `json:"max_ms"`
	CPU     float64 `json:"cpu_ms_per_frame"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Setup
	Output  string `json:"output"`
	Present string `json:"present"`
}

// A Target is where the frames go.
type Target interface {
	// Step lets elapsed go by, and draws a frame.
	Step(elapsed time.Duration) error
	Output() show.Output
}

// Run draws the frames as fast as it can.
func Run(ctx context.Context, c Config, target Target) (Report, error) {
	if err := target.Step(0); err != nil { // untimed: it maps the window and the frame's memory
		return Report{}, err
	}
	times := make([]time.Duration, c.Frames)
	start, startCPU := c.Clock(), cpuTime()
	for i := range times {
		if ctx.Err() != nil {
			return Report{}, context.Cause(ctx)
		}
		before := c.Clock()
		if err := target.Step(Length / time.Duration(c.Frames)); err != nil {
			return Report{}, err
		}
		times[i] = c.Clock().Sub(before)
	}
	wall, cpu := max(c.Clock().Sub(start), time.Microsecond), cpuTime()-startCPU

	slices.Sort(times)
	rounded := func(x float64) float64 { return math.Round(x*1e4) / 1e4 }
	ms := func(d time.Duration) float64 { return rounded(d.Seconds() * 1000) }
	percentile := func(p int) float64 { return ms(times[(len(times)*p+99)/100-1]) }
	output := target.Output()
	return Report{
		Frames: c.Frames, Seconds: rounded(wall.Seconds()), FPS: rounded(float64(c.Frames) / wall.Seconds()),
		P50: percentile(50), P99: percentile(99), Max: percentile(100), CPU: ms(cpu / time.Duration(c.Frames)),
		Width: output.Size.X, Height: output.Size.Y, Setup: c.Setup, Output: output.Name, Present: output.Present,
	}, nil
}

func (r Report) String() string {
	return fmt.Sprintf(`%.0f frames a second: %d frames in %.2f s
  picture     %dx%d, %s, %s, scale %d, %s (%s)
  renderer    %s kernel, threads: %d
  frame time  %.2f ms median, %.2f ms at the 99th percentile, %.2f ms at worst
  CPU time    %.2f ms a frame
`, r.FPS, r.Frames, r.Seconds, r.Width, r.Height, r.Mode, r.Filter, r.Scale, r.Output, r.Present, r.Kernel, r.Threads, r.P50, r.P99, r.Max, r.CPU)
}
