package stage

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/raycast"
)

func brightness(frame raycast.Frame) int {
	sum := 0
	for _, pixel := range frame.Pix {
		sum += stagetest.Green(pixel)
	}
	return sum / len(frame.Pix)
}

func TestTheThemesFilterIsUsedUnlessAnotherIsChosen(t *testing.T) {
	draw := func(c Config) raycast.Frame { return newViewed(t, c, assets.Choice{Theme: "1995"}).draw() }
	own := draw(Config{ThemeFilter: true})
	nearest := draw(Config{Render: raycast.Options{Filter: raycast.Nearest}})
	smooth := draw(Config{Render: raycast.Options{Filter: raycast.Smooth}})
	if !samePicture(own, nearest) || samePicture(own, smooth) {
		t.Error("the theme 1995 is not drawn with the nearest texel just when the filter is left to it")
	}
}

func TestEachSurfaceRepeatsAsAsked(t *testing.T) {
	c := withArt(defaults, assets.Choice{})
	plain := New(c).Scene()
	c.WallRepeat, c.FloorRepeat = 2, 3
	c.CeilingRepeat = 5
	scene := New(c).Scene()
	got := []int{scene.Wall.Repeat, scene.Floor.Repeat, scene.Ceiling.Repeat}
	want := []int{2 * plain.Wall.Repeat, 3 * plain.Floor.Repeat, 5 * plain.Ceiling.Repeat}
	if !slices.Equal(got, want) || slices.Contains(got, 0) {
		t.Errorf("they repeat %v times, want %v", got, want)
	}
}

func TestTGoesRoundTheThemesWithoutMovingTheCamera(t *testing.T) {
	stagetest.SkipIfShort(t)
	c := Config{Seed: 1, Counts: AutoCounts, ThemeFilter: true}
	s := newViewed(t, c, assets.Choice{})
	last := s.draw()
	for _, name := range slices.Concat(assets.Themes[1:], []string{""}) {
		s.Do(show.NextTheme)
		got := s.awaitAndDraw()
		want := newViewed(t, c, assets.Choice{Theme: name}).draw()
		if !samePicture(got, want) || samePicture(got, last) {
			t.Errorf("T does not lead to %q", name)
		}
		last = got
	}
}

func TestRandomNeverPicksTheSameThemeTwiceRunning(t *testing.T) {
	s := newViewed(t, Config{Seed: 2, RandomThemes: true}, assets.Choice{})
	picked := map[string]bool{}
	for range 50 {
		before := s.theme.wanted
		s.NextRound(time.Second)
		if s.theme.wanted == before {
			t.Fatalf("round %d has %s again", s.Round(), before)
		}
		picked[s.theme.wanted] = true
	}
	if len(picked) != len(assets.Themes) {
		t.Errorf("it picks only %v", picked)
	}
}

func TestOnScreenALateThemeFadesInFromBlack(t *testing.T) {
	s := newViewed(t, Config{Seed: 2, RandomThemes: true}, assets.Choice{})
	s.NextRound(time.Second)
	s.wait(time.Minute)
	s.poll()
	if s.theme.loading != nil || brightness(s.draw()) != 0 {
		t.Fatal("there is no black frame, to let go of the last theme before the next is read")
	}
	s.pollUntil(s.isDamaged)
	if got := brightness(s.draw()); got != 0 {
		t.Errorf("it comes at once, with a brightness of %d", got)
	}
	s.wait(lateFade)
	if got := brightness(s.draw()); got < 10 {
		t.Errorf("after the fade, the brightness is only %d", got)
	}
	s.NextRound(time.Minute)
	if got := brightness(s.awaitAndDraw()); got < 10 {
		t.Errorf("the next round, which is not late, has a brightness of only %d", got)
	}
}

func TestDrawingStartsNoLoad(t *testing.T) {
	gallery := &stagetest.Gallery{Photos: 5, Aspect: 1.5}
	s := withGallery(t, gallery)
	s.Do(show.NextTheme)
	s.isDamaged()
	s.draw()
	if s.theme.loading != nil || gallery.Polls+gallery.Awaits != 0 {
		t.Errorf("a theme is loading, or the gallery was asked: %+v", gallery)
	}
}

func TestAWaitForAThemeCanBeInterrupted(t *testing.T) {
	s := newViewed(t, defaults, assets.Choice{})
	s.Do(show.NextTheme)
	s.theme.loading = make(chan loadedTheme) // it never comes
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := s.renderer.Await(ctx, frameSize, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func TestEveryPictureInTheGalleryHasASpotlight(t *testing.T) {
	s := newViewed(t, defaults, assets.Choice{Theme: "gallery"})
	scene := s.Scene()
	pictures := 0
	for _, face := range walls(scene.Maze) {
		_, isLit := scene.Lamps(face.Cell, face.Side)
		hasPicture := scene.Panel(face.Cell, face.Side).Texture != nil
		if hasPicture != isLit {
			t.Fatalf("on %+v, picture %v and lamp %v", face, hasPicture, isLit)
		}
		if hasPicture {
			pictures++
		}
	}
	if pictures < scene.Maze.Area()/3 {
		t.Errorf("there are only %d", pictures)
	}
}
