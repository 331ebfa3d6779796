package raycast_test

import (
	"math"
	"testing"

	"raymaze/maze"
	"raymaze/raycast"
)

func TestTheUprightEdgesOfASolidAreAntialiased(t *testing.T) {
	card := &raycast.Polyhedron{
		Vertices: []raycast.Vector{{Y: -0.7, Z: -0.7}, {Y: 0.7, Z: -0.7}, {Y: 0.7, Z: 0.7}, {Y: -0.7, Z: 0.7}},
		Faces:    []raycast.Face{{Corners: []int{0, 1, 2, 3}, Grey: 200}, {Corners: []int{3, 2, 1, 0}, Grey: 200}},
	}
	greys := map[uint8]bool{}
	for step := range 20 { // across two pixels
		scene := uniformScene(maze.New(3, 1, 0), plain(0))
		scene.Solids = []raycast.Solid{{Shape: card, X: 1.5, Y: 0.5 + float64(step)/600, Z: raycast.EyeHeight, Radius: 0.2}}
		for _, pixel := range picture(120, 90, scene, raycast.Camera{X: 0.5, Y: 0.5}).Row(45) {
			greys[uint8(pixel)] = true
		}
	}
	if len(greys) < 5 {
		t.Errorf("the edge passes through only the greys %v", greys)
	}
}

func TestEachSolidIsRegular(t *testing.T) {
	type counts struct{ faces, edges, vertices int }
	for i, want := range []counts{
		{faces: 4, edges: 6, vertices: 4},
		{faces: 8, edges: 12, vertices: 6},
		{faces: 12, edges: 30, vertices: 20},
		{faces: 20, edges: 30, vertices: 12},
	} {
		p := shapes[i]
		edges, greys := map[[2]int]bool{}, map[uint8]bool{}
		cosine := p.Vertices[p.Faces[0].Corners[0]].Dot(p.Vertices[p.Faces[0].Corners[1]])
		for _, face := range p.Faces {
			greys[face.Grey] = true
			for j, a := range face.Corners {
				b := face.Corners[(j+1)%len(face.Corners)]
				edges[[2]int{min(a, b), max(a, b)}] = true
				from, to := p.Vertices[a], p.Vertices[b]
				if math.Abs(from.Dot(from)-1) > 1e-9 || math.Abs(from.Dot(to)-cosine) > 1e-9 {
					t.Errorf("solid %d: edge %d-%d is not like the others", i, a, b)
				}
			}
			if len(face.Corners) != 2*want.edges/want.faces {
				t.Errorf("solid %d has a face of %d corners", i, len(face.Corners))
			}
		}
		got := counts{faces: len(p.Faces), edges: len(edges), vertices: len(p.Vertices)}
		if got != want || len(greys) != len(p.Faces) {
			t.Errorf("solid %d has %v faces, edges and vertices in %d greys, want %v", i, got, len(greys), want)
		}
	}
}
