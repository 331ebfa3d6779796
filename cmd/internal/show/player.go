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
	held     uint          // a bit for each steering command whose key is down
	captions captions

	scale    int
	rescaled bool
	small    raycast.Frame // what the show draws into at scales above 1
	cost     Cost
	kernel   raycast.Kernel
}

// NewPlayer takes charge of s.
func NewPlayer(s Show, o *options.Options) *Player {
	p := &Player{show: s, speed: o.Speed, scale: max(o.Scale, 1), kernel: o.Render.Kernel, captions: captions{showRate: o.ShowFPS, keys: keysOf(o.Flat)}}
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
	if p.steering > 0 && p.held == 0 {
		p.steering -= d
		if p.steering <= 0 {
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
		p.steering, p.held = patience, p.held|1<<c
		p.show.Do(c)
	case Forward | Released, Backward | Released, TurnLeft | Released, TurnRight | Released:
		p.held &^= 1 << (c &^ Released)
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
	p.cost.Wall = time.Since(start)
	if threaded, ok := p.show.(Threaded); ok {
		p.cost.CPU = time.Duration(float64(p.cost.Wall) * threaded.Cores())
	}
	if p.scale > 1 {
		changed = raycast.Enlarge(frame, canvas, changed, p.scale, p.kernel)
	}
	p.captions.draw(frame, changed)
	return changed
}

// shrink returns the pixels of a picture at 1/scale that cover r.
func shrink(r image.Rectangle, scale int) image.Rectangle {
	return image.Rectangle{Min: r.Min.Div(scale), Max: r.Max.Add(image.Pt(scale-1, scale-1)).Div(scale)}
}

// Cost is what the show took over the last frame.
func (p *Player) Cost() Cost { return p.cost }
