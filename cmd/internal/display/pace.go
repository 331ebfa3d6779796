package display

import (
	"context"
	"errors"
	"math"
	"time"

	"raymaze/cmd/internal/show"
)

const (
	usualRate = 60

	// longestWait is how soon the end of the context is noticed while nothing is due.
	longestWait = 250 * time.Millisecond

	// longestNap is how soon a picture that stands still takes in a file, or mends a window that has been uncovered.
	longestNap = 100 * time.Millisecond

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

// Step handles events, lets elapsed go by, and shows a frame at once. It is for a benchmark.
func (d *Display) Step(elapsed time.Duration) error {
	d.hint = hint{} // its pixels would be timed too
	if err := d.wait(0); err != nil {
		return err
	}
	_, err := d.draw(d.screens[0], func(sim *simulation) { sim.Advance(elapsed) })
	return err
}

// Allow says how long the next Step may take to draw. One must have gone before.
func (d *Display) Allow(t time.Duration) { d.screens[0].view.Allow(t) }

// SetTolerance is that of show.View, for the next Steps. One must have gone before.
func (d *Display) SetTolerance(tolerance float64) { d.screens[0].view.SetTolerance(tolerance) }

// SetRestless is that of show.View, for the next Steps. One must have gone before.
func (d *Display) SetRestless(restless bool) { d.screens[0].view.SetRestless(restless) }

// ready reports whether a frame drawn for the screen would be seen.
func (s *screen) ready() bool { return !s.hidden && !s.inFlight }

func (s *screen) isDue(now time.Time) bool { return s.ready() && !now.Before(s.due) }

func (d *Display) playing() bool { return d.config.NewPlayer != nil || d.form != nil }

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
	lead, monitors := d.showing()
	leadWasDue := lead != nil && lead.isDue(now)
	for _, s := range d.screens {
		if !s.isDue(now) {
			continue
		}
		if err := d.drawPaced(s, now, monitors); err != nil {
			return err
		}
	}
	d.spent.busy += d.clock().Sub(now)
	if !leadWasDue { // monitors may differ in rate, so the governor goes by the frames of one
		return nil
	}
	if d.config.Scale == Auto && d.spent.drawing.Wall > 0 {
		d.governor.observe(d.interval(lead), d.spent.busy, d.spent.drawing, budget(monitors, d.cores))
	}
	d.spent = spending{}
	return nil
}

// showing returns the first of the screens on which a show can be seen, and how many there are.
func (d *Display) showing() (first *screen, count int) {
	for _, s := range d.screens {
		if s.view == nil || s.hidden {
			continue
		}
		if first == nil {
			first = s
		}
		count++
	}
	return first, count
}

// drawPaced draws a frame that shares its time with those of so many monitors, and sets the time of the next.
func (d *Display) drawPaced(s *screen, now time.Time, monitors int) error {
	interval := d.interval(s)
	capped := d.config.FPS != 0
	if s.view != nil && capped {
		s.view.Allow(interval / time.Duration(monitors))
	}
	presented, err := d.draw(s, func(sim *simulation) {
		sim.advanceTo(now, interval)
		sim.Park(d.isWallpaper && d.savesPower())
	})
	if err != nil {
		return err
	}
	if presented && s.view != nil {
		d.spent.drawing.Wall += s.view.Cost().Wall
		d.spent.drawing.CPU += s.view.Cost().CPU
	}
	if capped || !presented {
		s.schedule(now, interval)
	}
	s.napping = false
	if !presented && d.form == nil {
		s.nap(now)
	}
	return nil
}

// nap puts off the next frame of a screen that has not changed, for as long as it is sure not to.
func (s *screen) nap(now time.Time) {
	quiet := longestNap
	if s.view != nil {
		quiet = s.view.Quiet(longestNap)
	}
	if until := now.Add(quiet); until.After(s.due) {
		s.due, s.napping = until, true
	}
}

// wake ends all naps, ahead of a command. Their time goes by first, or the command would act on it too.
func (d *Display) wake() {
	for _, s := range d.screens {
		if !s.napping {
			continue
		}
		s.due, s.napping = d.clock(), false
		if sim := d.simulations[s.show]; sim != nil {
			sim.advanceTo(s.due, d.interval(s))
		}
	}
}

// savesPower reports whether the frame rate is left to us, on a machine that is to be spared.
func (d *Display) savesPower() bool {
	return d.config.FPS == Auto && d.config.SavesPower != nil && d.config.SavesPower()
}

// spending is the work since the governor's last frame.
type spending struct {
	busy    time.Duration
	drawing show.Cost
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
		rate = autoRate(s.surface.RefreshRate())
	}
	if d.savesPower() {
		rate /= 2
	}
	return time.Duration(float64(time.Second) / rate)
}

// autoRate is near the usual one, and shows each frame for the same number of refreshes: any other judders.
func autoRate(refresh float64) float64 {
	if refresh <= 0 {
		return usualRate
	}
	return refresh / max(math.Round(refresh/usualRate), 1)
}
