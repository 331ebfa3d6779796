package picture

import "math/rand/v2"

// A deck deals files in a seeded shuffle, all of them before any again.
type deck struct {
	random  *rand.Rand
	waiting []location
	dealt   []location // oldest first
}

func newDeck(files []location, seed uint64) *deck {
	d := &deck{random: rand.New(rand.NewPCG(seed, 0)), waiting: files}
	d.shuffle(d.waiting)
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

// reshuffle keeps the last third of one round out of the first third of the next.
func (d *deck) reshuffle() {
	d.waiting, d.dealt = d.dealt, nil
	third := (len(d.waiting) + 1) / 3
	d.shuffle(d.waiting[:len(d.waiting)-third])
	d.shuffle(d.waiting[third:])
}

func (d *deck) shuffle(files []location) {
	d.random.Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
}
