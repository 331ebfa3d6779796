package raycast_test

import (
	"fmt"
	"image"
	"slices"
	"testing"

	"raymaze/maze"
	"raymaze/raycast"
)

// panicOf returns what f panics with, as text.
func panicOf(f func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	f()
	return ""
}

func TestAnIncompleteSceneIsRefusedWithWhatItLacks(t *testing.T) {
	for _, c := range []struct {
		lacks string
		spoil func(*raycast.Scene)
	}{
		{"Maze", func(s *raycast.Scene) { s.Maze = nil }},
		{"Maze", func(s *raycast.Scene) { s.Maze = new(maze.Maze) }},
		{"Wall.Texture", func(s *raycast.Scene) { s.Wall.Texture = nil }},
		{"Floor.Texture", func(s *raycast.Scene) { s.Floor.Texture = new(raycast.Texture) }},
		{"Ceiling.Texture (or Sky.Texture)", func(s *raycast.Scene) { s.Ceiling.Texture = nil }},
		{"Sky.Texture", func(s *raycast.Scene) { s.Sky.Texture = new(raycast.Texture) }},
		{"OtherWalls[1].Texture", func(s *raycast.Scene) { s.OtherWalls = []raycast.Surface{s.Wall, {}} }},
		{"Sprites[0].Texture", func(s *raycast.Scene) { s.Sprites = make([]raycast.Sprite, 1) }},
		{"Solids[0].Shape", func(s *raycast.Scene) { s.Solids = make([]raycast.Solid, 1) }},
	} {
		scene := newScene(maze.New(2, 2, 0))
		c.spoil(scene)
		got := panicOf(func() { picture(8, 8, scene, raycast.Camera{X: 0.5, Y: 0.5}) })
		if want := "raycast: the Scene needs " + c.lacks; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := panicOf(func() { picture(8, 8, nil, raycast.Camera{}) }); got != "raycast: the Scene is nil" {
		t.Errorf("with no scene, got %q", got)
	}
}

func TestASkyNeedsNoCeiling(t *testing.T) {
	scene := &raycast.Scene{Maze: maze.New(3, 1, 0), Wall: plain(10), Floor: plain(20), Sky: raycast.Surface{Texture: sky}}
	if top := picture(40, 30, scene, raycast.Camera{X: 0.5, Y: 0.5}).Row(0)[20]; blue(top) != int(images[sky].Pix[2]) {
		t.Errorf("the top of the picture is %06x", top)
	}
}

func TestAPanelWithNoTextureIsBareWall(t *testing.T) {
	scene := uniformScene(maze.New(1, 1, 0), plain(99))
	scene.Panel = func(maze.Cell, maze.Direction) raycast.Panel { return raycast.Panel{Width: 1, Height: 0.5} }
	requireBlueWithin(t, picture(40, 30, scene, raycast.Camera{X: 0.5, Y: 0.5}), 99, 99)
}

func TestAnEmptyImageIsRefused(t *testing.T) {
	got := panicOf(func() { raycast.NewTile(image.NewGray(image.Rect(0, 0, 5, 0))) })
	if want := "raycast: a texture needs an image of at least one pixel"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOtherWallsAreScatteredByTheSeed(t *testing.T) {
	const cells = 24
	pattern := func(seed uint64) (greys []int) {
		scene := uniformScene(maze.New(cells, 1, 0), plain(10))
		scene.OtherWalls, scene.Seed = []raycast.Surface{plain(20), plain(30)}, seed
		for x := range cells {
			frame := picture(8, 8, scene, facingWall(maze.Cell{X: x}, maze.South))
			greys = append(greys, blue(frame.Row(4)[4]))
		}
		return greys
	}
	first := pattern(1)
	kinds := slices.Compact(slices.Sorted(slices.Values(first)))
	if !slices.Equal(first, pattern(1)) || slices.Equal(first, pattern(2)) || len(kinds) != 3 {
		t.Errorf("the walls are %v", first)
	}
}

func TestSoftnessTakesCoarserLevels(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 64, 48))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % 2 * 200)
	}
	scene := uniformScene(maze.New(1, 1, 0), raycast.Surface{Texture: raycast.NewTile(stripes)})
	contrast := func(softness float64) int {
		scene.Softness = softness
		row := picture(53, 40, scene, raycast.Camera{X: 0.5, Y: 0.5}).Row(20) // 1.2 texels to a pixel
		return blue(slices.Max(row)) - blue(slices.Min(row))
	}
	if sharp, soft := contrast(0), contrast(1); sharp < 100 || soft > 2 {
		t.Errorf("the stripes' contrast is %d, and %d when soft", sharp, soft)
	}
}

func TestWhatIsThinnerThanAPixelShowsByTheShareThatItCovers(t *testing.T) {
	const pixelsToACell = 40 // at the wall ahead
	scene := uniformScene(maze.New(1, 1, 0), plain(0))
	scene.Panel = func(maze.Cell, maze.Direction) raycast.Panel {
		return raycast.Panel{Texture: mural, Width: 1, Height: 0.5 / pixelsToACell}
	}
	for _, height := range []int{30, 31} { // so that it lies across two rows, and inside one
		viewport := raycast.FullViewport(1, height)
		viewport.Focal = pixelsToACell / 2
		sum := 0
		for _, pixel := range through(viewport, 1, height, scene, raycast.Camera{X: 0.5, Y: 0.5}).Pix {
			sum += blue(pixel)
		}
		if want := int(images[mural].Pix[2]) / 2; apart(sum, want) > 3 {
			t.Errorf("in %d rows it adds up to %d, want %d", height, sum, want)
		}
	}
}

func TestASwatchShowsEitherTileOfAPair(t *testing.T) {
	pair, _ := raycast.Pair(plain(10).Texture, plain(20).Texture)
	requireBlueWithin(t, pair.Swatch(3, 2, false), 10, 10)
	requireBlueWithin(t, pair.Swatch(3, 2, true), 20, 20)
	requireBlueWithin(t, plain(30).Texture.Swatch(3, 2, true), 30, 30)
}
