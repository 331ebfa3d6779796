package tour

import (
	"image"
	"strings"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/raycast"
)

// BenchmarkMoments times 1080p frames on one thread, in the parts of a round that cost the most.
func BenchmarkMoments(b *testing.B) {
	walks := func(s *story) bool { return s.phase == walking }
	low := func(s *story) bool { return s.sunk() > 0.5 }
	large := image.Pt(500, 500)
	for filter, filterName := range []string{raycast.Smooth: "smooth", raycast.Nearest: "nearest"} {
		for _, c := range []struct {
			name   string
			config Config
			art    assets.Choice
			during func(*story) bool
		}{
			{name: "ordinary", during: walks},
			{name: "roll", during: func(s *story) bool { return s.phase == rolling && s.roll() > 0 && s.roll() < 3.14 }},
			{name: "low walls", during: low},
			{name: "sprite filling the screen", during: func(s *story) bool { return s.clock > 1920*time.Millisecond && s.clock < 2020*time.Millisecond }},
			{name: "light", config: Config{Light: true}, during: walks},
			{name: "map", config: Config{Map: true}, during: walks},
			{name: "a fractal", art: assets.Choice{Wall: "fractal1"}, during: walks},
			{name: "three fractals", art: assets.Choice{Wall: "fractal1", Floor: "fractal2", Ceiling: "fractal3"}, during: walks},
			{name: "gallery", art: assets.Choice{Theme: "gallery"}, during: walks},
			{name: "dungeon", art: assets.Choice{Theme: "dungeon"}, during: walks},
			{name: "garden", art: assets.Choice{Theme: "garden"}, during: walks},
			{name: "dungeon, low walls in 500x500", config: Config{Grid: large}, art: assets.Choice{Theme: "dungeon"}, during: low},
			{name: "ordinary in 500x500", config: Config{Grid: large}, during: walks},
			{name: "map in 500x500", config: Config{Grid: large, Map: true}, during: walks},
			{name: "low walls in 500x500", config: Config{Grid: large}, during: low},
		} {
			c.config.Seed, c.config.Counts, c.config.Render = 11, AutoCounts, raycast.Options{Filter: raycast.Filter(filter), Threads: 1}
			b.Run(filterName+"/"+strings.ReplaceAll(c.name, " ", "-"), func(b *testing.B) {
				tour, frame := newTour(b, c.config, c.art), raycast.NewFrame(1920, 1080)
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
