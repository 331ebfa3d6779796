package album

import (
	"math"
	"sync"
	"sync/atomic"

	"raymaze/raycast"
)

const (
	// MaxPhotos is the most photos in one selection.
	MaxPhotos = Spacing

	// selectionPixels is what the photos of a selection share, which bounds memory. Ten
	// of them leave room under 300 MiB for decoding a progressive JPEG of 24 megapixels.
	selectionPixels            = 8_500_000
	minPhotoSide, maxPhotoSide = 850, 1600

	// headStart is how many photos are ready before their maze. The camera takes
	// longer to reach the others than they take to decode.
	headStart = 2
)

// A Gallery mounts the photos of an album in the background, one at a time.
type Gallery struct {
	album    *Album
	standard raycast.Panel
	photos   func() int      // in the album, up to MaxPhotos
	idle     <-chan struct{} // closed when the latest work is done
	allowed  chan struct{}   // holds leave to decode one photo
}

// NewGallery returns a gallery that hangs standard if the album has nothing to show.
func NewGallery(album *Album, standard raycast.Panel) *Gallery {
	idle := make(chan struct{})
	close(idle)
	return &Gallery{album, standard, sync.OnceValue(func() int { return album.Count(MaxPhotos) }), idle, make(chan struct{}, 1)}
}

// later runs work in the background, after all earlier work.
func (g *Gallery) later(work func()) {
	turn, done := g.idle, make(chan struct{})
	g.idle = done
	go func() {
		<-turn
		work()
		close(done)
	}()
}

// Wait blocks until all that has been asked for is done.
func (g *Gallery) Wait() {
	for {
		select {
		case g.allowed <- struct{}{}:
		case <-g.idle:
			return
		}
	}
}

// Allow lets one more photo be decoded. Each frame calls it, so a show that nobody sees decodes nothing.
func (g *Gallery) Allow() {
	select {
	case g.allowed <- struct{}{}:
	default:
	}
}

// A Selection is the photos for one maze. It fills as they are decoded.
type Selection struct {
	panels  []atomic.Pointer[raycast.Panel]
	dropped atomic.Bool
}

// Skip passes over so many selections of n photos.
func (g *Gallery) Skip(selections, n int) {
	g.later(func() { g.album.Skip(selections * g.distinct(n)) })
}

// Select returns a selection of the next n photos, and starts on the first few.
func (g *Gallery) Select(n int) *Selection {
	s := &Selection{panels: make([]atomic.Pointer[raycast.Panel], min(n, MaxPhotos))}
	g.later(func() { g.fill(s, 0, min(headStart, len(s.panels))) })
	return s
}

// Complete starts on the rest of s.
func (g *Gallery) Complete(s *Selection) { g.later(func() { g.fill(s, headStart, len(s.panels)) }) }

// distinct is how many different photos a selection of n holds.
func (g *Gallery) distinct(n int) int { return max(min(n, g.photos()), 1) }

func (g *Gallery) fill(s *Selection, from, to int) {
	for i := from; i < to && !s.dropped.Load(); i++ {
		if n := g.distinct(len(s.panels)); i >= n {
			s.panels[i].Store(s.panels[i%n].Load())
		} else {
			s.panels[i].Store(g.next(min(max(int(math.Sqrt(selectionPixels/float64(n))), minPhotoSide), maxPhotoSide)))
		}
	}
}

// next mounts the next photo as large as it fits on a wall, with some brick round it.
func (g *Gallery) next(side int) *raycast.Panel {
	const width, height = 0.94, 0.94 * raycast.WallHeight
	<-g.allowed
	photo := g.album.Next(side)
	if photo == nil {
		return &g.standard
	}
	texture := raycast.NewPicture(Mount(photo))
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

// Drop stops the work on a selection that is no longer wanted.
func (s *Selection) Drop() { s.dropped.Store(true) }
