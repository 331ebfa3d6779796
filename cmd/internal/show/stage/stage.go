// Package stage is the world of the 3D show: each round's layout, the theme, the photos and the things in the maze.
// It moves no camera. A director, such as package tour, says where the camera is and what time it is, and the stage
// makes a scene of that. Units and axes are those of package raycast.
//
// Files are read in the background, and only a Renderer's Poll and Await start that or take in its results.
// Once a stage has been polled, a photo or a theme may be late. One that is only ever awaited has all on time.
package stage

import (
	"math/rand/v2"
	"time"

	"raymaze/agent"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/overlay"
	"raymaze/maze"
	"raymaze/raycast"
)

// Keys lists the keys whose commands Do carries out, as show.Show.Keys does.
const Keys = "M, Tab\tOverhead map\nSpace\tLight\nT\tNext theme\n"

// clockPeriod is when the stage's clock wraps round, so that it never overflows. A fractal's cycle divides it.
const clockPeriod = 1000 * time.Hour

// A Moment is what a director decides.
type Moment struct {
	Time time.Duration // since the round began; it never goes back

	Pose agent.Pose // of the camera
	Roll float64
	Cell maze.Cell // that the camera is in or near; things are shown, and photos loaded, round this

	Sunk   float64 // as in raycast.Scene
	Rising bool    // the walls are on their way up
	Shrunk float64 // how far a solid in Cell has shrunk, from 0 to 1

	// While the camera stands, a director may still what would otherwise never let the picture rest.
	Calm   float64       // how far the lamps have stopped flickering, from 0 to 1
	SkyLag time.Duration // how long the sky has stood still, since the show began
}

// A Stage is for one goroutine.
type Stage struct {
	config Config
	plan   plan
	theme  theme
	photos *photos // nil for none

	round      int
	roundBegan time.Duration // on the stage's clock
	layout     *Layout
	nextLayout chan *Layout
	rats       pack

	moment            Moment
	showMap, depthCue bool
	version           uint64 // counts the changes to the picture, from 1, but for those that time alone makes

	// All the renderers share these.
	scene        raycast.Scene
	markers      []overlay.Marker
	fractals     []fractal
	sceneVersion uint64
	sceneMoment  Moment
}

// New returns a stage that is set for round 0.
func New(c Config) *Stage {
	if c.Album == nil {
		return NewWithGallery(c, nil)
	}
	return NewWithGallery(c, c.Album.Gallery(c.Seed))
}

// NewWithGallery is like New, but takes the photos from gallery, which may be nil, in place of the album.
func NewWithGallery(c Config, gallery Gallery) *Stage {
	art := c.Art
	c.Art = nil // so that it can leave memory when the theme changes
	s := &Stage{config: c, plan: newPlan(c, gallery != nil), showMap: c.Map, depthCue: c.DepthCue, version: 1}
	if s.plan.photos {
		s.photos = newPhotos(gallery, c.Linger)
	}
	s.theme.wanted = art.Theme
	s.setTheme(art.Theme, art)
	s.prefetchLayout(0, maze.East)
	s.beginRound()
	return s
}

// Close stops the loading of photos.
func (s *Stage) Close() {
	if s.photos != nil {
		s.photos.gallery.Close()
	}
}

// Round counts the rounds, from 0.
func (s *Stage) Round() int { return s.round }

// Layout is that of this round.
func (s *Stage) Layout() *Layout { return s.layout }

// Set says what the next frames are to show.
func (s *Stage) Set(m Moment) {
	onlyLater := s.moment
	onlyLater.Time, onlyLater.SkyLag = m.Time, m.SkyLag
	if m != onlyLater {
		s.version++
	}
	s.moment = m
}

// NextRound ends a round that has lasted so long, and sets the stage for another.
func (s *Stage) NextRound(lasted time.Duration) {
	s.roundBegan = (s.roundBegan + lasted) % clockPeriod
	s.theme.fadeEnds = 0
	if s.config.RandomThemes {
		s.pickRandomTheme()
	}
	s.round++
	s.beginRound()
}

// Do carries out a command, if it is one that changes how the stage looks.
func (s *Stage) Do(c show.Command) {
	switch c {
	case show.ToggleMap:
		s.showMap = !s.showMap
	case show.ToggleLight:
		s.depthCue = !s.depthCue
	case show.NextTheme:
		s.theme.wanted = s.config.Themes.After(s.theme.wanted)
	default:
		return
	}
	s.version++
}

// FitToAlbum takes down the stops that there are no photos for, and brings the finish forward.
// A round begins with that done, unless the album has not been counted yet.
func (s *Stage) FitToAlbum() {
	if s.trimStops() {
		s.prefetchLayout(s.round+1, s.layout.Finish.Heading)
		s.scene.Relight() // lamps follow the panels
		s.version++
	}
}

func (s *Stage) beginRound() {
	s.layout = <-s.nextLayout
	if s.photos != nil {
		s.photos.newMaze(s.layout.panelCount)
	}
	s.trimStops()
	s.prefetchLayout(s.round+1, s.layout.Finish.Heading)
	s.rats = newPack(s.layout.rats, s.layout.Maze.Area())

	x, y := s.layout.Start.Cell.Centre()
	s.moment = Moment{Cell: s.layout.Start.Cell, Pose: agent.Pose{X: x, Y: y, Heading: s.layout.Start.Heading.Angle()}}
	s.version++
}

// prefetchLayout lays out a round in the background, as a large maze takes longer than a frame.
func (s *Stage) prefetchLayout(round int, heading maze.Direction) {
	random := rand.New(rand.NewPCG(s.config.Seed, uint64(round)))
	done := make(chan *Layout, 1)
	s.nextLayout = done
	go func() { done <- newLayout(s.plan, random, heading) }()
}

// trimStops leaves no more stops than there are photos, and reports whether it took any down.
func (s *Stage) trimStops() bool {
	// While the album is empty a round is kept short, so that the return of the photos is soon seen.
	const stopsWhileEmpty = 8
	if s.photos == nil {
		return false
	}
	count, known := s.photos.gallery.Count()
	if !known {
		return false
	}
	if count == 0 {
		count = stopsWhileEmpty
	}
	return s.layout.keepStops(count)
}

// clock is the time since the show began, for what runs on from one round into the next.
func (s *Stage) clock() time.Duration { return (s.roundBegan + s.moment.Time) % clockPeriod }

// roundSeed varies the walls and the fittings from round to round.
func (s *Stage) roundSeed() uint64 {
	const goldenRatio32 = 0x9e3779b9
	return s.config.Seed + uint64(s.round)*goldenRatio32
}
