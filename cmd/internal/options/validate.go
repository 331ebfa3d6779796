package options

import (
	"fmt"
	"strings"

	"raymaze/cmd/internal/show/stage"
)

// Validate finds values that are each in range, but do not go together or do not
// suit this machine. It puts them back to automatic, so o is usable either way.
func (o *Options) Validate() (problems []error) {
	if o.Mode == Mode3D {
		problems = o.validateCounts()
	}
	if kernel := o.Render.Kernel; !kernel.Supported() {
		err := fmt.Errorf("this processor has no %s; use --kernel auto", strings.ToUpper(string(kernel)))
		problems = append(problems, o.Blame(err, "kernel"))
		o.Render.Kernel = ""
	}
	return problems
}

func (o *Options) validateCounts() (problems []error) {
	const remedy = "ask for fewer, or for a larger --maze"
	c := &o.Counts
	if err := c.CheckCells(o.Maze); err != nil {
		problems = append(problems, o.Blame(fmt.Errorf("%w; %s", err, remedy), "rats", "polyhedra", "logos", "maze"))
		for _, count := range []*int{&c.Rats, &c.Logos, &c.Polyhedra} {
			if *count > 0 {
				*count = stage.Auto
			}
		}
	}
	if err := c.CheckPanels(o.Maze); err != nil {
		problems = append(problems, o.Blame(fmt.Errorf("%w; %s", err, remedy), "panels", "maze"))
		c.Panels = stage.Auto
	}
	return problems
}
