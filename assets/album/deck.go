package album

import (
	"math/rand/v2"
	"slices"
)

// A deck deals files in a seeded shuffle, all of them before any again.
type deck struct {
	random  *rand.Rand
	listing *listing   // that it holds the files of
	waiting []location // the next is last
	dealt   []location // oldest first
}

func newDeck(seed uint64) *deck { return &deck{random: rand.New(rand.NewPCG(seed, 0))} }

// follow takes out the files that have gone from the listing. New ones come next, in a shuffle of their own.
func (d *deck) follow(l *listing) {
	if l == d.listing {
		return
	}
	d.listing = l
	unplaced := make(map[location]bool, len(l.files))
	for _, file := range l.files {
		unplaced[file] = true
	}
	gone := func(file location) bool {
		defer delete(unplaced, file)
		return !unplaced[file]
	}
	d.waiting, d.dealt = slices.DeleteFunc(d.waiting, gone), slices.DeleteFunc(d.dealt, gone)
	added := slices.DeleteFunc(slices.Clone(l.files), func(file location) bool { return !unplaced[file] })
	d.shuffle(added, len(added))
	d.waiting = append(d.waiting, added...)
}

// deal returns the next file that is good and not held, or false if there is none. It drops those that are not good.
func (d *deck) deal(good func(location) bool, held map[location]bool) (location, bool) {
	for range 2 {
		for i, file := range slices.Backward(d.waiting) {
			if held[file] {
				continue
			}
			d.waiting = slices.Delete(d.waiting, i, i+1)
			if good(file) {
				d.dealt = append(d.dealt, file)
				return file, true
			}
		}
		d.reshuffle()
	}
	return location{}, false
}

// reshuffle leaves at least a third of the deck between a file's two turns.
func (d *deck) reshuffle() {
	d.shuffle(d.dealt, len(d.dealt)*2/3)
	slices.Reverse(d.dealt)
	d.waiting, d.dealt = append(d.dealt, d.waiting...), nil
}

// shuffle moves no file more than that many places forward.
func (d *deck) shuffle(files []location, reach int) {
	for i := range files {
		j := i + d.random.IntN(min(reach+1, len(files)-i))
		files[i], files[j] = files[j], files[i]
	}
}
