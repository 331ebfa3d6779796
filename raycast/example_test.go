package raycast_test

import (
	"fmt"
	"image"
	"image/color"

	"raymaze/maze"
	"raymaze/raycast"
)

func Example() {
	plain := func(c color.Color) raycast.Surface {
		img := image.NewRGBA(image.Rect(0, 0, 1, 1))
		img.Set(0, 0, c)
		return raycast.Surface{Texture: raycast.NewTile(img)}
	}
	scene := &raycast.Scene{
		Maze: maze.New(3, 1, 0),
		Wall: plain(color.Gray{Y: '#'}), Floor: plain(color.Gray{Y: '_'}), Ceiling: plain(color.Gray{Y: '.'}),
	}
	renderer := raycast.NewRenderer(raycast.Options{Filter: raycast.Nearest})
	defer renderer.Close()

	frame := raycast.NewFrame(16, 8)
	renderer.Render(frame, scene, raycast.Camera{X: 0.5, Y: 0.5})
	for y := range frame.Height {
		for _, pixel := range frame.Row(y) {
			fmt.Printf("%c", uint8(pixel))
		}
		fmt.Println()
	}
	// Output:
	// ###..........###
	// #####......#####
	// ######....######
	// ################
	// ################
	// ######____######
	// #####______#####
	// ###__________###
}

func ExampleScene_Validate() {
	scene := &raycast.Scene{Maze: maze.New(3, 1, 0), Solids: make([]raycast.Solid, 1)}
	fmt.Println(scene.Validate())
	// Output:
	// raycast: the Scene needs Wall.Texture, Floor.Texture, Ceiling.Texture (or Sky.Texture), Solids[0].Shape
}
