package album

import (
	"context"
	"image"
	"maps"
	"slices"

	"raymaze/raycast"
)

// A Gallery is the photos of one show. The photos of a maze have numbers, and only those that
// are wanted are in memory. It is for one goroutine, except that any may call Photo between updates.
type Gallery struct {
	album   *Album
	dealer  *dealer
	wait    bool
	ctx     context.Context
	stop    context.CancelFunc
	listing *listing

	maze     int   // counts them
	panels   int   // in this maze
	size     int   // how many different photos those get; 0 until that is known
	finished []int // the sizes of the mazes that the dealer has yet to hear the end of
	hung     map[int]*hung
	job      chan mounted // nil while the dealer is idle
}

// A Want asks for the photo with a number. There is room for two sizes of each.
type Want struct {
	Number int
	Sharp  bool
	Box    image.Point // that it should fit in, before it is mounted
}

// A Photo is a mounted photo. Its texture is nil if there was none to be read.
type Photo struct {
	Texture *raycast.Texture
	Aspect  float64 // the same for both sizes, which round differently
}

type hung struct {
	file   location
	aspect float64
	sizes  map[bool]mounted // by Want.Sharp
}

// mounted is the outcome of a job.
type mounted struct {
	Want
	maze    int
	listing *listing
	file    location
	texture *raycast.Texture
}

// NewGallery returns a gallery whose order depends on the seed and the files alone.
// With wait, its methods wait for the disk and the decoder; without, they never do.
func NewGallery(a *Album, seed uint64, wait bool) *Gallery {
	g := &Gallery{album: a, dealer: &dealer{album: a, deck: newDeck(seed), held: map[location]bool{}}, wait: wait, hung: map[int]*hung{}}
	g.ctx, g.stop = context.WithCancel(context.Background())
	return g
}

// Close stops the decoding, and reports the files that were skipped.
func (g *Gallery) Close() {
	g.stop()
	g.album.report()
}

// Count returns about how many photos there are, unless that is not known yet.
func (g *Gallery) Count() (n int, known bool) {
	if g.listing = g.album.listing(g.wait); g.listing == nil {
		return 0, false
	}
	return len(g.listing.files), true
}

// NewMaze takes all the photos down. Numbers from 0 then stand for fresh ones, and repeat only if the album is too small.
func (g *Gallery) NewMaze(panels int) {
	if g.settle(); g.size > 0 {
		g.finished = append(g.finished, g.size)
	}
	g.maze, g.panels, g.size = g.maze+1, panels, 0
	clear(g.hung)
}

// settle fixes the size of the maze's hand, once there are photos to count.
func (g *Gallery) settle() {
	if n, _ := g.Count(); g.size == 0 {
		g.size = min(n, g.panels)
	}
}

// Update takes in what has been decoded, drops what is no longer wanted, and starts on the first want
// that is not met. Each frame calls it, so a show that nobody sees decodes nothing.
func (g *Gallery) Update(wants []Want) {
	if g.settle(); g.size == 0 {
		return
	}
	for number, h := range g.hung {
		maps.DeleteFunc(h.sizes, func(sharp bool, _ mounted) bool {
			return !slices.ContainsFunc(wants, func(w Want) bool { return w.Number%g.size == number && w.Sharp == sharp })
		})
		if len(h.sizes) == 0 {
			delete(g.hung, number)
		}
	}
	for g.collect() {
		i := slices.IndexFunc(wants, g.lacks)
		if i < 0 {
			return
		}
		g.start(wants[i])
	}
}

// lacks reports whether a want is worth a job. One that failed is tried again after each search.
func (g *Gallery) lacks(w Want) bool {
	h := g.hung[w.Number%g.size]
	if h == nil {
		return true
	}
	m := h.sizes[w.Sharp]
	return m.Box != w.Box || (m.texture == nil && m.listing != g.listing)
}

func (g *Gallery) start(w Want) {
	w.Number %= g.size
	m, finished, done := mounted{Want: w, maze: g.maze, listing: g.listing}, g.finished, make(chan mounted, 1)
	g.job, g.finished = done, nil
	go func() {
		g.dealer.deck.follow(m.listing)
		for _, size := range finished {
			g.dealer.finish(size)
		}
		m.file, m.texture = g.dealer.mount(g.ctx, w.Number, w.Box)
		done <- m
	}()
}

// collect hangs the outcome of the job if there is one, and reports whether the dealer is idle.
func (g *Gallery) collect() bool {
	if g.job == nil {
		return true
	}
	if !g.wait && len(g.job) == 0 {
		return false
	}
	m := <-g.job
	g.job = nil
	if m.maze != g.maze {
		return true
	}
	if h := g.hung[m.Number]; h == nil || (m.texture != nil && m.file != h.file) {
		g.hung[m.Number] = &hung{file: m.file, sizes: map[bool]mounted{}}
	}
	h := g.hung[m.Number]
	if h.sizes[m.Sharp] = m; m.texture != nil && h.aspect == 0 {
		h.aspect = m.texture.Aspect()
	}
	return true
}

// Photo returns the sharpest that there is of the photo with a number, or false while it is awaited.
func (g *Gallery) Photo(number int) (Photo, bool) {
	if g.size == 0 {
		return Photo{}, g.listing != nil
	}
	h := g.hung[number%g.size]
	if h == nil {
		return Photo{}, false
	}
	if sharp := h.sizes[true].texture; sharp != nil {
		return Photo{sharp, h.aspect}, true
	}
	return Photo{h.sizes[false].texture, h.aspect}, true
}
