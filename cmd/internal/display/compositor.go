package display

import (
	"slices"
	"time"

	"raymaze/cmd/internal/show"
)

// A Compositor is a back end, as on Wayland, that is never told of a lock or of sleeping
// monitors. The only signs are that the keyboard goes, and that its surfaces are not shown.
type Compositor interface {
	Backend

	// Keyboard says how things stand after the latest Wait.
	Keyboard() Keyboard

	// HoldKeyboard asks for the keyboard, above all windows, on every monitor. That replaces any earlier hold, with no gap.
	HoldKeyboard() error
	// ReleaseKeyboard ends the hold, if there is one.
	ReleaseKeyboard()

	// Probe asks for one Seen, as soon as any monitor shows a surface of ours. That replaces any earlier probe.
	Probe() error
}

// A Keyboard is the facts about a Compositor's.
type Keyboard struct {
	Present bool // there is one
	Ours    bool
	Held    bool // a hold stands, whether or not it is honoured
	Moves   int  // how often it has come to us or left, since the latest hold

	// Holdable is false without layer-shell. Then covers get the keyboard as any window does, and no probe can be made.
	Holdable bool
	// LayerLocks says that a lock may be a surface like ours, which neither hides us nor outranks us.
	LayerLocks bool
}

const (
	// firstAnswerTime is how long a compositor may take to show a new surface.
	firstAnswerTime = 2 * time.Second
	// answerTime is how long it may take to show one again. For sleeping monitors, niri takes a second.
	answerTime = 500 * time.Millisecond
)

// Hidden reports whether every monitor is asleep or locked. It is false where there is no way to tell.
func Hidden(c Compositor, clock show.Clock) bool {
	if !c.Keyboard().Holdable || len(c.Monitors()) == 0 {
		return false
	}
	for _, limit := range []time.Duration{firstAnswerTime, answerTime} {
		if seen, err := awaitSight(c, clock, limit); err != nil || !seen {
			return true
		}
	}
	return false
}

// awaitSight probes, and reports whether that is answered in time. It drops all other events.
func awaitSight(c Compositor, clock show.Clock, limit time.Duration) (seen bool, err error) {
	if err := c.Probe(); err != nil {
		return false, err
	}
	deadline := clock().Add(limit)
	for clock().Before(deadline) {
		events, err := c.Wait(deadline.Sub(clock()))
		if err != nil {
			return false, err
		}
		if slices.Contains(events, Event(Seen{})) {
			return true, nil
		}
	}
	return false, nil
}
