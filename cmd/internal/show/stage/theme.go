package stage

import (
	"context"
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"raymaze/assets"
	"raymaze/raycast"
	"raymaze/raycast/noise"
)

const (
	// With a new theme for each maze, the picture fades to black as the walls sink from the one to the other.
	fadesFrom, blackFrom = 0.35, 0.95
	// lateFade is the least time that a theme takes to fade in, however late it comes.
	lateFade = 300 * time.Millisecond
)

// A theme says which art is on show, and which should be.
type theme struct {
	art    *assets.Art // nil between two random themes, so that only one is ever in memory
	name   string      // of that art
	wanted string

	loading     chan loadedTheme // nil unless one is on its way
	justCleared bool             // the renderers have yet to let go of the last art
	fadeEnds    time.Duration    // in this round, for art that took the place of a black picture
}

type loadedTheme struct {
	name string
	art  *assets.Art
}

func (t *theme) isAsWanted() bool { return t.art != nil && t.name == t.wanted }

// startLoading starts on the art that is wanted, unless it is there or another is on its way.
func (t *theme) startLoading(library *assets.Library) {
	if t.loading != nil || t.isAsWanted() {
		return
	}
	name := t.wanted
	done := make(chan loadedTheme, 1)
	t.loading = done
	go func() { done <- loadedTheme{name: name, art: library.Art(name)} }()
}

// pickRandomTheme chooses the one to follow this round's. It is never the same again.
func (s *Stage) pickRandomTheme() {
	random := rand.New(rand.NewPCG(^s.config.Seed, uint64(s.round)))
	step := 1 + random.IntN(len(assets.Themes)-1)
	current := slices.Index(assets.Themes, s.theme.wanted)
	s.theme.wanted = assets.Themes[(current+step)%len(assets.Themes)]
	if s.theme.art != nil {
		s.clearTheme()
	}
}

// pollTheme starts on the theme that is wanted, and puts it on if it has come.
func (s *Stage) pollTheme() {
	if s.theme.justCleared { // one black frame comes first
		s.theme.justCleared = false
		return
	}
	select {
	case loaded := <-s.theme.loading:
		if s.theme.art == nil {
			s.theme.fadeEnds = s.moment.Time + lateFade
		}
		s.theme.loading = nil
		s.setTheme(loaded.name, loaded.art)
	default:
		s.theme.startLoading(s.config.Themes)
	}
}

// awaitTheme puts on the theme that is wanted, unless ctx ends first.
func (s *Stage) awaitTheme(ctx context.Context) error {
	s.theme.justCleared = false
	for !s.theme.isAsWanted() {
		s.theme.startLoading(s.config.Themes)
		select {
		case loaded := <-s.theme.loading:
			s.theme.loading = nil
			s.setTheme(loaded.name, loaded.art)
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

// setTheme gives the scene all that a theme's art decides.
func (s *Stage) setTheme(name string, art *assets.Art) {
	s.theme.name, s.theme.art = name, art
	s.fractals = nil
	s.scene = raycast.Scene{
		Wall:     s.surface(art.Walls[0], s.config.WallRepeat),
		Floor:    s.surface(art.Floor, s.config.FloorRepeat),
		Ceiling:  s.surface(art.Ceiling, s.config.CeilingRepeat),
		Sky:      art.Sky,
		Softness: art.Softness,
		Lighting: art.Lighting,
		Panel:    s.panel,
		Lamps:    s.lamp,
	}
	for _, wall := range art.Walls[1:] {
		s.scene.OtherWalls = append(s.scene.OtherWalls, s.surface(wall, s.config.WallRepeat))
	}
	s.scene.Relight() // the panels may have changed since this art was last on show
	s.version++
}

// clearTheme leaves a scene that is black, and holds on to no texture.
func (s *Stage) clearTheme() {
	s.theme.art = nil
	s.theme.justCleared = true
	s.fractals = nil
	black := raycast.Surface{Texture: raycast.NewTile(image.NewGray(image.Rect(0, 0, 1, 1)))}
	s.scene = raycast.Scene{Wall: black, Floor: black, Ceiling: black, Sunk: 1}
	s.version++
}

// dimmed is how far the picture has faded between two themes.
func (s *Stage) dimmed() float64 {
	isOpening := s.round == 0 && s.moment.Rising
	if !s.config.RandomThemes || isOpening {
		return 0
	}
	byWalls := (s.moment.Sunk - fadesFrom) / (blackFrom - fadesFrom)
	byLateness := float64(s.theme.fadeEnds-s.moment.Time) / float64(lateFade)
	return noise.Smoothstep(0, 1, max(byWalls, byLateness))
}

func (s *Stage) filter() raycast.Filter {
	if s.config.ThemeFilter && s.theme.art != nil {
		return s.theme.art.Filter
	}
	return s.config.Render.Filter
}
