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
	"raymaze/raycast/internal/light"
)

// whiteScene shows nothing but its light. Only the lamps have any red.
func whiteScene(m *maze.Maze, lamps func(maze.Cell, maze.Direction) (float64, bool)) *raycast.Scene {
	scene := uniformScene(m, plain(255))
	scene.Lamps = lamps
	scene.Lighting = &raycast.Lighting{
		Ambient: raycast.RGB{0, 0.5, 0.5}, Corners: 0.7, Mottle: 0.4,
		Lamp: raycast.Lamp{Colour: raycast.RGB{3, 0, 0}, Offset: 0.1, Height: 0.5, Reach: 4},
	}
	return scene
}

func oneLamp(cell maze.Cell, side maze.Direction) func(maze.Cell, maze.Direction) (float64, bool) {
	return func(c maze.Cell, s maze.Direction) (float64, bool) { return 0, c == cell && s == side }
}

// facingWall is a camera in the middle of a cell.
func facingWall(cell maze.Cell, side maze.Direction) raycast.Camera {
	x, y := cell.Centre()
	return raycast.Camera{X: x, Y: y, Heading: side.Angle()}
}

func TestNoLightComesThroughAWall(t *testing.T) {
	lit := func(pixel uint32) bool { return red(pixel) > 8 }
	for seed := range uint64(6) {
		// In a 2x2 maze, the ends of the one corridor lie either side of its only inner wall.
		m := maze.New(2, 2, seed)
		for i := range 16 {
			cell, side := m.CellAt(i/4), maze.Directions[i%4]
			if !m.Wall(cell, side) || !m.Contains(cell.Next(side)) {
				continue
			}
			scene := whiteScene(m, oneLamp(cell.Next(side), side.Back()))
			scene.Sunk = 1e-4 // so that the cell behind is lit too
			camera := facingWall(cell, side)
			camera.X -= 0.4 * math.Cos(camera.Heading)
			camera.Y -= 0.4 * math.Sin(camera.Heading)
			frame := picture(400, 900, scene, camera)
			for y := range frame.Height {
				if slices.ContainsFunc(frame.Row(y)[80:320], lit) {
					t.Fatalf("row %d is lit, from behind the %v wall of %v", y, side, cell)
				}
			}
		}
	}
}

func TestLightHasNoSeamsOrBands(t *testing.T) {
	everyThirdCell := func(c maze.Cell, side maze.Direction) (float64, bool) { return 0, c.X%3 == 1 && side == maze.North }
	scene := whiteScene(maze.New(9, 1, 0), everyThirdCell)
	scene.Lighting.Fog, scene.Lighting.FogDistance = 0x203040, 6
	frame := picture(1920, 1080, scene, raycast.Camera{X: 0.3, Y: 0.5})
	for name, line := range map[string]struct{ from, step image.Point }{
		"the floor":      {from: image.Pt(960, 1079), step: image.Pt(0, -1)},
		"the ceiling":    {from: image.Pt(960, 0), step: image.Pt(0, 1)},
		"the left wall":  {from: image.Pt(420, 560), step: image.Pt(1, 0)},
		"the right wall": {from: image.Pt(1500, 560), step: image.Pt(-1, 0)},
	} {
		for i := range 400 { // over two cell edges or more
			at := line.from.Add(line.step.Mul(i))
			next := at.Add(line.step)
			if a, b := red(frame.Row(at.Y)[at.X]), red(frame.Row(next.Y)[next.X]); apart(a, b) > 5 {
				t.Errorf("on %s, the light jumps from %d to %d at %v", name, a, b, at)
			}
		}
	}
}

func TestFlickerBrightensSomeLampsAsItDimsOthers(t *testing.T) {
	const lamps, plainly = 8, 10
	brighten, dim := 0, 0
	for x := range lamps {
		cell := maze.Cell{X: x}
		scene := whiteScene(maze.New(lamps, 1, 0), oneLamp(cell, maze.North))
		scene.Lighting.Lamp.Flicker, scene.Lighting.Lamp.Colour[0] = 0.3, 0.5
		at := func(flicker float64) int {
			scene.Flicker = flicker
			return red(picture(40, 30, scene, facingWall(cell, maze.North)).Row(15)[20])
		}
		switch change := at(1) - at(-1); {
		case change > plainly:
			brighten++
		case change < -plainly:
			dim++
		}
	}
	if brighten == 0 || dim == 0 || brighten+dim != lamps {
		t.Errorf("of %d lamps, %d brighten and %d dim", lamps, brighten, dim)
	}
}

