package raycast_test

import (
	"math"
	"slices"
	"testing"

	"raymaze/maze"
	"raymaze/raycast"
)

// through renders with a fresh renderer and the default options.
func through(viewport raycast.Viewport, width, height int, scene *raycast.Scene, camera raycast.Camera) raycast.Frame {
	r, frame := raycast.NewRenderer(raycast.Options{}), raycast.NewFrame(width, height)
	defer r.Close()
	r.RenderViewport(frame, scene, camera, viewport)
	return frame
}

func TestUpsideDownIsThePictureTurnedRoundWhereverItsAxisIs(t *testing.T) {
	scene := &raycast.Scene{Maze: maze.New(4, 1, 0), Wall: plain(10), Floor: plain(100), Ceiling: plain(200)}
	viewport := raycast.FullViewport(120, 80)
	viewport.Axis, viewport.To = 25, 40
	want := through(viewport, 120, 80, scene, raycast.Camera{X: 0.5, Y: 0.4}).Pix
	slices.Reverse(want)
	for i, got := range through(viewport, 120, 80, scene, raycast.Camera{X: 0.5, Y: 0.4, Roll: math.Pi}).Pix {
		if apart(blue(got), blue(want[i])) > 2 {
			t.Fatalf("pixel %d is %06x, want %06x", i, got, want[i])
		}
	}
}

func TestInAPanoramaASpriteSpansTheSameAngleAtAnyHeading(t *testing.T) {
	const width = 800
	scene := uniformScene(maze.New(3, 1, 0), plain(200))
	scene.Sprites = []raycast.Sprite{{Texture: sign, X: 1.5, Y: 0.5, Z: raycast.EyeHeight, Width: 0.4}}
	viewport := raycast.FullViewport(width, 10)
	viewport.Panorama = true
	for _, heading := range []float64{0, 0.7, -0.7} {
		angle := 0.0
		for x, pixel := range through(viewport, width, 10, scene, raycast.Camera{X: 0.5, Y: 0.5, Heading: heading}).Row(5) {
			if left := float64(x - width/2); blue(pixel) < 100 {
				angle += math.Atan2(left+1, viewport.Focal) - math.Atan2(left, viewport.Focal)
			}
		}
		if want := 2 * math.Atan(0.2); math.Abs(angle-want) > 0.01 {
			t.Errorf("at heading %v it spans %.3f, want %.3f", heading, angle, want)
		}
	}
}

func TestTheFloorMirrorsAWallThatIsAboveTheFrame(t *testing.T) {
	const width, height = 60, 240
	const cropped = 170 // rows, which reach below the foot of the wall ahead
	scene := &raycast.Scene{Maze: maze.New(2, 1, 0), Wall: plain(255), Floor: plain(0), Ceiling: plain(0)}
	scene.Lighting = &raycast.Lighting{Ambient: raycast.RGB{1, 1, 1}, Gloss: 1}
	camera, viewport := raycast.Camera{X: 0.5, Y: 0.5}, raycast.FullViewport(width, height)
	viewport.Focal = 160
	whole := through(viewport, width, height, scene, camera)
	viewport.CentreY -= cropped
	part := through(viewport, width, height-cropped, scene, camera)
	if got, want := blue(part.Row(0)[30]), blue(whole.Row(cropped)[30]); got != want || want < 100 {
		t.Errorf("the reflection is %d, and %d in the whole picture", got, want)
	}
}

// Two columns share their samples of the floor's light, and at the end of a wall they see different floor.
func TestTheFloorsLightDoesNotDependOnWhichColumnsArePaired(t *testing.T) {
	const width, height = 200, 150
	everyWall := func(maze.Cell, maze.Direction) (float64, bool) { return 0, true }
	scene := whiteScene(maze.New(4, 4, 1), everyWall)
	scene.Wall = plain(0)
	scene.Lighting.Lamp.Colour[0] = 0.5
	r := raycast.NewRenderer(raycast.Options{})
	defer r.Close()
	frame, shifted := raycast.NewFrame(width, height), raycast.NewFrame(width+1, height)
	oneColumnRight := raycast.FullViewport(width, height)
	oneColumnRight.CentreX++
	for i := range 4 * scene.Maze.Area() {
		camera := facingWall(scene.Maze.CellAt(i/4), maze.Directions[i%4])
		camera.Heading += 0.1
		r.Render(frame, scene, camera)
		r.RenderViewport(shifted, scene, camera, oneColumnRight)
		differing := 0 // a few do, where the light changes within one column
		for y := range height {
			for x, pixel := range frame.Row(y) {
				if apart(red(pixel), red(shifted.Row(y)[x+1])) > 60 {
					differing++
				}
			}
		}
		if differing > 20 {
			t.Errorf("%d pixels differ from %+v", differing, camera)
		}
	}
}
