package tour

import (
	"image"
	"math/rand/v2"
	"slices"
	"time"

	"raymaze/assets"
	"raymaze/raycast"
)

const (
	// With a new theme for each maze, the picture fades to black as the walls sink from the one to the other.
	fadesFrom, blackFrom = 0.35, 0.95
	// lateFade is the least time that a theme takes to fade in, however late it comes.
	lateFade = 300 * time.Millisecond
)

// A themeState says which theme is on show, and which should be.
type themeState struct {
	art     *assets.Art // nil between two mazes, so that only one is ever in memory
	wanted  string
	round   int              // that it was picked for
	loading chan *assets.Art // nil unless one is on its way
	since   time.Duration    // how long ago it took the place of a black picture
}

// pickTheme moves on to a random one for each round that has begun. It is never the last one again.
func (t *Tour) pickTheme() {
	for th := &t.theme; t.config.RandomThemes && th.round < t.story.round; th.round++ {
		step := 1 + rand.New(rand.NewPCG(^t.config.Seed, uint64(th.round))).IntN(len(assets.Themes)-1)
		th.wanted, th.art = assets.Themes[(slices.Index(assets.Themes, th.wanted)+step)%len(assets.Themes)], nil
	}
}

// followTheme starts on the theme that is wanted, and puts it on when it has come. Only a frame needs that.
func (t *Tour) followTheme() {
	th := &t.theme
	if th.art == nil && t.scene.Panel != nil {
		t.undress()
		if !t.config.WaitForFiles { // a black frame first, so that the renderer lets go of the old one too
			return
		}
	}
	if th.loading == nil && (th.art == nil || th.art.Theme != th.wanted) {
		th.loading = make(chan *assets.Art, 1)
		go func(wanted string, done chan<- *assets.Art) { done <- t.config.Themes.Art(wanted) }(th.wanted, th.loading)
	}
	if th.loading == nil || (!t.config.WaitForFiles && len(th.loading) == 0) {
		return
	}
	art := <-th.loading
	if th.loading = nil; th.art == nil && !t.config.WaitForFiles {
		th.since = 0
	}
	t.dress(art)
	t.version++
}

// dress gives the scene all that a theme's art decides.
func (t *Tour) dress(art *assets.Art) {
	t.theme.art, t.fractals, t.litFor = art, nil, -1
	t.scene = raycast.Scene{
		Wall: t.surface(art.Walls[0], t.config.WallRepeat), Floor: t.surface(art.Floor, t.config.FloorRepeat),
		Ceiling: t.surface(art.Ceiling, t.config.CeilingRepeat), Sky: art.Sky, Softness: art.Softness, Panel: t.panel, Lamps: t.lamp,
	}
	for _, wall := range art.Walls[1:] {
		t.scene.OtherWalls = append(t.scene.OtherWalls, t.surface(wall, t.config.WallRepeat))
	}
}

// undress leaves a scene that is black, and holds on to no texture.
func (t *Tour) undress() {
	blank := raycast.Surface{Texture: raycast.NewTile(image.NewGray(image.Rect(0, 0, 1, 1)))}
	t.scene, t.fractals = raycast.Scene{Maze: t.story.maze, Wall: blank, Floor: blank, Ceiling: blank, Sunk: 1}, nil
}

// dimmed is how far the picture has faded between two themes.
func (t *Tour) dimmed() float64 {
	if s := t.story; !t.config.RandomThemes || (s.round == 0 && s.phase == rising) {
		return 0
	}
	sinking := min(max((t.story.sunk()-fadesFrom)/(blackFrom-fadesFrom), 0), 1)
	return smoothstep(max(sinking, 1-float64(t.theme.since)/float64(lateFade)))
}

func (t *Tour) filter() raycast.Filter {
	if t.config.ThemeFilter && t.theme.art != nil {
		return t.theme.art.Filter
	}
	return t.config.Render.Filter
}
