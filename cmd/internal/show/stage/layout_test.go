package stage

import (
	"image"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"raymaze/maze"
)

// anyConfig favours tiny mazes and full ones.
func anyConfig(t *rapid.T) Config {
	c := Config{Seed: rapid.Uint64().Draw(t, "seed"), Counts: AutoCounts}
	c.Grid.X = rapid.IntRange(1, 9).Draw(t, "width")
	c.Grid.Y = rapid.IntRange(max(3-c.Grid.X, 1), 9).Draw(t, "height")
	if rapid.Bool().Draw(t, "full") {
		free := freeCells(c.Grid)
		c.Counts.Polyhedra = rapid.IntRange(0, free).Draw(t, "polyhedra")
		c.Counts.Logos = rapid.IntRange(0, free-c.Counts.Polyhedra).Draw(t, "logos")
		c.Counts.Rats = free - c.Counts.Polyhedra - c.Counts.Logos
		c.Counts.Panels = rapid.IntRange(0, wallFaces(c.Grid)).Draw(t, "panels")
	}
	return c
}

func layOut(c Config, hasGallery bool) *Layout {
	return newLayout(newPlan(c, hasGallery), rand.New(rand.NewPCG(c.Seed, 0)), maze.East)
}

// walls lists every face of a maze.
func walls(m *maze.Maze) (faces []Face) {
	for i := range m.Area() {
		for _, side := range maze.Directions {
			if m.Wall(m.CellAt(i), side) {
				faces = append(faces, Face{Cell: m.CellAt(i), Side: side})
			}
		}
	}
	return faces
}

func TestEverythingAskedForHasAPlaceOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t)
		l := layOut(c, false)
		var got Counts
		smileys := 0
		taken := map[maze.Cell]bool{l.Start.Cell: true}
		take := func(cell maze.Cell, count *int) {
			if taken[cell] {
				t.Fatalf("%v is used twice", cell)
			}
			taken[cell] = true
			*count++
		}
		for i, occupant := range l.occupants {
			switch {
			case occupant == Smiley:
				take(l.Maze.CellAt(i), &smileys)
			case occupant == Logo:
				take(l.Maze.CellAt(i), &got.Logos)
			case occupant.IsSolid():
				take(l.Maze.CellAt(i), &got.Polyhedra)
			}
		}
		for _, rat := range l.rats {
			take(rat.Cell, &got.Rats)
		}
		for _, face := range walls(l.Maze) {
			if _, ok := l.SiteAt(face.Cell, face.Side); ok {
				got.Panels++
			}
		}
		if want := c.Counts.resolved(c.Grid); got != want || smileys != 1 {
			t.Fatalf("placed %+v and %d smileys, want %+v", got, smileys, want)
		}
		if l.Maze.Wall(l.Start.Cell, l.Start.Heading) {
			t.Fatalf("the start, %+v, faces a wall", l.Start)
		}
	})
}

func TestEachPhotoHangsOnWallsAndHasANumberOfItsOwn(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyConfig(t)
		c.Linger = rapid.SampledFrom([]time.Duration{0, time.Second}).Draw(t, "linger")
		l := layOut(c, true)
		l.keepStops(rapid.IntRange(1, 30).Draw(t, "photos"))
		byNumber := map[int]Site{}
		for _, face := range walls(l.Maze) {
			site, ok := l.SiteAt(face.Cell, face.Side)
			if !ok {
				continue
			}
			if other, used := byNumber[site.Number]; (used && other != site) || site.Number >= l.panelCount {
				t.Fatalf("of %d photos, %+v has the number of %+v, or none", l.panelCount, site, other)
			}
			byNumber[site.Number] = site
			for part := range site.Faces {
				if found, _ := l.SiteAt(part.Cell, part.Side); found != site || !l.Maze.Wall(part.Cell, part.Side) {
					t.Fatalf("%+v is missing from %+v", site, part)
				}
			}
		}
		if len(byNumber) != l.panelCount || l.OccupantOf(l.Finish.Cell) != Smiley {
			t.Fatalf("%d of %d photos hang, and the finish has %v", len(byNumber), l.panelCount, l.OccupantOf(l.Finish.Cell))
		}
	})
}

func TestDefaultCountsFollowTheArea(t *testing.T) {
	for grid, want := range map[image.Point]Counts{
		image.Pt(12, 12): {Rats: 1, Polyhedra: 6, Logos: 3, Panels: 10},
		image.Pt(24, 24): {Rats: 4, Polyhedra: 24, Logos: 12, Panels: 40},
		image.Pt(2, 2):   {Rats: 1, Panels: 1},
		image.Pt(2, 1):   {Panels: 1},
	} {
		if got := AutoCounts.resolved(grid); got != want {
			t.Errorf("%v has %+v, want %+v", grid, got, want)
		}
	}
}

func TestCountsPassTheirChecksUpToWhatFits(t *testing.T) {
	grid := image.Pt(3, 2)
	full := Counts{Rats: 2, Polyhedra: Auto, Logos: 2, Panels: 14}
	if full.CheckCells(grid) != nil || full.CheckPanels(grid) != nil {
		t.Errorf("%+v do not pass", full)
	}
	over := Counts{Rats: 2, Polyhedra: 1, Logos: 2, Panels: 15}
	if over.CheckCells(grid) == nil || over.CheckPanels(grid) == nil {
		t.Errorf("%+v pass", over)
	}
}
