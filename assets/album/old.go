package album

// New is Open with no services.
func New(roots []string, warn func(error)) *Album { return Open(Config{Roots: roots, Warn: warn}) }

// NewGallery is Album.Gallery for Update.
func NewGallery(a *Album, seed uint64, wait bool) *Gallery {
	g := a.Gallery(seed)
	g.waits = wait
	if !wait {
		a.searchIfDue()
	}
	return g
}

// Update is Poll or Await.
func (g *Gallery) Update(wants []Want) {
	if g.waits {
		_ = g.Await(g.ctx, wants)
	} else {
		g.Poll(wants)
	}
}
