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
	"raymaze/cmd/internal/show/stage"
	"raymaze/raycast"
)

// A Config says what a tour is like.
type Config struct {
	Stage stage.Config // takes the place of all the other fields but Turns

	Seed   uint64
	Grid   image.Point // cells across and down; zero for 12x12
	Counts Counts      // they must pass their checks
	Turns  agent.Turns

	Map, Light bool

	Art                                    *assets.Art     // at first
	Themes                                 *assets.Library // of the rest
	RandomThemes                           bool            // another for each maze
	WallRepeat, FloorRepeat, CeilingRepeat int

	Album  *album.Album  // nil for no photos
	Linger time.Duration // before each photo; with 0 the camera walks past

	WaitForFiles bool // draw no frame until its photos and its theme are decoded

	Render      raycast.Options
	ThemeFilter bool // use the theme's filter, not that of Render
}

// A Tour is a show.Show.
type Tour struct {
	config         Config
	story          *story
	photos         *photos // nil for none
	fractals       []fractal
	theme          themeState
	showMap, light bool
	clock          time.Duration
	version        uint64 // counts the changes of state, from 1

	// All the renderers share these.
	scene        raycast.Scene
	markers      []overlay.Marker
	sceneVersion uint64
	litFor       int // the count of panels that the scene's Lighting was made for
}

// New returns a tour at the start of its first round.
func New(c Config) *Tour {
	if s := c.Stage; s.Art != nil {
		c = Config{
			Seed: s.Seed, Grid: s.Grid, Counts: s.Counts, Turns: c.Turns, Map: s.Map, Light: s.DepthCue,
			Art: s.Art, Themes: s.Themes, RandomThemes: s.RandomThemes,
			WallRepeat: s.WallRepeat, FloorRepeat: s.FloorRepeat, CeilingRepeat: s.CeilingRepeat,
			Album: s.Album, Linger: s.Linger, WaitForFiles: c.WaitForFiles, Render: s.Render, ThemeFilter: s.ThemeFilter,
		}
	}
	art := c.Art
	c.Art = nil // it must not outlast its use
	t := &Tour{config: c, theme: themeState{wanted: art.Theme, since: lateFade}, showMap: c.Map, light: c.Light, version: 1}
	if c.plan().photos {
		t.photos = newPhotos(c)
		t.story = newStory(c, t.photos)
	} else {
		t.story = newStory(c, nil)
	}
	t.dress(art)
	return t
}

// Advance implements show.Show.
func (t *Tour) Advance(d time.Duration) {
	t.story.advance(d)
	t.pickTheme()
	t.clock, t.theme.since = (t.clock+d)%(1000*time.Hour), min(t.theme.since+d, lateFade)
	for i := range t.fractals {
		t.fractals[i].advance(d)
	}
	if d > 0 {
		t.version++
	}
}

// Keys implements show.Show.
func (*Tour) Keys() string {
	return "Arrows, WASD\tWalk the maze yourself\nM, Tab\tOverhead map\nSpace\tLight\nT\tNext theme\n"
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
		t.light = !t.light
	case show.NextTheme:
		t.theme.wanted = t.config.Themes.After(t.theme.wanted)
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
