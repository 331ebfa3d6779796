package bench

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Setup is what a report says of how the frames were drawn.
type Setup struct {
	Scale    int               `json:"scale"`
	Mode     string            `json:"mode"`
	Filter   string            `json:"filter"`
	Kernel   string            `json:"kernel"`
	Threads  int               `json:"threads"`
	Version  string            `json:"version"`
	Settings map[string]string `json:"settings"` // those that differ from the default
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
	Share   float64 `json:"core_percent_at_60_fps"`
	Width   int     `json:"width"`
	Height  int     `json:"height"`
	Setup
	Output    string `json:"output"`
	Present   string `json:"present"`
	Processor string `json:"processor"`
	Cores     int    `json:"cores"`
	OS        string `json:"os"`
}

func (r Report) String() string {
	var settings []string
	for _, name := range slices.Sorted(maps.Keys(r.Settings)) {
		settings = append(settings, name+" = "+r.Settings[name])
	}
	return fmt.Sprintf(`%.0f frames a second: %d frames in %.2f s
  picture     %dx%d, %s, %s, scale %d, %s (%s)
  renderer    raymaze %s, %s kernel, threads: %d
  settings    %s
  machine     %s, cores: %d; %s
  frame time  %.2f ms median, %.2f ms at the 99th percentile, %.2f ms at worst
  CPU time    %.2f ms a frame flat out, with every column cast
  as a saver  %.1f%% of a core at %d frames a second
`, r.FPS, r.Frames, r.Seconds,
		r.Width, r.Height, r.Mode, r.Filter, r.Scale, r.Output, r.Present,
		r.Version, r.Kernel, r.Threads,
		cmp.Or(strings.Join(settings, ", "), "the defaults"),
		r.Processor, r.Cores, r.OS,
		r.P50, r.P99, r.Max,
		r.CPU, r.Share, pacedRate)
}
