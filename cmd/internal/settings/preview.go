package settings

import (
	"context"
	"math/rand/v2"
	"time"

	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// typingPause is how long a path that is being typed must rest before it is read. Half of one may be a whole disk.
const typingPause = 700 * time.Millisecond

// A preview is the show as the draft has it.
type preview struct {
	Loaded
	view  *show.View
	drawn time.Time

	// Each show takes up the same maze where the last one left off.
	seed     uint64
	speed    float64
	position time.Duration

	due     time.Time          // when to load the draft; zero if that has begun
	cancel  context.CancelFunc // nil unless one is loading
	waiting func()             // for that to end
}

// changed checks the draft as far as that is quick, and has the rest follow after a while.
func (w *window) changed(after time.Duration) {
	_, w.problems = w.Draft.Options()
	if p := &w.preview; p.cancel != nil {
		p.cancel()
		p.cancel = nil
	}
	w.preview.due = time.Now().Add(after)
}

func (w *window) reloadIfDue(now time.Time) {
	p := &w.preview
	if p.due.IsZero() || (now.Before(p.due) && p.waiting == nil) {
		return
	}
	o, _ := w.Draft.Options()
	if p.seed == 0 {
		p.seed = rand.Uint64()
	}
	if !o.Seed.Chosen {
		o.Seed.Value = p.seed
	}
	const longest = 3 * time.Minute // to catch up with
	if p.position > longest {
		p.position = 0
	}
	ctx, cancel := context.WithCancel(w.ctx)
	p.due, p.cancel = time.Time{}, cancel
	position := p.position
	w.inBackground(func() func() {
		loaded, problems := w.Load(ctx, o)
		loaded.Player.Advance(time.Duration(float64(position) / o.Speed))
		return func() {
			if ctx.Err() != nil { // the draft has changed since
				loaded.Player.Close()
				return
			}
			cancel()
			p.cancel = nil
			p.show(loaded, o.Speed)
			w.Draft.Blame(w.problems, problems)
			if then := p.waiting; then != nil {
				w.busy, p.waiting = false, nil
				then()
			}
		}
	})
}

func (p *preview) show(loaded Loaded, speed float64) {
	p.close()
	p.Loaded, p.view, p.speed = loaded, nil, speed
}

func (p *preview) close() {
	if p.view != nil {
		p.view.Close()
	}
	if p.Player != nil {
		p.Player.Close()
	}
}

// draw brings frame up to date. It holds the last picture, unless this is to be afresh.
func (p *preview) draw(frame raycast.Frame, now time.Time, afresh bool) {
	const longestStep = 100 * time.Millisecond
	step := min(now.Sub(p.drawn), longestStep)
	if p.drawn = now; p.Player == nil || frame.Bounds().Empty() {
		return
	}
	if p.view == nil {
		p.view = p.Player.NewView(show.Viewport{}, time.Now)
	}
	p.Player.Advance(step)
	p.position += time.Duration(float64(step) * p.speed)
	age := 1
	if afresh {
		age = 0
	}
	p.view.Draw(frame, age, p.Scale)
}
