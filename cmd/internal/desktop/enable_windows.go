package desktop

import (
	"context"
	"errors"
)

var errWindowsWaits = errors.New("it is Windows itself that starts a saver; right-click raymaze.scr, and choose Install")

// Enable is not possible on Windows.
func Enable(EnableConfig) (Report, error) { return Report{}, errWindowsWaits }

// Disable is not possible on Windows.
func Disable() (Report, error) { return Report{}, errWindowsWaits }

// Idle is not possible on Windows.
func Idle(context.Context, IdleConfig) error { return errWindowsWaits }

// OpenSettingsPage is not possible on Windows.
func OpenSettingsPage() error { return errWindowsWaits }

// Inspect returns false, as Enable could do nothing.
func Inspect() (Status, bool) { return Status{}, false }

// WaitingOptions returns none.
func WaitingOptions() []string { return nil }
