//go:build !windows

package desktop

import (
	"context"
	"errors"
	"time"

	"raymaze/cmd/internal/lockfile"
)

const (
	idleLock = "idle"

	// idlePoll is how often the wait is worked out, and while the user is away, how often the desktop is asked.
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
	if err != nil {
		return err
	}
	err = lockfile.Acquire(idleLock)
	if errors.Is(err, lockfile.ErrHeld) {
		return nil
	}
	if err != nil {
		return err
	}
	if s.wayland == nil {
		c.Hidden = func() bool { return false }
	}
	return watch(ctx, c, timer, s)
}

// circumstances are what the desktop says besides how long the user has been away.
type circumstances interface {
	timeline() Timeline
	vetoed() bool
}

func watch(ctx context.Context, c IdleConfig, timer idleTimer, desktop circumstances) error {
	var wait time.Duration
	var held time.Time // the end of a video, or of a saver that crashed, counts as input
	for ctx.Err() == nil {
		wanted := c.Wait()
		if wanted == AutoWait {
			wanted = desktop.timeline().resolve(AutoWait)
		}
		if wanted != wait {
			wait = wanted
			if err := timer.set(wait); err != nil {
				return err
			}
		}
		nap := min(idlePoll, wait)
		if left := wait - time.Since(held); left > 0 {
			nap = min(nap, left)
		}
		away, err := timer.away(nap)
		switch {
		case err != nil:
			return nil // the login has ended
		case !away:
		case desktop.vetoed():
			held = time.Now()
		case time.Since(held) >= wait:
			if !c.Hidden() {
				c.Saver()
			}
			held = time.Now()
		}
	}
	return nil
}
