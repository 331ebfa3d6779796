package display

import (
	"context"
	"errors"
	"time"

	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
)

const (
	maxAutoRate = 60
	// longestNap is the longest that an event waits to be seen.
	longestNap = 40 * time.Millisecond
	// stall is how late a frame must be to count as a suspend or a stop. The
	// show then carries on from where it was, instead of catching up.
	stall = 250 * time.Millisecond
)

// Run shows frames, and sleeps between them, until ctx ends or the show is closed.
func (d *Display) Run(ctx context.Context) error {
	if err := d.run(ctx); !errors.Is(err, ErrClosed) {
		return err
	}
	return nil
}

func (d *Display) run(ctx context.Context) error {
	o := d.options
	governor := show.NewGovernor()
	last, due := time.Now(), time.Now()
	for ctx.Err() == nil {
		if err := d.poll(); err != nil {
			return err
		}
		now, interval := time.Now(), d.interval()
		if now.Before(due) {
			time.Sleep(min(due.Sub(now), longestNap))
			continue
		}
		elapsed := now.Sub(last)
		last = now
		if elapsed > interval+stall {
			elapsed = interval
		}
		drawing, presented, err := d.frame(elapsed)
		if err != nil {
			return err
		}
		if o.Scale == options.Auto && !o.Flat && presented { // the 2D show draws only what changes
			scale := governor.Observe(interval, time.Since(now), drawing)
			for _, s := range d.venue.screens() {
				s.player.SetScale(scale)
			}
		}
		if o.FPS == 0 && presented {
			continue
		}
		due = due.Add(interval)
		if due.Before(now) {
			due = now.Add(interval)
		}
		time.Sleep(min(time.Until(due), longestNap))
	}
	return nil
}

// interval is the time from one frame to the next. With no cap it is the pace that scaling and idling go by.
func (d *Display) interval() time.Duration {
	rate := d.options.FPS
	if rate <= 0 {
		rate = maxAutoRate
		if screens := d.venue.screens(); len(screens) > 0 {
			rate = min(rate, screens[0].refreshRate())
		}
	}
	return time.Second / time.Duration(rate)
}
