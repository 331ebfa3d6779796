package trail

import (
	"image"

	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// A renderer is a show.Renderer. Between two frames only the cells round the head change.
type renderer struct {
	trail    *Trail
	viewport show.Viewport
	drawn    moment
}

// A moment is enough of a trail's state to tell what has changed since.
type moment struct {
	search     *search
	moves      int
	head       image.Rectangle // the two cells that it is between
	progress   float64         // of its move
	brightness float64
}

// NewRenderer implements show.Show.
func (t *Trail) NewRenderer(v show.Viewport) show.Renderer { return &renderer{trail: t, viewport: v} }

func (t *Trail) moment() moment {
	m := moment{search: t.search, moves: t.search.moves, head: t.search.moving(), brightness: 1}
	if t.ended {
		m.brightness = 1 - float64(max(t.elapsed-holdTime, 0))/float64(fadeTime)
	} else {
		m.progress = float64(t.elapsed) / float64(t.stepTime)
	}
	return m
}

func (r *renderer) Damage(size image.Point) image.Rectangle {
	now, all := r.trail.moment(), image.Rectangle{Max: size}
	switch {
	case now == r.drawn:
		return image.Rectangle{}
	case now.search != r.drawn.search || now.brightness != r.drawn.brightness:
		return all
	}
	// A path of n moves keeps within n/2 cells of one of its ends, and the head's glow reaches one more.
	reach := (now.moves-r.drawn.moves)/2 + 1
	return r.plan(size).pixels(now.head.Union(r.drawn.head).Inset(-reach)).Intersect(all)
}

func (r *renderer) Draw(frame raycast.Frame, region image.Rectangle) image.Rectangle {
	t := r.trail
	t.size, r.drawn = r.viewport.Picture(frame.Bounds().Size()).Size(), t.moment()
	p := painter{plan: r.plan(frame.Bounds().Size()), moment: r.drawn, frame: frame, clip: region, colour: t.config.Colour}
	p.paint()
	return region
}

func (r *renderer) plan(size image.Point) plan {
	picture := r.viewport.Picture(size)
	p := newPlan(r.trail.search.maze, picture.Size())
	p.origin = p.origin.Add(picture.Min)
	return p
}

func (*renderer) LimitThreads(int) {}

func (*renderer) Parallelism() float64 { return 1 }

func (*renderer) Close() {}
