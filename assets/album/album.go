// Package album turns folders of photos into panels for the walls: it finds the
// photos, deals them in a shuffle, and mounts each in a picture frame.
package album

import (
	"image"
	"os"
	"slices"

	"raymaze/assets/picture"
)

// An Album is the photos in some files and folder trees, in an endless shuffle
// that depends only on a seed and the files. It is for one goroutine at a time.
//
// A file is not opened until its turn comes. Then, if it is not a picture, it
// is dropped in silence; if it is broken, with a warning; and if its format
// cannot be read, with one warning for that whole format.
type Album struct {
	roots   []string
	seed    uint64
	warn    func(error)
	deck    *deck // nil until the roots have been scanned
	rejects rejects
	gaveUp  bool
}

// New returns the album of the photos under roots. The search comes later.
func New(roots []string, seed uint64, warn func(error)) *Album {
	return &Album{roots: roots, seed: seed, warn: warn}
}

// CheckRoot makes sure that root is a readable folder or picture.
func CheckRoot(root string) error {
	if info, err := os.Stat(root); err != nil || !info.IsDir() {
		return picture.Probe(root)
	}
	folder, err := os.Open(root)
	if err != nil {
		return picture.Inaccessible(root, err)
	}
	return folder.Close()
}

// Next returns the next photo, as picture.Load does. If there is no readable picture
// at all it returns nil, and the first time warns of the cause.
func (a *Album) Next(maxSide int) (photo *image.RGBA) {
	a.advance(func(path string) (err error) {
		photo, err = picture.Load(path, maxSide)
		return err
	})
	return photo
}

// Skip passes over n photos, and reads only their headers. That leaves the
// album where n calls of Next would, unless a photo is damaged further in.
func (a *Album) Skip(n int) {
	for range n {
		a.advance(picture.Probe)
	}
}

// Count returns the number of pictures with a readable header, and stops
// searching at limit. It neither warns nor changes the order.
func (a *Album) Count(limit int) int {
	n, _ := a.count(limit)
	return n
}

func (a *Album) count(limit int) (n int, rejected rejects) {
	for file := range scan(a.roots, rejected.add) {
		if err := picture.Probe(file.path()); err != nil {
			rejected.add(err)
			continue
		}
		n++
		if n == limit {
			break
		}
	}
	return n, rejected
}

// Check searches as far as the first picture with a readable header, and if
// there is none returns the cause. It neither warns nor changes the order.
func (a *Album) Check() error {
	if n, rejected := a.count(1); n == 0 {
		return rejected.summary(a.roots)
	}
	return nil
}

// advance deals files until read accepts one, and drops those that it refuses.
func (a *Album) advance(read func(path string) error) {
	for files := a.files(); files.len() > 0; files.discard() {
		err := read(files.deal().path())
		if err == nil {
			a.rejects.tell(a.warn)
			return
		}
		a.rejects.add(err)
	}
	if !a.gaveUp {
		a.gaveUp = true
		a.warn(a.rejects.summary(a.roots))
	}
}

func (a *Album) files() *deck {
	if a.deck == nil {
		a.deck = newDeck(slices.Collect(scan(a.roots, a.rejects.add)), a.seed)
	}
	return a.deck
}
