package settings

import (
	"context"
	"image"
	"math/rand/v2"
	"time"

	"raymaze/cmd/internal/load"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// typingPause is how long a path that is being typed must rest before it is read. Half of one may be a whole disk.
const typingPause = 700 * time.Millisecond

// A preview is the show as the draft has it. Loading it also finds what is wrong with the draft's files.
type preview struct {
	form  *form
	tasks *tasks
	load  func(context.Context, *options.Options) (load.Preview, []error)
	seed  uint64 // unless the user picks one

	playing playback
	now     time.Time

	isStale bool               // the draft has changed since loading last began
	due     time.Time          // when to begin again
	cancel  context.CancelFunc // nil unless one is loading
	waiting func()             // for that to end
}

func newPreview(f *form, t *tasks, c Config) *preview {
	return &preview{form: f, tasks: t, load: c.Load, seed: rand.Uint64()}
}

func (p *preview) draftChanged(halfTyped bool) {
	if p.cancel != nil {
		p.cancel()
		p.cancel = nil
	}
	p.isStale = true
	p.due = p.now
	if halfTyped {
		p.due = p.now.Add(typingPause)
	}
}

// whenLoaded runs then once the draft's files have been read. The user waits until then.
func (p *preview) whenLoaded(then func()) {
	if !p.isStale && p.cancel == nil {
		then()
		return
	}
	p.tasks.busy = true
	p.due = p.now
	p.waiting = then
}

func (p *preview) update(now time.Time) {
	p.now = now
	if p.isStale && !now.Before(p.due) {
		p.beginLoading()
	}
}

func (p *preview) beginLoading() {
	o, _ := p.form.draft.Options() // a copy for the background
	if !o.Seed.Chosen {
		o.Seed.Value = p.seed
	}
	ctx, cancel := context.WithCancel(p.tasks.ctx)
	p.isStale = false
	p.cancel = cancel
	position := p.playing.resumeAt()
	p.tasks.start(func() func() {
		loaded, problems := p.load(ctx, o)
		loaded.Player.Advance(time.Duration(float64(position) / o.Speed))
		next := playback{Preview: loaded, speed: o.Speed, position: position}
		return func() {
			if superseded := ctx.Err() != nil; superseded {
				next.close()
			} else {
				p.endLoading(next, problems)
			}
		}
	})
}

func (p *preview) endLoading(next playback, problems []error) {
	p.cancel()
	p.cancel = nil
	p.playing.close()
	p.playing = next
	p.form.problems = append(p.form.problems, p.form.draft.Problems(problems)...)
	if then := p.waiting; then != nil {
		p.tasks.busy = false
		p.waiting = nil
		then()
	}
}

func (p *preview) draw(frame raycast.Frame, afresh bool) (damage image.Rectangle) {
	return p.playing.draw(frame, afresh, p.now)
}

func (p *preview) close() { p.playing.close() }

// A playback is one show in the preview. The zero playback has none.
type playback struct {
	load.Preview
	view     *show.View
	speed    float64
	position time.Duration // in the show's own time
	drawn    time.Time
}

// resumeAt is where the next show takes up the same maze, unless that would be long in catching up.
func (p *playback) resumeAt() time.Duration {
	const longest = 3 * time.Minute
	if p.position > longest {
		return 0
	}
	return p.position
}

func (p *playback) draw(frame raycast.Frame, afresh bool, now time.Time) (damage image.Rectangle) {
	const longestStep = 100 * time.Millisecond
	if p.Player == nil {
		return image.Rectangle{}
	}
	if p.view == nil {
		p.view = p.Player.NewView(show.Viewport{}, time.Now)
		p.drawn = now
	}
	step := min(now.Sub(p.drawn), longestStep)
	p.drawn = now
	p.Player.Advance(step)
	p.position += time.Duration(float64(step) * p.speed)

	age := 1
	if afresh {
		age = 0
	}
	p.view.Load(frame.Bounds().Size(), p.Scale)
	return p.view.Draw(frame, age, p.Scale)
}

func (p *playback) close() {
	if p.view != nil {
		p.view.Close()
	}
	if p.Player != nil {
		p.Player.Close()
	}
}
