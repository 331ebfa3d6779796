package album

import "math/rand/v2"

// Spacing is how many photos in a row are sure to differ, if an album has that many.
const Spacing = 24

// A deck deals files in a seeded shuffle, all of them before any again.
type deck struct {
	random  *rand.Rand
	waiting []location
	dealt   []location // oldest first
}

func newDeck(files []location, seed uint64) *deck {
	d := &deck{random: rand.New(rand.NewPCG(seed, 0)), waiting: files}
	d.shuffle(len(files))
	return d
}

func (d *deck) len() int { return len(d.waiting) + len(d.dealt) }

// deal returns the next file. The deck must not be empty.
func (d *deck) deal() location {
	if len(d.waiting) == 0 {
		d.reshuffle()
	}
	next := d.waiting[0]
	d.waiting, d.dealt = d.waiting[1:], append(d.dealt, next)
	return next
}

// discard takes the file that was just dealt out of the deck for good.
func (d *deck) discard() {
	d.dealt = d.dealt[:len(d.dealt)-1]
}

// reshuffle leaves at least Spacing deals, or the whole deck, between a file's two turns.
func (d *deck) reshuffle() {
	d.waiting, d.dealt = d.dealt, nil
	d.shuffle(max(len(d.waiting)-max(Spacing, len(d.waiting)/3), 0))
}

// shuffle moves no waiting file more than that many places forward.
func (d *deck) shuffle(reach int) {
	for i := range d.waiting {
		j := i + d.random.IntN(min(reach+1, len(d.waiting)-i))
		d.waiting[i], d.waiting[j] = d.waiting[j], d.waiting[i]
	}
}
