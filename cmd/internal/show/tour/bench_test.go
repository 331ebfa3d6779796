package tour

import (
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"raymaze/assets"
	"raymaze/cmd/internal/show"
	"raymaze/cmd/internal/show/stage"
	"raymaze/cmd/internal/show/stage/stagetest"
	"raymaze/raycast"
)

// A costlyMoment is a part of a round to be timed.
type costlyMoment struct {
	name   string
	config stage.Config
	art    assets.Choice
	isNow  func(*Tour) bool
}

func costlyMoments() []costlyMoment {
	walks := func(t *Tour) bool { return t.phase == walking }
	rolls := func(t *Tour) bool { return t.phase == rolling && t.roll() > 0 && t.roll() < 3.14 }
	wallsAreLow := func(t *Tour) bool { return t.sunk() > 0.5 }
	passesTheStart := func(t *Tour) bool { return t.clock > 1920*time.Millisecond && t.clock < 2020*time.Millisecond }
	large := stage.Config{Grid: image.Pt(500, 500)}
	return []costlyMoment{
		{name: "ordinary", isNow: walks},
		{name: "roll", isNow: rolls},
		{name: "low-walls", isNow: wallsAreLow},
		{name: "sprite-filling-the-screen", isNow: passesTheStart},
		{name: "light", config: stage.Config{DepthCue: true}, isNow: walks},
		{name: "map", config: stage.Config{Map: true}, isNow: walks},
		{name: "a-fractal", art: assets.Choice{Wall: "fractal1"}, isNow: walks},
		{name: "three-fractals", art: assets.Choice{Wall: "fractal1", Floor: "fractal2", Ceiling: "fractal3"}, isNow: walks},
		{name: "gallery", art: assets.Choice{Theme: "gallery"}, isNow: walks},
		{name: "dungeon", art: assets.Choice{Theme: "dungeon"}, isNow: walks},
		{name: "garden", art: assets.Choice{Theme: "garden"}, isNow: walks},
		{name: "dungeon,-low-walls-in-500x500", config: large, art: assets.Choice{Theme: "dungeon"}, isNow: wallsAreLow},
		{name: "ordinary-in-500x500", config: large, isNow: walks},
		{name: "map-in-500x500", config: stage.Config{Grid: large.Grid, Map: true}, isNow: walks},
		{name: "low-walls-in-500x500", config: large, isNow: wallsAreLow},
	}
}

// BenchmarkMoments times 1080p frames on one thread, in the parts of a round that cost the most.
func BenchmarkMoments(b *testing.B) {
	for filter, filterName := range []string{raycast.Smooth: "smooth", raycast.Nearest: "nearest"} {
		for _, moment := range costlyMoments() {
			moment.config.Seed = 11
			moment.config.Counts = stage.AutoCounts
			moment.config.Render = raycast.Options{Filter: raycast.Filter(filter), Threads: 1}
			b.Run(filterName+"/"+moment.name, moment.time)
		}
	}
}

func (m costlyMoment) time(b *testing.B) {
	const frameTime = time.Second / 60
	tour := newExport(b, m.config, m.art)
	frame := raycast.NewFrame(1920, 1080)
	for b.Loop() {
		b.StopTimer()
		tour.Advance(frameTime)
		for !m.isNow(tour.Tour) {
			if tour.clock > time.Minute {
				tour.Do(show.NewMaze)
			}
			tour.Advance(frameTime)
		}
		tour.moveRats()
		b.StartTimer()
		tour.renderer.Draw(frame, frame.Bounds())
	}
}

// BenchmarkPhotoCoverage reports how much of the time photos cover a fifth of the screen, and when they first do.
// Both are the means of several seeds, and do not depend on the machine. Run it with -benchtime 1x.
func BenchmarkPhotoCoverage(b *testing.B) {
	for _, size := range []image.Point{image.Pt(320, 180), image.Pt(180, 320)} {
		screenShape := fmt.Sprintf("%dx%d", size.X/20, size.Y/20)
		for _, photos := range []int{6, 18, 60} {
			b.Run(fmt.Sprintf("%s/%d-photos", screenShape, photos), func(b *testing.B) {
				reportCoverage(b, size, slices.Repeat(mixedShapes, photos/len(mixedShapes)))
			})
		}
		b.Run(screenShape+"/6-upright-photos", func(b *testing.B) { reportCoverage(b, size, slices.Repeat(uprightShapes, 2)) })
	}
}

func reportCoverage(b *testing.B, size image.Point, photos []image.Point) {
	const seeds, length = 3, 150 * time.Second
	var meanShare, meanFirst float64
	for b.Loop() {
		meanShare, meanFirst = 0, 0
		for seed := range uint64(seeds) {
			share, first := withPhotos(b, seed, photos, stagetest.ByNumber).coverage(size, length)
			meanShare += share / seeds
			meanFirst += first.Seconds() / seeds
		}
	}
	b.ReportMetric(100*meanShare, "%covered")
	b.ReportMetric(meanFirst, "s-to-first-photo")
	b.ReportMetric(0, "ns/op") // leaves the time out
}
