package raycast_test

import (
	"image"
	"math"
	"testing"

	"raymaze/maze"
	"raymaze/raycast"
)

func TestTheUprightEdgesOfASolidAreAntialiased(t *testing.T) {
	black := raycast.Surface{Texture: raycast.NewTile(image.NewGray(image.Rect(0, 0, 1, 1)))}
	card := &raycast.Polyhedron{
		Vertices: []raycast.Vector{{Y: -0.7, Z: -0.7}, {Y: 0.7, Z: -0.7}, {Y: 0.7, Z: 0.7}, {Y: -0.7, Z: 0.7}},
		Faces:    []raycast.Face{{Corners: []int{0, 1, 2, 3}, Grey: 200}, {Corners: []int{3, 2, 1, 0}, Grey: 200}},
	}
	greys := map[uint8]bool{}
	for step := range 20 { // across two pixels
		scene := &raycast.Scene{Maze: maze.New(3, 1, 0), Wall: black, Floor: black, Ceiling: black}
		scene.Solids = []raycast.Solid{{Shape: card, X: 1.5, Y: 0.5 + float64(step)/600, Z: raycast.EyeHeight, Radius: 0.2}}
		for _, pixel := range render(raycast.Options{}, raycast.NewFrame(120, 90), scene, raycast.Camera{X: 0.5, Y: 0.5}).Row(45) {
			greys[uint8(pixel)] = true
		}
	}
	if len(greys) < 5 {
		t.Errorf("the edge passes through only the greys %v", greys)
	}
}

func TestEachSolidIsRegular(t *testing.T) {
	for i, want := range [][3]int{{4, 6, 4}, {8, 12, 6}, {12, 30, 20}, {20, 30, 12}} {
		p, edges, greys := shapes[i], map[[2]int]bool{}, map[uint8]bool{}
		cosine := p.Vertices[p.Faces[0].Corners[0]].Dot(p.Vertices[p.Faces[0].Corners[1]])
		for _, face := range p.Faces {
			greys[face.Grey] = true
			for j, a := range face.Corners {
				b := face.Corners[(j+1)%len(face.Corners)]
				edges[[2]int{min(a, b), max(a, b)}] = true
				if math.Abs(p.Vertices[a].Dot(p.Vertices[a])-1) > 1e-9 || math.Abs(p.Vertices[a].Dot(p.Vertices[b])-cosine) > 1e-9 {
					t.Errorf("solid %d: edge %d-%d is not like the others", i, a, b)
				}
			}
			if len(face.Corners) != 2*want[1]/want[0] {
				t.Errorf("solid %d has a face of %d corners", i, len(face.Corners))
			}
		}
		if got := [3]int{len(p.Faces), len(edges), len(p.Vertices)}; got != want || len(greys) != len(p.Faces) {
			t.Errorf("solid %d has %v faces, edges and vertices in %d greys, want %v", i, got, len(greys), want)
		}
	}
}
