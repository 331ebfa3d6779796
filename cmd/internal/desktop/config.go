package desktop

import (
	"strings"
	"time"
)

// An IdleConfig says when to show the saver, and how.
type IdleConfig struct {
	Wait   func() time.Duration // is asked again and again, as the settings may change
	Hidden func() bool          // says if the screen is asleep or locked; it is asked last, on Wayland, as it costs most
	Saver  func()               // returns when it has ended
}

// An EnableConfig says how raymaze is to be the user's saver.
type EnableConfig struct {
	Wait time.Duration

	// SettingsFile is where the saver finds its settings. OwnFile says that it is not the usual place.
	SettingsFile string
	OwnFile      bool

	// Save may change that file. That is taken back if anything else fails.
	Save func() error
}

// A Report is what has been done, in sentences.
type Report struct {
	Done     []string
	Forecast string // when the maze will come, if it will
	ToDo     string // what is left for the user, or ""
}

func (r Report) String() string {
	var text strings.Builder
	for _, paragraph := range append(r.Done, r.Forecast, r.ToDo) {
		if paragraph != "" {
			text.WriteString(paragraph + "\n")
		}
	}
	return text.String()
}
