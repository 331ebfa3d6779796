// Package tour is the 3D show. In each round the walls rise, the camera walks
// from the Start sign to the smiley, rolling over at each solid on the way, and
// the walls sink. Units and axes are those of package raycast.
package tour

import (
	"image"
	"time"

	"raymaze/agent"
	"raymaze/assets"
	"raymaze/assets/album"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/raycast"
)

// A Config says what a tour is like.
type Config struct {
	Seed   uint64
	Grid   image.Point // cells across and down; zero for 12x12
	Counts Counts      // they must pass their checks
	Turns  agent.Turns

	Map, Light bool

	Art                                    *assets.Art
	WallRepeat, FloorRepeat, CeilingRepeat int

	Album         *album.Album  // nil for no photos
	Linger        time.Duration // before each photo; with 0 the camera walks past
	WaitForPhotos bool          // draw no frame until its photos are decoded

	Render raycast.Options
}

// A Tour is a show.Show.
type Tour struct {
	config   Config
	story    *story
	photos   *photos // nil for none
	fractals []fractal
	showMap  bool
	version  uint64 // counts the changes of state, from 1

	// All the renderers share these.
	scene        raycast.Scene
	markers      []overlay.Marker
	sceneVersion uint64
}

// New returns a tour at the start of its first round.
func New(c Config) *Tour {
	t := &Tour{config: c, showMap: c.Map, version: 1}
	if c.plan().photos {
		t.photos = newPhotos(c)
		t.story = newStory(c, t.photos)
	} else {
		t.story = newStory(c, nil)
	}
	t.scene = raycast.Scene{
		Wall: t.surface(c.Art.Wall, c.WallRepeat), Floor: t.surface(c.Art.Floor, c.FloorRepeat), Ceiling: t.surface(c.Art.Ceiling, c.CeilingRepeat),
		Panel: t.panel, Light: c.Light,
	}
	return t
}

// Advance implements show.Show.
func (t *Tour) Advance(d time.Duration) {
	t.story.advance(d)
	for i := range t.fractals {
		t.fractals[i].advance(d)
	}
	if d > 0 {
		t.version++
	}
}

// Keys implements show.Show.
func (*Tour) Keys() string {
	return "Arrows, WASD\tWalk the maze yourself\nM, Tab\tOverhead map\nSpace\tLight\n"
}

// Do implements show.Show.
func (t *Tour) Do(c show.Command) {
	t.version++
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
	if t.photos != nil {
		t.photos.gallery.Close()
	}
}
