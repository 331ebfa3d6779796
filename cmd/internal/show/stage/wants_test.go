package stage

import (
	"image"
	"testing"

	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/maze"
)

func TestThePhotosThatAreWantedTakeAFewScreenfulsOnAnyScreen(t *testing.T) {
	const mostScreenfuls = 2.5 // for one subject and all the others in reach
	s := withGallery(t, &stagetest.Gallery{Photos: 1000})
	layout, subjects := s.Layout(), []Site{s.firstSite()}
	width, height := layout.Maze.Size()
	for _, size := range []image.Point{{X: 320, Y: 180}, {X: 1080, Y: 1920}, {X: 3840, Y: 2160}} {
		for i := range width * height {
			var wants wantList
			wants.fill(layout, maze.Cell{X: i % width, Y: i / width}, subjects, projection{size: size})
			pixels := 0
			for _, want := range wants.list {
				pixels += want.Box.X * want.Box.Y
			}
			if screenfuls := float64(pixels) / float64(size.X*size.Y); screenfuls > mostScreenfuls {
				t.Fatalf("at %v, cell %d wants %.1f screenfuls", size, i, screenfuls)
			}
		}
	}
}
