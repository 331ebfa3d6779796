package display

import (
	"time"

	"raymaze/cmd/internal/show"
)

// A hint is a line that the shows carry for their first moments.
type hint struct {
	text   string
	length time.Duration
	until  time.Time // zero until the first show starts
}

// showOn gives a new player what is left of the hint: a late file, or another monitor, makes one too.
func (h *hint) showOn(player *show.Player, now time.Time) {
	if h.until.IsZero() {
		h.until = now.Add(h.length)
	}
	if now.Before(h.until) {
		player.Notify(h.text, h.until.Sub(now))
	}
}
