package tour

import (
	"image"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/maze"
	"raymaze/raycast"
)

func brightness(frame raycast.Frame) (mean int) {
	for _, pixel := range frame.Pix {
		mean += int(pixel >> 8 & 0xff)
	}
	return mean / len(frame.Pix)
}

func TestTGoesRoundTheThemesWithoutMovingTheCamera(t *testing.T) {
	tour := newTour(t, Config{Seed: 1, Counts: AutoCounts, WaitForFiles: true, ThemeFilter: true}, assets.Choice{})
	frames := []raycast.Frame{tour.after(4 * time.Second)}
	for _, name := range slices.Concat(assets.Themes[1:], assets.Themes[:1]) {
		tour.Do(show.NextTheme)
		frame := tour.after(0)
		direct := newTour(t, Config{Seed: 1, Counts: AutoCounts, ThemeFilter: true}, assets.Choice{Theme: name}).after(4 * time.Second)
		if !slices.Equal(frame.Image().Pix, direct.Image().Pix) || slices.Equal(frame.Pix, frames[len(frames)-1].Pix) {
			t.Errorf("T does not lead to %s", name)
		}
		frames = append(frames, frame)
	}
}

func TestRandomFadesToAnotherThemeForEachMaze(t *testing.T) {
	c := Config{Seed: 2, Grid: image.Pt(2, 2), WaitForFiles: true, RandomThemes: true}
	tour, themes, last := newTour(t, c, assets.Choice{}), []string{"classic"}, 0
	var elapsed time.Duration
	for ; tour.story.round < 4 || tour.story.phase == rising; elapsed += time.Second / 10 {
		round := tour.story.round
		now := brightness(tour.after(time.Second / 10))
		if tour.story.round != round {
			if themes = append(themes, tour.theme.art.Theme); max(last, now) > 25 {
				t.Errorf("the theme changes between frames as bright as %d and %d", last, now)
			}
		}
		last = now
	}
	if len(slices.Compact(slices.Clone(themes))) != 5 || last < 10 {
		t.Errorf("the themes are %v, and the last is as bright as %d", themes, last)
	}
	if !slices.Equal(newTour(t, c, assets.Choice{}).after(elapsed).Image().Pix, tour.after(0).Image().Pix) {
		t.Error("a jump gives another picture")
	}
}

func TestNoFrameWaitsForATheme(t *testing.T) {
	tour := newTour(t, Config{Seed: 2, Grid: image.Pt(2, 2), RandomThemes: true}, assets.Choice{})
	for tour.story.round == 0 || tour.story.phase == rising {
		tour.Advance(time.Second / 10)
	}
	if frame := tour.after(0); tour.theme.art != nil || brightness(frame) != 0 {
		t.Fatal("the first frame is not black")
	}
	for tour.after(time.Millisecond); tour.Damage(image.Pt(320, 180)).Empty(); {
		time.Sleep(time.Millisecond)
	}
	if tour.after(0); brightness(tour.after(lateFade)) < 10 {
		t.Error("it does not fade in")
	}
}

func TestEveryPictureInTheGalleryHasASpotlight(t *testing.T) {
	tour := newTour(t, defaults, assets.Choice{Theme: "gallery"})
	tour.after(time.Second)
	m, pictures := tour.story.maze, 0
	for i := range 4 * m.Area() {
		cell, side := m.CellAt(i/4), maze.Directions[i%4]
		if m.Wall(cell, side) {
			_, lit := tour.lamp(cell, side)
			if hung := tour.panel(cell, side).Texture != nil; hung != lit {
				t.Fatalf("on the %v of %v, picture %v and lamp %v", side, cell, hung, lit)
			} else if hung {
				pictures++
			}
		}
	}
	if pictures < m.Area()/3 {
		t.Errorf("there are only %d", pictures)
	}
}
