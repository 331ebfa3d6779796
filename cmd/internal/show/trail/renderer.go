package trail

import (
	"context"
	"image"
	"time"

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
		fading := max(t.elapsed-holdTime, 0)
		m.brightness = 1 - float64(fading)/float64(fadeTime)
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
	cells := now.head.Union(r.drawn.head).Inset(-reach)
	return r.geometry(size).pixels(cells).Intersect(all)
}

func (r *renderer) Draw(frame raycast.Frame, region image.Rectangle) image.Rectangle {
	size := frame.Bounds().Size()
	r.trail.size = r.viewport.Picture(size).Size()
	r.drawn = r.trail.moment()
	p := painter{geometry: r.geometry(size), moment: r.drawn, frame: frame, clip: region, colour: r.trail.config.Colour}
	p.paint()
	return region
}

func (r *renderer) geometry(size image.Point) geometry {
	picture := r.viewport.Picture(size)
	g := newGeometry(r.trail.search.maze, picture.Size())
	g.origin = g.origin.Add(picture.Min)
	return g
}

func (r *renderer) Quiet() time.Duration {
	if !r.trail.ended {
		return 0
	}
	return max(holdTime-r.trail.elapsed, 0)
}

func (*renderer) Poll(image.Point) {}

func (*renderer) Await(context.Context, image.Point) error { return nil }

func (*renderer) SetTolerance(float64) {}

func (*renderer) Smooth() bool { return false }

func (*renderer) LimitThreads(int) {}

func (*renderer) Parallelism() float64 { return 1 }

func (*renderer) Close() {}
