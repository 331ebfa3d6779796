package stagetest

import (
	"context"
	"image"

	"raymaze/assets/album"
	"raymaze/raycast"
)

var plainPhoto = raycast.NewPicture(paint(0, image.Pt(8, 8), ByNumber))

// A Gallery is a stage.Gallery that reads no files. A test says what is in it, and may change that at any time.
type Gallery struct {
	Photos    int
	Aspect    float64
	Uncounted bool                  // AwaitCount ends that
	IsLate    func(number int) bool // nil if none is

	Wants         []album.Want // the latest
	Polls, Awaits int
	Closed        bool
}

// Count implements stage.Gallery.
func (g *Gallery) Count() (n int, known bool) {
	if g.Uncounted {
		return 0, false
	}
	return g.Photos, true
}

// NewMaze implements stage.Gallery.
func (*Gallery) NewMaze(int) {}

// Photo implements stage.Gallery.
func (g *Gallery) Photo(number int) (photo album.Photo, there bool) {
	switch {
	case g.Uncounted:
		return album.Photo{}, false
	case g.Photos == 0:
		return album.Photo{}, true
	case g.IsLate != nil && g.IsLate(number):
		return album.Photo{}, false
	}
	return album.Photo{Texture: plainPhoto, Aspect: g.Aspect}, true
}

// Poll implements stage.Gallery.
func (g *Gallery) Poll(wants []album.Want) {
	g.Polls++
	g.Wants = append(g.Wants[:0], wants...)
}

// Await implements stage.Gallery.
func (g *Gallery) Await(ctx context.Context, wants []album.Want) error {
	g.Awaits++
	g.Wants = append(g.Wants[:0], wants...)
	return context.Cause(ctx)
}

// AwaitCount implements stage.Gallery.
func (g *Gallery) AwaitCount(ctx context.Context) error {
	g.Uncounted = false
	return context.Cause(ctx)
}

// Close implements stage.Gallery.
func (g *Gallery) Close() { g.Closed = true }
