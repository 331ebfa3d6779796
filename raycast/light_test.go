package raycast_test

import (
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"raymaze/maze"
	"raymaze/raycast"
)

func plain(grey uint8) raycast.Surface {
	return raycast.Surface{Texture: raycast.NewTile(&image.Gray{Pix: []uint8{grey}, Stride: 1, Rect: image.Rect(0, 0, 1, 1)})}
}

// whiteScene shows nothing but its light. Only the lamps have any red.
func whiteScene(m *maze.Maze, lamps func(maze.Cell, maze.Direction) (float64, bool)) *raycast.Scene {
	return &raycast.Scene{Maze: m, Wall: plain(255), Floor: plain(255), Ceiling: plain(255), Lamps: lamps, Lighting: &raycast.Lighting{
		Ambient: raycast.RGB{0, 0.5, 0.5}, Corners: 0.7, Mottle: 0.4,
		Lamp: raycast.Lamp{Colour: raycast.RGB{3, 0, 0}, Offset: 0.1, Height: 0.5, Reach: 4},
	}}
}

func red(pixel uint32) int { return int(pixel >> 16 & 255) }

func TestNoLightComesThroughAWall(t *testing.T) {
	for seed := range uint64(6) {
		// In a 2x2 maze, the ends of the one corridor lie either side of its only inner wall.
		m := maze.New(2, 2, seed)
		for i := range 16 {
			cell, side := m.CellAt(i/4), maze.Directions[i%4]
			if !m.Wall(cell, side) || !m.Contains(cell.Next(side)) {
				continue
			}
			scene := whiteScene(m, func(c maze.Cell, s maze.Direction) (float64, bool) {
				return 0, c == cell.Next(side) && s == side.Back()
			})
			scene.Sunk = 1e-4 // so that the cell behind is lit too
			camera := raycast.Camera{Heading: side.Angle()}
			camera.X, camera.Y = cell.Centre()
			camera.X, camera.Y = camera.X-0.4*math.Cos(camera.Heading), camera.Y-0.4*math.Sin(camera.Heading)
			frame := render(raycast.Options{}, raycast.NewFrame(400, 900), scene, camera)
			for y := range frame.Height {
				if row := frame.Row(y)[80:320]; slices.ContainsFunc(row, func(pixel uint32) bool { return red(pixel) > 8 }) {
					t.Fatalf("row %d is lit, from behind the %v wall of %v", y, side, cell)
				}
			}
		}
	}
}

func TestLightHasNoSeamsOrBands(t *testing.T) {
	scene := whiteScene(maze.New(9, 1, 0), func(c maze.Cell, side maze.Direction) (float64, bool) { return 0, c.X%3 == 1 && side == maze.North })
	scene.Lighting.Fog, scene.Lighting.FogDistance = 0x203040, 6
	frame := render(raycast.Options{}, raycast.NewFrame(1920, 1080), scene, raycast.Camera{X: 0.3, Y: 0.5})
	for name, line := range map[string][2]image.Point{
		"the floor": {{960, 1079}, {0, -1}}, "the ceiling": {{960, 0}, {0, 1}}, "the left wall": {{420, 560}, {1, 0}}, "the right wall": {{1500, 560}, {-1, 0}},
	} {
		for i, at := 0, line[0]; i < 400; i, at = i+1, at.Add(line[1]) { // over two cell edges or more
			next := at.Add(line[1])
			if a, b := red(frame.Row(at.Y)[at.X]), red(frame.Row(next.Y)[next.X]); max(a-b, b-a) > 5 {
				t.Errorf("on %s, the light jumps from %d to %d at %v", name, a, b, at)
			}
		}
	}
}

func TestFlickerBrightensSomeLampsAsItDimsOthers(t *testing.T) {
	changes := map[bool]int{}
	for x := range 8 {
		scene := whiteScene(maze.New(8, 1, 0), func(c maze.Cell, side maze.Direction) (float64, bool) { return 0, c.X == x && side == maze.North })
		scene.Lighting.Lamp.Flicker, scene.Lighting.Lamp.Colour[0] = 0.3, 0.5
		at := func(flicker float64) int {
			scene.Flicker = flicker
			return red(render(raycast.Options{}, raycast.NewFrame(40, 30), scene, raycast.Camera{X: float64(x) + 0.5, Y: 0.5, Heading: -math.Pi / 2}).Row(15)[20])
		}
		if before, after := at(-1), at(1); max(before-after, after-before) > 10 {
			changes[after > before]++
		}
	}
	if changes[true] == 0 || changes[false] == 0 || changes[true]+changes[false] != 8 {
		t.Errorf("of 8 lamps, %d brighten and %d dim", changes[true], changes[false])
	}
}

func TestAFrameDoesNotDependOnWhatWasLitBeforeIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		scene, r, frame := newScene(maze.New(60, 3, random.Uint64())), raycast.NewRenderer(raycast.Options{}), raycast.NewFrame(96, 64)
		defer r.Close()
		illuminate(scene, random)
		var camera raycast.Camera
		for range 4 {
			if random.IntN(3) == 0 {
				scene.Maze = maze.New(60, 3, random.Uint64())
			}
			camera = raycast.Camera{X: float64(random.IntN(3)*24) + 3*random.Float64(), Y: 3 * random.Float64(), Heading: 7 * random.Float64()}
			scene.Sunk = float64(random.IntN(5)/3) * random.Float64()
			r.Render(frame, scene, camera)
		}
		differing := 0 // by rounding, a ray that grazes a wall may take a trace of a stale texel
		for i, fresh := range render(raycast.Options{}, raycast.NewFrame(96, 64), scene, camera).Pix {
			if fresh != frame.Pix[i] {
				differing++
			}
		}
		if differing > 12 {
			t.Fatalf("%d pixels differ from those of a fresh renderer", differing)
		}
	})
}

func TestTheLightOfALargeMazeTakesNoMoreThanThatOfASmallOne(t *testing.T) {
	allocated := func(side int) uint64 {
		scene := whiteScene(maze.New(side, side, 1), func(c maze.Cell, _ maze.Direction) (float64, bool) { return 0, c.X%4 == 0 })
		scene.Sunk = 0.9
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		render(raycast.Options{Threads: 1}, raycast.NewFrame(64, 48), scene, raycast.Camera{X: 15.5, Y: 15.5})
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if small, large := allocated(30), allocated(1000); large > small*5/4 {
		t.Errorf("%d bytes against %d", large, small)
	}
}

func TestOtherWallsAreScatteredByTheSeed(t *testing.T) {
	pattern := func(seed uint64) (greys []uint8) {
		scene := &raycast.Scene{Maze: maze.New(24, 1, 0), Wall: plain(10), OtherWalls: []raycast.Surface{plain(20), plain(30)}, Seed: seed, Floor: plain(0), Ceiling: plain(0)}
		for x := range 24 {
			greys = append(greys, uint8(render(raycast.Options{}, raycast.NewFrame(8, 8), scene, raycast.Camera{X: float64(x) + 0.5, Y: 0.5, Heading: math.Pi / 2}).Row(4)[4]))
		}
		return greys
	}
	if a := pattern(1); !slices.Equal(a, pattern(1)) || slices.Equal(a, pattern(2)) || len(slices.Compact(slices.Sorted(slices.Values(a)))) != 3 {
		t.Errorf("the walls are %v", a)
	}
}
