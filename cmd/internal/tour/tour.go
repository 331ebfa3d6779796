// Package tour is the 3D show. In each round the walls rise, the camera walks
// from the Start sign to the smiley, rolling over at each solid on the way, and
// the walls sink. Units and axes are those of package raycast.
package tour

import (
	"image"
	"time"

	"raymaze/agent"
	"raymaze/assets"
	"raymaze/cmd/internal/options"
	"raymaze/cmd/internal/overlay"
	"raymaze/cmd/internal/show"
	"raymaze/raycast"
)

// A Tour is a show.Show.
type Tour struct {
	story    *story
	art      *assets.Art
	photos   photos
	fractals []fractal
	renderer *raycast.Renderer

	scene   raycast.Scene
	markers []overlay.Marker
	showMap bool
	drawn   bool // nothing has changed since the last frame
}

// New returns a tour at the start of its first round. The gallery may be nil.
func New(o *options.Options, seed uint64, art *assets.Art, gallery *assets.Gallery) *Tour {
	t := &Tour{story: newStory(o, seed), art: art, renderer: raycast.NewRenderer(o.Render), showMap: o.Map}
	if t.story.counts.Panels > 0 {
		t.photos = photos{gallery: gallery, count: t.story.counts.Panels, wait: o.Job == options.Screenshot || o.Job == options.Record}
	}
	t.scene = raycast.Scene{
		Wall: t.surface(art.Wall, o.WallRepeat), Floor: t.surface(art.Floor, o.FloorRepeat), Ceiling: t.surface(art.Ceiling, o.CeilingRepeat),
		Panel: t.panel, Light: o.Light,
	}
	return t
}

// Advance implements show.Show.
func (t *Tour) Advance(d time.Duration) {
	t.story.advance(d)
	for i := range t.fractals {
		t.fractals[i].advance(d)
	}
	t.drawn = t.drawn && d == 0
}

// Draw implements show.Show.
func (t *Tour) Draw(frame raycast.Frame, stale image.Rectangle) image.Rectangle {
	if t.drawn && stale.Empty() {
		return image.Rectangle{}
	}
	t.drawn = true
	t.photos.hang(t.story.round)
	for i := range t.fractals {
		t.fractals[i].paint()
	}
	pose := t.story.pose()
	t.stage(pose)
	t.renderer.Render(frame, &t.scene, raycast.Camera{X: pose.X, Y: pose.Y, Heading: pose.Heading, Roll: t.story.roll()})
	if t.showMap {
		overlay.DrawMap(frame, t.story.maze, pose, t.markers)
	}
	return frame.Bounds()
}

// Cores implements show.Threaded.
func (t *Tour) Cores() float64 { return t.renderer.Parallelism() }

// Do implements show.Show.
func (t *Tour) Do(c show.Command) {
	t.drawn = false
	switch walker := &t.story.walker; c {
	case show.NewMaze:
		t.story.abandoned = true
	case show.ToggleMap:
		t.showMap = !t.showMap
	case show.ToggleLight:
		t.scene.Light = !t.scene.Light
	case show.Forward:
		walker.Press(agent.Forward)
	case show.Backward:
		walker.Press(agent.Backward)
	case show.TurnLeft, show.TurnRight: // as seen on the screen
		if (c == show.TurnLeft) != t.story.upsideDown {
			walker.Press(agent.TurnLeft)
		} else {
			walker.Press(agent.TurnRight)
		}
	case show.Forward | show.Released:
		walker.Release(agent.Forward)
	case show.Backward | show.Released:
		walker.Release(agent.Backward)
	case show.TurnLeft | show.Released, show.TurnRight | show.Released: // the view may have rolled over since the press
		walker.Release(agent.TurnLeft)
		walker.Release(agent.TurnRight)
	case show.Resume:
		walker.Resume()
	}
}

// Close implements show.Show.
func (t *Tour) Close() {
	t.renderer.Close()
	t.photos.drop()
}
