package desktop

import (
	"fmt"
	"time"
)

// A Status is whether raymaze is the user's saver, and when it is or would be seen.
type Status struct {
	Enabled bool
	Timeline

	// Host is the program that starts savers here, after a wait of its own. It is "" if raymaze does the waiting.
	Host     string
	HostWait time.Duration

	// HasSettingsPage says that OpenSettingsPage has one to open.
	HasSettingsPage bool
}

// Forecast says in plain sentences when the maze comes with that wait, and how long it stays.
func (s Status) Forecast(wait time.Duration) string {
	if s.Host != "" {
		return s.forecast(s.resolve(s.HostWait)) + fmt.Sprintf(" The wait is in the settings of %s.", s.Host)
	}
	wait = s.resolve(wait)
	text := s.forecast(wait)
	dimsFirst := s.Dimming.happens() && s.Dimming == earliest(s.Hiding, s.Dimming)
	if dimsFirst && !s.hides(wait) {
		text += fmt.Sprintf(" %s once you have been away for %s.", s.Dimming.What, inWords(s.Dimming.After))
	}
	return text
}

// Hides reports whether that wait is so long that the maze would not be seen. Under a host it makes no difference.
func (s Status) Hides(wait time.Duration) bool { return s.Host == "" && s.hides(wait) }
