package assets

import (
	"math"
	"sync/atomic"

	"raymaze/assets/picture"
	"raymaze/raycast"
)

const (
	// MaxPhotos is the most photos in one selection.
	MaxPhotos = 24

	// selectionPixels is what the photos of a selection share. It bounds memory:
	// a show holds the selection on its walls and the one for its next maze.
	selectionPixels = 7_000_000
	maxPhotoSide    = 1600
)

// A Gallery frames the photos of an album in the background, one at a time.
type Gallery struct {
	album    *picture.Album
	standard raycast.Panel
	idle     <-chan struct{} // closed when the latest selection is done
}

// NewGallery returns a gallery that hangs standard if the album has nothing to show.
func NewGallery(album *picture.Album, standard raycast.Panel) *Gallery {
	idle := make(chan struct{})
	close(idle)
	return &Gallery{album, standard, idle}
}

// A Selection is the photos for one maze. It fills as they are decoded.
type Selection struct {
	panels  []atomic.Pointer[raycast.Panel]
	dropped atomic.Bool
	done    chan struct{}
}

// Select starts on the next n photos, after passing over skip selections of that size.
func (g *Gallery) Select(n, skip int) *Selection {
	s := &Selection{panels: make([]atomic.Pointer[raycast.Panel], min(n, MaxPhotos)), done: make(chan struct{})}
	turn := g.idle
	g.idle = s.done
	go func() {
		<-turn
		g.fill(s, skip)
	}()
	return s
}

func (g *Gallery) fill(s *Selection, skip int) {
	defer close(s.done)
	fresh := func() int { return max(min(len(s.panels), g.album.Len()), 1) }
	g.album.Skip(skip * fresh())
	side := min(int(math.Sqrt(selectionPixels/float64(fresh()))), maxPhotoSide)
	for i := 0; i < len(s.panels) && !s.dropped.Load(); i++ {
		if n := fresh(); i >= n {
			s.panels[i].Store(s.panels[i%n].Load())
		} else {
			s.panels[i].Store(g.next(side))
		}
	}
}

// next frames the next photo as large as it fits on a wall, with some brick round it.
func (g *Gallery) next(side int) *raycast.Panel {
	const width, height = 0.94, 0.94 * raycast.WallHeight
	photo := g.album.Next(side)
	if photo == nil {
		return &g.standard
	}
	texture := raycast.NewPicture(picture.Frame(photo))
	fitted := min(width, height*texture.Aspect())
	return &raycast.Panel{Texture: texture, Width: fitted, Height: fitted / texture.Aspect()}
}

// Panel returns photo i, counting round, or bare wall while it is being decoded.
func (s *Selection) Panel(i int) raycast.Panel {
	if p := s.panels[i%len(s.panels)].Load(); p != nil {
		return *p
	}
	return raycast.Panel{}
}

// Wait blocks until the selection is full.
func (s *Selection) Wait() { <-s.done }

// Drop stops the work on a selection that is no longer wanted.
func (s *Selection) Drop() { s.dropped.Store(true) }
