package show

import (
	"image"
	"time"

	"raymaze/cmd/internal/options"
	"raymaze/raycast"
)

// patience is how long after the last steering key the explorer resumes.
const patience = 4 * time.Second

// A Player runs a show at the viewer's speed and scale, with captions over it.
type Player struct {
	show     Show
	speed    float64
	paused   bool
	steering time.Duration // how much of patience is left
	captions captions

	scale    int
	rescaled bool
	small    raycast.Frame // what the show draws into at scales above 1
	drawing  time.Duration
}

// NewPlayer takes charge of s.
func NewPlayer(s Show, o *options.Options) *Player {
	p := &Player{show: s, speed: o.Speed, scale: max(o.Scale, 1), captions: captions{showRate: o.ShowFPS}}
	if o.Job == options.Benchmark {
		p.captions.stopwatch = time.Now()
	}
	return p
}

// Close closes the show.
func (p *Player) Close() { p.show.Close() }

// Advance lets d of the viewer's time go by.
func (p *Player) Advance(d time.Duration) {
	p.captions.advance(d)
	if p.steering > 0 {
		if p.steering -= d; p.steering <= 0 {
			p.show.Do(Resume)
		}
	}
	if !p.paused {
		p.play(d)
	}
}

func (p *Player) play(d time.Duration) { p.show.Advance(time.Duration(float64(d) * p.speed)) }

// Do carries out a command.
func (p *Player) Do(c Command) {
	const step = 1.25
	switch c {
	case Pause:
		p.paused = !p.paused
	case Faster:
		p.setSpeed(p.speed * step)
	case Slower:
		p.setSpeed(p.speed / step)
	case ToggleHelp:
		p.captions.showHelp = !p.captions.showHelp
	case Forward, Backward, TurnLeft, TurnRight:
		p.steering = patience
		p.show.Do(c)
	default:
		p.show.Do(c)
	}
}

func (p *Player) setSpeed(speed float64) {
	p.speed = min(max(speed, options.MinSpeed), options.MaxSpeed)
	p.captions.announceSpeed(p.speed)
}

// SetScale has the show drawn at 1/scale and enlarged.
func (p *Player) SetScale(scale int) {
	if scale != p.scale {
		p.scale, p.small, p.rescaled = scale, raycast.Frame{}, true
	}
}

// Draw brings frame up to date, and returns the part that it changed. Unless it
// is fresh, the frame must still hold what was last drawn.
func (p *Player) Draw(frame raycast.Frame, fresh bool) image.Rectangle {
	stale := p.captions.update(frame.Bounds().Size())
	if fresh || p.rescaled {
		stale, p.rescaled = frame.Bounds(), false
	}
	canvas := frame
	if p.scale > 1 {
		if size := shrink(frame.Bounds(), p.scale); p.small.Bounds() != size {
			p.small, stale = raycast.NewFrame(size.Dx(), size.Dy()), frame.Bounds()
		}
		canvas = p.small
	}
	start := time.Now()
	changed := p.show.Draw(canvas, shrink(stale, p.scale))
	p.drawing = time.Since(start)
	if p.scale > 1 {
		changed = enlarge(frame, canvas, changed, p.scale)
	}
	p.captions.draw(frame, changed)
	return changed
}

// Drawing is how long the show took over the last frame: the part of the work that scaling reduces.
func (p *Player) Drawing() time.Duration { return p.drawing }
