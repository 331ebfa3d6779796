package album

import (
	"context"
	"image"
	"maps"
	"slices"
	"time"

	"raymaze/raycast"
)

// recheckGap is how often a gallery makes sure that the files of the photos on its walls are still in the album.
const recheckGap = 2 * time.Second

// A Gallery is the photos of one show. The photos of a maze have numbers, and only those that are wanted are in memory.
// Only Poll, Await and AwaitCount start any work. It is for one goroutine, except that any may call Photo between those.
type Gallery struct {
	album    *Album
	supplier *supplier
	ctx      context.Context // of its jobs
	stop     context.CancelFunc
	listing  *listing

	maze      int   // counts them
	panels    int   // in this maze
	batchSize int   // how many different photos those get; 0 until that is known
	finished  []int // the sizes of the batches that the supplier has yet to hear the end of
	slots     map[int]*slot
	job       chan mounted // nil while the supplier is idle

	rechecked time.Time
	removed   chan []location // the outcome of the recheck that is under way; nil between them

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

// A slot holds the photo with one number.
type slot struct {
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

// Gallery returns a new one, whose order depends on the seed and the files alone.
func (a *Album) Gallery(seed uint64) *Gallery {
	ctx, stop := context.WithCancel(context.Background())
	return &Gallery{
		album:    a,
		supplier: &supplier{album: a, shuffle: newShuffle(seed), inUse: map[location]bool{}},
		ctx:      ctx,
		stop:     stop,
		slots:    map[int]*slot{},
	}
}

// Close stops the decoding, and reports the files that were skipped.
func (g *Gallery) Close() {
	g.stop()
	g.album.report()
}

// Count returns about how many photos there are, unless that is not known yet.
func (g *Gallery) Count() (n int, known bool) {
	l := g.album.latestListing()
	if l == nil {
		return 0, false
	}
	return len(l.files), true
}

// NewMaze takes all the photos down. Numbers from 0 then stand for fresh ones, and repeat only if the album is too small.
func (g *Gallery) NewMaze(panels int) {
	g.takeListing()
	if g.batchSize > 0 {
		g.finished = append(g.finished, g.batchSize)
	}
	g.maze++
	g.panels = panels
	g.batchSize = 0
	clear(g.slots)
}

// Photo returns the sharpest that there is of the photo with a number, or false while it is awaited.
func (g *Gallery) Photo(number int) (Photo, bool) {
	if g.batchSize == 0 {
		return Photo{}, g.listing != nil
	}
	s := g.slots[number%g.batchSize]
	if s == nil {
		return Photo{}, false
	}
	texture := s.sizes[true].texture
	if texture == nil {
		texture = s.sizes[false].texture
	}
	return Photo{Texture: texture, Aspect: s.aspect}, true
}

// Poll takes in what has been decoded, drops what is no longer wanted or whose file has gone, and starts on
// the first want that is not met. It never waits. Each frame calls it, so a show that nobody sees does no work.
func (g *Gallery) Poll(wants []Want) {
	g.album.searchIfDue()
	g.takeListing()
	if g.batchSize == 0 {
		return
	}
	g.dropUnwanted(wants)
	g.dropRemoved()
	select {
	case m := <-g.job:
		g.hang(m)
	default:
	}
	g.startNextJob(wants)
}

// AwaitCount waits until Count is known.
func (g *Gallery) AwaitCount(ctx context.Context) error {
	err := g.album.awaitFirstSearch(ctx)
	g.takeListing()
	return err
}

// Await is Poll that waits until every want is met. It keeps to the first search, so the outcome does not depend on the time.
func (g *Gallery) Await(ctx context.Context, wants []Want) error {
	if err := g.AwaitCount(ctx); err != nil || g.batchSize == 0 {
		return err
	}
	g.dropUnwanted(wants)
	for {
		g.startNextJob(wants)
		if g.job == nil {
			return nil
		}
		select {
		case m := <-g.job:
			g.hang(m)
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// takeListing adopts the album's latest, and fixes the size of the maze's batch once there are photos to count.
func (g *Gallery) takeListing() {
	g.listing = g.album.latestListing()
	if g.listing != nil && g.batchSize == 0 {
		g.batchSize = min(len(g.listing.files), g.panels)
	}
}

func (g *Gallery) dropUnwanted(wants []Want) {
	for number, s := range g.slots {
		maps.DeleteFunc(s.sizes, func(sharp bool, _ mounted) bool {
			return !slices.ContainsFunc(wants, func(w Want) bool { return w.Number%g.batchSize == number && w.Sharp == sharp })
		})
		if len(s.sizes) == 0 {
			delete(g.slots, number)
		}
	}
}

// dropRemoved acts on the last recheck, or starts the next.
func (g *Gallery) dropRemoved() {
	select {
	case files := <-g.removed:
		maps.DeleteFunc(g.slots, func(_ int, s *slot) bool { return slices.Contains(files, s.file) })
		g.removed = nil
	default:
	}
	now := g.album.now()
	if g.removed != nil || now.Sub(g.rechecked) < recheckGap {
		return
	}
	var files []location
	for _, s := range g.slots {
		if s.file != (location{}) {
			files = append(files, s.file)
		}
	}
	g.rechecked = now
	g.removed = make(chan []location, 1)
	go func(l *listing, removed chan<- []location) {
		removed <- slices.DeleteFunc(files, l.stillHolds)
	}(g.listing, g.removed)
}

// lacks reports whether a want is worth a job. One that failed is tried again after each search.
func (g *Gallery) lacks(w Want) bool {
	s := g.slots[w.Number%g.batchSize]
	if s == nil {
		return true
	}
	m := s.sizes[w.Sharp]
	return m.Box != w.Box || (m.texture == nil && m.listing != g.listing)
}

// startNextJob does nothing if the supplier is busy, or if every want is met.
func (g *Gallery) startNextJob(wants []Want) {
	i := slices.IndexFunc(wants, g.lacks)
	if g.job != nil || i < 0 {
		return
	}
	m := mounted{Want: wants[i], maze: g.maze, listing: g.listing}
	m.Number %= g.batchSize
	g.job = make(chan mounted, 1)
	go g.runJob(m, g.finished, g.job)
	g.finished = nil
}

func (g *Gallery) runJob(m mounted, finished []int, done chan<- mounted) {
	g.supplier.follow(m.listing)
	for _, size := range finished {
		g.supplier.finishBatch(size)
	}
	m.file, m.texture = g.supplier.mount(g.ctx, m.Number, m.Box)
	done <- m
}

// hang takes in the outcome of the job.
func (g *Gallery) hang(m mounted) {
	g.job = nil
	if m.maze != g.maze {
		return
	}
	s := g.slots[m.Number]
	if s == nil || (m.texture != nil && m.file != s.file) {
		s = &slot{file: m.file, sizes: map[bool]mounted{}}
		g.slots[m.Number] = s
	}
	s.sizes[m.Sharp] = m
	if m.texture != nil && s.aspect == 0 {
		s.aspect = m.texture.Aspect()
	}
}
