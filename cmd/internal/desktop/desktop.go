// Package desktop is what the desktop says and is told, apart from pixels and
// input: when the user is away, what should hold a saver back, how to start one, and
// which file the user picks.
package desktop

import "time"

// A Standing is how things are for Enable.
type Standing struct {
	Enabled bool
	Options string // those that --idle is running with

	Host     string // the one that would start the saver, or ""
	HostWait time.Duration

	Blanking      string // the first thing that would hide the saver, or ""
	BlankingAfter time.Duration
}

// SeenFor is the least by which a saver must come before a blanking. GNOME starts to fade before its time is up.
const SeenFor = 15 * time.Second
