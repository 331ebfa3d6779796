package desktop

import (
	"fmt"
	"strings"
	"time"
)

// AutoWait stands for the wait that suits the desktop as it is set now.
const AutoWait time.Duration = 0

const (
	longestAutoWait = 5 * time.Minute

	// lead is the least by which the maze must come before a step. GNOME starts to fade that long before its time is up.
	lead = 10 * time.Second
)

// A Step is something that the desktop does to the screen when the user has been away for a time.
type Step struct {
	After time.Duration // 0 for never
	What  string        // as in "GNOME blanks the screen"
}

func (s Step) happens() bool { return s.After > 0 }

// earliest returns the first of the steps that happen, or the zero Step.
func earliest(steps ...Step) (first Step) {
	for _, s := range steps {
		if s.happens() && (!first.happens() || s.After < first.After) {
			first = s
		}
	}
	return first
}

// A Timeline is what becomes of the screen while the user is away.
type Timeline struct {
	Dimming Step
	Hiding  Step // the first of blanking, locking and sleep, which ends the maze
}

// resolve turns AutoWait into a time: half of that until the screen is hidden, and before it dims.
func (t Timeline) resolve(wait time.Duration) time.Duration {
	if wait != AutoWait {
		return wait
	}
	wait = longestAutoWait
	if t.Hiding.happens() {
		wait = min(wait, t.Hiding.After/2)
	}
	if t.Dimming.happens() {
		beforeDimming := max(t.Dimming.After-lead, t.Dimming.After/2)
		wait = min(wait, beforeDimming)
	}
	return max(wait.Truncate(time.Second), time.Second)
}

// hides reports whether a maze that comes after that long would not be seen.
func (t Timeline) hides(wait time.Duration) bool {
	latest := max(t.Hiding.After-lead, t.Hiding.After/2)
	return t.Hiding.happens() && wait > latest
}

// forecast says when a maze that comes after that long will go again.
func (t Timeline) forecast(wait time.Duration) string {
	comes := "The maze comes when you have been away for " + inWords(wait)
	switch {
	case t.hides(wait):
		return fmt.Sprintf("You would not see the maze: it waits for %s, and %s after %s.",
			inWords(wait), t.Hiding.What, inWords(t.Hiding.After))
	case t.Hiding.happens():
		return fmt.Sprintf("%s, and stays for %s, until %s.", comes, inWords(t.Hiding.After-wait), t.Hiding.What)
	}
	return comes + ", and stays until you are back."
}

// inWords writes a time as people say it, such as "2 minutes 20 seconds".
func inWords(d time.Duration) string {
	units := []struct {
		name   string
		length time.Duration
	}{{"hour", time.Hour}, {"minute", time.Minute}, {"second", time.Second}}

	var parts []string
	for _, unit := range units {
		count := int(d / unit.length)
		d %= unit.length
		if count == 1 {
			parts = append(parts, "1 "+unit.name)
		} else if count > 1 {
			parts = append(parts, fmt.Sprintf("%d %ss", count, unit.name))
		}
	}
	if parts == nil {
		return "no time"
	}
	return strings.Join(parts, " ")
}
