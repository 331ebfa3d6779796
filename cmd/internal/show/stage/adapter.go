package stage

import (
	"context"

	"raymaze/assets/album"
)

// A lazyGallery makes an album.Gallery at the first load, which shows whether it is to wait.
type lazyGallery struct {
	album   *album.Album
	seed    uint64
	panels  int
	gallery *album.Gallery
}

func (g *lazyGallery) open(wait bool) *album.Gallery {
	if g.gallery == nil {
		g.gallery = album.NewGallery(g.album, g.seed, wait)
		g.gallery.NewMaze(g.panels)
	}
	return g.gallery
}

func (g *lazyGallery) Count() (int, bool) {
	if g.gallery == nil {
		return 0, false
	}
	return g.gallery.Count()
}

func (g *lazyGallery) NewMaze(panels int) {
	g.panels = panels
	if g.gallery != nil {
		g.gallery.NewMaze(panels)
	}
}

func (g *lazyGallery) Photo(number int) (album.Photo, bool) {
	if g.gallery == nil {
		return album.Photo{}, false
	}
	return g.gallery.Photo(number)
}

func (g *lazyGallery) Poll(wants []album.Want) { g.open(false).Update(wants) }

func (g *lazyGallery) Await(_ context.Context, wants []album.Want) error {
	g.open(true).Update(wants)
	return nil
}

func (g *lazyGallery) AwaitCount(context.Context) error {
	g.open(true)
	return nil
}

func (g *lazyGallery) Close() {
	if g.gallery != nil {
		g.gallery.Close()
	}
}
