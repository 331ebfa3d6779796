package stage

import (
	"image"
	"math"
	"slices"

	"raymaze/assets/album"
	"raymaze/maze"
	"raymaze/raycast"
)

const (
	// reach is how many steps from the camera a photo is hung, and cellsInReach about how many cells that takes in.
	reach, cellsInReach = 9, 28
	// stopsPerCell is the usual density of the photos that the camera stops at.
	stopsPerCell = 0.3

	// nearScreens is how many screenfuls of pixels the photos in reach share, besides those that are being looked at.
	nearScreens = 0.6
	// sharpShare is the size of one that is being looked at. With its mount it is then an eighth
	// larger than it is shown, which makes up for the blur of bilinear filtering.
	sharpShare = 0.92
)

// A wantList is the photos that a frame needs. It keeps its memory from one frame to the next.
type wantList struct {
	list   []album.Want
	nearby []maze.Cell
}

// fill asks for the subjects in full, and then for the other photos in reach of a cell, smaller and the nearest first.
func (w *wantList) fill(l *Layout, from maze.Cell, subjects []Site, p projection) {
	w.list = w.list[:0]
	for _, site := range subjects {
		w.add(album.Want{Number: site.Number, Sharp: true, Box: p.box(sharpShare)})
	}

	expected := cellsInReach * stopsPerCell
	if l.stops == nil {
		expected = cellsInReach * float64(l.panelCount) / float64(l.Maze.Area())
	}
	mostWants := 2*int(expected) + 3 // which bounds memory where photos crowd together
	small := p.box(min(math.Sqrt(nearScreens/expected), 1))
	for _, cell := range w.inReach(l.Maze, from) {
		for _, side := range maze.Directions {
			if site, ok := l.SiteAt(cell, side); ok && len(w.list) < mostWants {
				w.add(album.Want{Number: site.Number, Box: small})
			}
		}
	}
}

func (w *wantList) add(want album.Want) {
	if !slices.Contains(w.list, want) {
		w.list = append(w.list, want)
	}
}

// inReach lists the cells within reach, the nearest first. It is a breadth-first search.
func (w *wantList) inReach(m *maze.Maze, from maze.Cell) []maze.Cell {
	w.nearby = append(w.nearby[:0], from)
	expanded := 0
	for range reach {
		frontier := w.nearby[expanded:]
		expanded = len(w.nearby)
		for _, cell := range frontier {
			for _, side := range maze.Directions {
				if next := cell.Next(side); !m.Wall(cell, side) && !slices.Contains(w.nearby, next) {
					w.nearby = append(w.nearby, next)
				}
			}
		}
	}
	return w.nearby
}

// box is the size to decode a photo at, for that share of the screen's width and height.
func (p projection) box(share float64) image.Point {
	const (
		mostPixels   = 3840 * 2160
		nearestShare = 0.73 // that filter takes the next mipmap level as soon as a texel is smaller than a pixel
	)
	share *= min(math.Sqrt(mostPixels/float64(p.size.X*p.size.Y)), 1)
	if p.filter == raycast.Nearest {
		share *= nearestShare
	}
	return image.Pt(roundToStep(share*float64(p.size.X)), roundToStep(share*float64(p.size.Y)))
}

// roundToStep rounds a length to a geometric series, so that a window being resized does not decode for each frame.
func roundToStep(pixels float64) int {
	const (
		base  = 1080
		ratio = 1.09
		least = 16
	)
	steps := math.Round(math.Log(max(pixels, least)/base) / math.Log(ratio))
	return int(base * math.Pow(ratio, steps))
}
