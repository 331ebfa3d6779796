package desktop

import "time"

// A Standing is how things are for Enable.
type Standing struct {
	Enabled       bool
	Options, Host string
	HostWait      time.Duration
	Blanking      string
	BlankingAfter time.Duration
}

// SeenFor is the least by which a saver must come before a blanking.
const SeenFor = lead
