package show

import (
	"image"
	"time"

	"raymaze/cmd/internal/show/overlay"
	"raymaze/raycast"
)

// MaxScale is the most that a picture is ever enlarged.
const MaxScale = 8

// Unseen is the tolerance up to which the detail that is left out in motion cannot be seen.
const Unseen = 1

// A Clock tells the time. Tests hand in one of their own.
type Clock func() time.Time

// A Cost is the time that a renderer took: the part of a frame's work that scaling reduces.
type Cost struct{ Wall, CPU time.Duration }

// A View keeps one series of buffers up to date with a player.
type View struct {
	player   *Player
	renderer Renderer
	clock    Clock

	size   image.Point
	scale  int
	small  raycast.Frame      // what the renderer draws into at scales above 1
	damage [3]image.Rectangle // of the latest frames, newest first

	restless  bool
	tolerance float64
	enlarger  *raycast.Enlarger

	meter rateMeter
	cost  Cost

	rateLabel, noticeLabel, helpLabel overlay.Label
}

// NewView returns a view of p. The clock times the frames; the show's own time may run at any rate.
func (p *Player) NewView(viewport Viewport, clock Clock) *View {
	return &View{player: p, renderer: p.show.NewRenderer(viewport), clock: clock, enlarger: raycast.NewEnlarger(p.config.Kernel)}
}

// Close frees the view. Its player carries on.
func (v *View) Close() { v.renderer.Close() }

// Cost is what the renderer took over the last frame.
func (v *View) Cost() Cost { return v.cost }

// Allow says how long the next frame may take, so that it wakes no more threads than the last one shows
// it to need. Until it is first called, frames are drawn as quickly as they can be.
func (v *View) Allow(d time.Duration) {
	const headroom = 3 // for a frame that costs more, as when a roll starts
	v.renderer.LimitThreads(1 + int(headroom*v.cost.CPU/d))
}

// SetTolerance lets later frames give up detail for speed. Above 0, they leave out what motion hides, and a
// smooth picture is enlarged smoothly. At 0, as at first, every column is cast, and each pixel becomes a block.
func (v *View) SetTolerance(tolerance float64) {
	v.tolerance = tolerance
	v.renderer.SetTolerance(tolerance)
}

// SetRestless has later frames drawn whole, even while the picture stands still.
func (v *View) SetRestless(restless bool) { v.restless = restless }

// Load takes in the files that have been read, and starts on those that a frame of that size and scale needs.
// It never waits. Call it before each Draw, even while the picture stands still.
func (v *View) Load(size image.Point, scale int) { v.renderer.Poll(reducedSize(size, scale)) }

// Draw renders the show at 1/scale, enlarges it into frame, and returns the damage.
// With no damage it leaves frame alone, and that does not count as a frame.
//
// Age is the buffer age: frame holds what was drawn that many frames ago, or with 0, anything.
func (v *View) Draw(frame raycast.Frame, age, scale int) image.Rectangle {
	all := frame.Bounds()
	if all.Size() != v.size || scale != v.scale {
		v.resize(all.Size(), scale)
		age = 0
	}
	showDamage := enlarged(v.renderer.Damage(reducedSize(v.size, scale)), scale)
	damage := v.updateLabels().Union(showDamage).Intersect(all)
	if age == 0 || v.restless {
		damage = all
	}
	v.cost = Cost{}
	if damage.Empty() {
		return damage
	}
	drawn := v.render(frame, damage.Union(v.missed(age)))
	v.rateLabel.Draw(frame, drawn)
	v.noticeLabel.Draw(frame, drawn)
	v.helpLabel.Draw(frame, drawn)
	copy(v.damage[1:], v.damage[:])
	v.damage[0] = damage
	return damage
}

// Quiet follows a Draw with no damage. It is how much of the viewer's time, up to
// limit, is sure to go by without any, unless there is a command or a file comes in.
func (v *View) Quiet(limit time.Duration) time.Duration {
	p := v.player
	if p.config.ShowFPS { // the meter counts the calls of Draw
		return 0
	}
	if p.notice != "" {
		limit = min(limit, p.noticeLeft)
	}
	if p.isStopped() {
		return limit
	}
	return min(limit, time.Duration(float64(v.renderer.Quiet())/p.config.Speed))
}

func (v *View) resize(size image.Point, scale int) {
	v.size, v.scale = size, scale
	v.small = raycast.Frame{}
	if scale > 1 {
		small := reducedSize(size, scale)
		v.small = raycast.NewFrame(small.X, small.Y)
	}
}

// updateLabels sets the captions, and returns their damage.
func (v *View) updateLabels() image.Rectangle {
	if v.player.config.ShowFPS {
		v.meter.count(v.clock())
	}
	rate := v.rateLabel.Set(v.meter.reading, overlay.TopRight, v.size)
	notice := v.noticeLabel.Set(v.player.notice, overlay.Bottom, v.size)
	help := v.helpLabel.Set(v.player.help(), overlay.Centre, v.size)
	return rate.Union(notice).Union(help)
}

// missed is the damage of the frames that went to other buffers since one of that age was drawn.
func (v *View) missed(age int) (region image.Rectangle) {
	if age > len(v.damage)+1 {
		return image.Rectangle{Max: v.size}
	}
	for _, damage := range v.damage[:max(age-1, 0)] {
		region = region.Union(damage)
	}
	return region
}

// render draws at least region of frame, and returns what it drew.
func (v *View) render(frame raycast.Frame, region image.Rectangle) image.Rectangle {
	target := frame
	if v.scale > 1 {
		target = v.small
	}
	start := v.clock()
	drawn := v.renderer.Draw(target, reduced(region, v.scale))
	wall := v.clock().Sub(start)
	v.cost = Cost{Wall: wall, CPU: time.Duration(float64(wall) * v.renderer.Parallelism())}
	switch {
	case v.scale == 1:
		return drawn
	case v.tolerance > 0 && v.renderer.Smooth():
		v.enlarger.Enlarge(frame, target, v.scale)
		return frame.Bounds()
	}
	return raycast.Enlarge(frame, target, drawn, v.scale, v.player.config.Kernel)
}

// reduced returns the pixels of a picture at 1/scale that cover r.
func reduced(r image.Rectangle, scale int) image.Rectangle {
	return image.Rectangle{Min: r.Min.Div(scale), Max: r.Max.Add(image.Pt(scale-1, scale-1)).Div(scale)}
}

func reducedSize(size image.Point, scale int) image.Point {
	return reduced(image.Rectangle{Max: size}, scale).Size()
}

func enlarged(r image.Rectangle, scale int) image.Rectangle {
	return image.Rectangle{Min: r.Min.Mul(scale), Max: r.Max.Mul(scale)}
}
