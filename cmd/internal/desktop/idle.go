//go:build !windows

package desktop

import (
	"context"
	"errors"
	"time"

	"raymaze/cmd/internal/lockfile"
)

// An IdleConfig says when to show the saver, and how.
type IdleConfig struct {
	After  func() time.Duration // is asked again and again, as the settings may change
	Hidden func() bool          // says if the screen is asleep or locked; it is asked last, on Wayland, as it costs most
	Saver  func()               // returns when it has ended
}

const (
	idleLock = "idle"

	// idlePoll is how often After is asked, and while the user is away, the desktop too.
	idlePoll = 5 * time.Second
)

// Idle shows the saver whenever the user has been away, until ctx or the login ends. It returns
// at once if another process is doing that. It inhibits nothing, and so never delays anything.
func Idle(ctx context.Context, c IdleConfig) error {
	s, err := openSession()
	if err != nil {
		return err
	}
	timer, err := s.idleTimer()
	if err == nil {
		err = lockfile.Acquire(idleLock)
	}
	if errors.Is(err, lockfile.ErrHeld) {
		return nil
	} else if err != nil {
		return err
	}
	if s.wayland == nil {
		c.Hidden = func() bool { return false }
	}
	return c.watch(ctx, timer, s.vetoed)
}

func (c IdleConfig) watch(ctx context.Context, timer idleTimer, vetoed func() bool) error {
	var after time.Duration
	var held time.Time // the end of a video, or of a saver that crashed, counts as input
	for ctx.Err() == nil {
		if now := c.After(); now != after {
			after = now
			if err := timer.set(after); err != nil {
				return err
			}
		}
		wait := min(idlePoll, after)
		if left := after - time.Since(held); left > 0 {
			wait = min(wait, left)
		}
		away, err := timer.away(wait)
		switch {
		case err != nil:
			return nil // the login has ended
		case !away:
		case vetoed():
			held = time.Now()
		case time.Since(held) >= after:
			if !c.Hidden() {
				c.Saver()
			}
			held = time.Now()
		}
	}
	return nil
}
