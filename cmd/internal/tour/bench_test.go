package tour

import (
	"strings"
	"testing"
	"time"

	"raymaze/raycast"
)

// BenchmarkMoments times 1080p frames on one thread, in the parts of a round that cost the most.
func BenchmarkMoments(b *testing.B) {
	walks := func(s *story) bool { return s.phase == walking }
	low := func(s *story) bool { return s.sunk() > 0.5 }
	for _, filter := range []string{"smooth", "nearest"} {
		for _, c := range []struct {
			name, args string
			during     func(*story) bool
		}{
			{"ordinary", "", walks},
			{"roll", "", func(s *story) bool { return s.phase == rolling && s.roll() > 0 && s.roll() < 3.14 }},
			{"low walls", "", low},
			{"sprite filling the screen", "", func(s *story) bool { return s.clock > 1920*time.Millisecond && s.clock < 2020*time.Millisecond }},
			{"light", "--light", walks},
			{"map", "--map", walks},
			{"a fractal", "--wall fractal1", walks},
			{"three fractals", "--wall fractal1 --floor fractal2 --ceiling fractal3", walks},
			{"ordinary in 500x500", "--maze 500x500", walks},
			{"map in 500x500", "--maze 500x500 --map", walks},
			{"low walls in 500x500", "--maze 500x500", low},
		} {
			b.Run(filter+"/"+strings.ReplaceAll(c.name, " ", "-"), func(b *testing.B) {
				tour, frame := newTour(b, "--seed 11 --threads 1 --filter "+filter+" "+c.args), raycast.NewFrame(1920, 1080)
				for b.Loop() {
					b.StopTimer()
					for tour.Advance(time.Second / 60); !c.during(tour.story); tour.Advance(time.Second / 60) {
						tour.story.abandoned = tour.story.clock > time.Minute
					}
					tour.story.runRats()
					b.StartTimer()
					tour.Draw(frame, frame.Bounds())
				}
			})
		}
	}
}