func TestEveryRendererShowsAChangeOfLightInItsNextFrame(t *testing.T) {
	otherLamp := oneLamp(maze.Cell{X: 1}, maze.South)
	for name, change := range map[string]func(*raycast.Scene){
		"lamps, with Relight": func(s *raycast.Scene) {
			s.Lamps = otherLamp
			s.Relight()
		},
		"lamps, in another scene that was relit as often": func(s *raycast.Scene) {
			lighting := s.Lighting
			*s = *whiteScene(s.Maze, otherLamp)
			s.Lighting = lighting
			s.Relight()
		},
		"lamps, with a copy of the Lighting": func(s *raycast.Scene) {
			same := *s.Lighting
			s.Lamps, s.Lighting = otherLamp, &same
		},
		"ambient light":      func(s *raycast.Scene) { s.Lighting.Ambient[1] = 0.1 },
		"mottle":             func(s *raycast.Scene) { s.Lighting.Mottle = 0 },
		"a lamp's reach":     func(s *raycast.Scene) { s.Lighting.Lamp.Reach = 1 },
		"the fog's colour":   func(s *raycast.Scene) { s.Lighting.Fog = 0xff0000 },
		"the fog's distance": func(s *raycast.Scene) { s.Lighting.FogDistance = 1 },
		"a sky":              func(s *raycast.Scene) { s.Sky = raycast.Surface{Texture: sky} },
		"a ragged top":       func(s *raycast.Scene) { s.Wall = raycast.Surface{Texture: hedge} },
		"no light":           func(s *raycast.Scene) { s.Lighting = nil },
	} {
		t.Run(name, func(t *testing.T) {
			scene := whiteScene(maze.New(3, 1, 0), oneLamp(maze.Cell{X: 1}, maze.North))
			scene.Lighting.FogDistance = 5
			scene.Lighting.Sun, scene.Lighting.SunHeading = raycast.RGB{0, 1, 1}, 1
			scene.Relight()
			camera, frame := facingWall(maze.Cell{}, maze.East), raycast.NewFrame(96, 64)
			renderers := []*raycast.Renderer{raycast.NewRenderer(raycast.Options{}), raycast.NewRenderer(raycast.Options{})}
			for _, r := range renderers {
				defer r.Close()
				r.Render(frame, scene, camera)
			}
			change(scene)
			want := picture(frame.Width, frame.Height, scene, camera)
			if slices.Equal(frame.Pix, want.Pix) {
				t.Fatal("the change cannot be seen")
			}
			for i, r := range renderers {
				r.Render(frame, scene, camera)
				if !slices.Equal(frame.Pix, want.Pix) {
					t.Errorf("renderer %d does not draw what a fresh one does", i)
				}
			}
		})
	}
}

func TestAWallFlickersThoughTheCameraStandsStill(t *testing.T) {
	scene := whiteScene(maze.New(1, 1, 0), oneLamp(maze.Cell{}, maze.North))
	scene.Lighting.Lamp.Flicker, scene.Lighting.Lamp.Colour[0] = 0.3, 0.5
	camera := facingWall(maze.Cell{}, maze.North)
	r := raycast.NewRenderer(raycast.Options{})
	defer r.Close()
	frame := raycast.NewFrame(1, 9) // so that each frame starts with the column that the last one ended with
	viewport := raycast.FullViewport(frame.Width, frame.Height)
	viewport.Focal = 9 // the wall fills it
	r.RenderViewport(frame, scene, camera, viewport)
	before := red(frame.Pix[4])
	scene.Flicker = 1
	r.RenderViewport(frame, scene, camera, viewport)
	if red(frame.Pix[4]) == before {
		t.Errorf("it stays at %d", before)
	}
}

func TestLightThatHasNotChangedIsNotBakedAgain(t *testing.T) {
	scene := whiteScene(maze.New(3, 1, 0), oneLamp(maze.Cell{X: 1}, maze.North))
	scene.Lighting.FogDistance, scene.Lighting.Lamp.Flicker = 5, 0.3
	furnish(scene, rand.New(rand.NewPCG(1, 1)))
	r, frame := raycast.NewRenderer(raycast.Options{}), raycast.NewFrame(96, 64)
	defer r.Close()
	flicker := func() {
		scene.Flicker += 0.1
		r.Render(frame, scene, facingWall(maze.Cell{}, maze.East))
	}
	if n := testing.AllocsPerRun(5, flicker); n != 0 {
		t.Errorf("%v allocations to a frame", n)
	}
}

func TestAFrameDoesNotDependOnWhatWasLitBeforeIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		scene := newScene(maze.New(60, 3, random.Uint64()))
		r, frame := raycast.NewRenderer(raycast.Options{}), raycast.NewFrame(96, 64)
		defer r.Close()
		illuminate(scene, random)
		var camera raycast.Camera
		for range 4 {
			if random.IntN(3) == 0 {
				scene.Maze = maze.New(60, 3, random.Uint64())
			}
			left := float64(random.IntN(3) * light.Window) // so that cells take each other's places
			camera = raycast.Camera{X: left + 3*random.Float64(), Y: 3 * random.Float64(), Heading: anyAngle(random)}
			scene.Sunk = oneOf(random, 0.0, 0, 0, 1, 1) * random.Float64()
			r.Render(frame, scene, camera)
		}
		differing := 0 // by rounding, a ray that grazes a wall may take a trace of a stale texel
		for i, fresh := range picture(96, 64, scene, camera).Pix {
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
