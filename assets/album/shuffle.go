package album

import (
	"math/rand/v2"
	"slices"
)

// A shuffle gives files in a seeded order, all of them before any again.
type shuffle struct {
	random  *rand.Rand
	waiting []location // the next is last
	taken   []location // oldest first
}

func newShuffle(seed uint64) *shuffle { return &shuffle{random: rand.New(rand.NewPCG(seed, 0))} }

// follow takes out what is not among files. New ones come next, in a random order of their own.
func (s *shuffle) follow(files []location) {
	unplaced := make(map[location]bool, len(files))
	for _, file := range files {
		unplaced[file] = true
	}
	gone := func(file location) bool { return !unplaced[file] }
	s.waiting = slices.DeleteFunc(s.waiting, gone)
	s.taken = slices.DeleteFunc(s.taken, gone)
	for _, placed := range [][]location{s.waiting, s.taken} {
		for _, file := range placed {
			delete(unplaced, file)
		}
	}
	added := slices.DeleteFunc(slices.Clone(files), func(file location) bool { return !unplaced[file] })
	s.mix(added, len(added))
	s.waiting = append(s.waiting, added...)
}

// next returns the first file that is good and not in use, or false if there is none. It drops those that are not good.
func (s *shuffle) next(good func(location) bool, inUse map[location]bool) (location, bool) {
	for range 2 {
		for i, file := range slices.Backward(s.waiting) {
			if inUse[file] {
				continue
			}
			s.waiting = slices.Delete(s.waiting, i, i+1)
			if good(file) {
				s.taken = append(s.taken, file)
				return file, true
			}
		}
		s.startNextRound()
	}
	return location{}, false
}

// startNextRound leaves at least a third of the files between one's two turns.
func (s *shuffle) startNextRound() {
	s.mix(s.taken, len(s.taken)*2/3)
	slices.Reverse(s.taken)
	s.waiting = append(s.taken, s.waiting...)
	s.taken = nil
}

// mix moves no file more than that many places forward.
func (s *shuffle) mix(files []location, reach int) {
	for i := range files {
		j := i + s.random.IntN(min(reach+1, len(files)-i))
		files[i], files[j] = files[j], files[i]
	}
}
