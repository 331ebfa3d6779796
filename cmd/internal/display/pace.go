package display

import (
	"context"
	"errors"
	"time"

	"raymaze/cmd/internal/show"
)

const (
	maxAutoRate = 60

	// longestWait is how soon the end of the context is noticed while nothing is due.
	longestWait = 250 * time.Millisecond

	// configWait is how soon the first config is noticed.
	configWait = 5 * time.Millisecond

	// stall is how late a frame must be to count as a suspend or a stop. The
	// show then carries on from where it was, instead of catching up.
	stall = 250 * time.Millisecond
)

// Run shows frames, and sleeps between them, until ctx ends or the show is closed. It plays each config that comes.
func (d *Display) Run(ctx context.Context, configs <-chan Config) error {
	var err error
	for err == nil && ctx.Err() == nil {
		err = d.wait(d.untilDue())
		select {
		case c := <-configs:
			d.Play(c)
		default:
		}
		if err == nil && d.playing() {
			err = d.drawDue()
		}
	}
	if errors.Is(err, ErrClosed) {
		d.role.leave(ctx)
		return nil
	}
	return err
}

// Step handles events, lets elapsed go by, and shows a frame at once.
func (d *Display) Step(elapsed time.Duration) error {
	if err := d.wait(0); err != nil {
		return err
	}
	_, err := d.draw(d.screens[0], func(sim *simulation) { sim.Advance(elapsed) })
	return err
}

// ready reports whether a frame drawn for the screen would be seen.
func (s *screen) ready() bool { return !s.hidden && !s.inFlight }

func (d *Display) playing() bool { return d.config.NewPlayer != nil }

func (d *Display) untilDue() time.Duration {
	if !d.playing() {
		return configWait
	}
	wait, now := longestWait, d.clock()
	for _, s := range d.screens {
		if s.ready() {
			wait = min(wait, max(s.due.Sub(now), 0))
		}
	}
	return wait
}

// drawDue draws each screen whose time has come, and tells the governor what that cost.
func (d *Display) drawDue() error {
	now := d.clock()
	var drawing show.Cost
	var interval time.Duration
	for _, s := range d.screens {
		if !s.ready() || now.Before(s.due) {
			continue
		}
		interval = d.interval(s)
		presented, err := d.draw(s, func(sim *simulation) { sim.advanceTo(now, interval) })
		if err != nil {
			return err
		}
		if presented && s.view != nil {
			drawing.Wall += s.view.Cost().Wall
			drawing.CPU += s.view.Cost().CPU
		}
		if d.config.FPS != 0 || !presented {
			s.schedule(now, interval)
		}
	}
	if d.config.Scale == Auto && drawing.Wall > 0 {
		d.governor.observe(interval, d.clock().Sub(now), drawing)
	}
	return nil
}

// schedule keeps frames on their beat, unless a whole one has been missed.
func (s *screen) schedule(now time.Time, interval time.Duration) {
	s.due = s.due.Add(interval)
	if s.due.Before(now) {
		s.due = now.Add(interval)
	}
}

func (sim *simulation) advanceTo(now time.Time, interval time.Duration) {
	elapsed := max(now.Sub(sim.advanced), 0)
	if elapsed > interval+stall {
		elapsed = interval
	}
	sim.Advance(elapsed)
	sim.advanced = now
}

// interval is the time from one frame to the next. With no cap it is the pace that scaling and a still picture go by.
func (d *Display) interval(s *screen) time.Duration {
	rate := float64(d.config.FPS)
	if rate <= 0 {
		rate = s.surface.RefreshRate()
		if rate <= 0 || rate > maxAutoRate {
			rate = maxAutoRate
		}
	}
	return time.Duration(float64(time.Second) / rate)
}
