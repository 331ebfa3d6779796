package stage

import (
	"raymaze/agent"
	"raymaze/maze"
)

const (
	// A photo that the camera stops at has this many faces in one straight line, so that any of them may be a panorama.
	shortestStop, longestStop = 2, 3

	// maxStops ends a round of the largest maze after some hours.
	maxStops = 2000

	// cellsToFirstStop is the least distance from the start to a photo. The Start sign is in the cell before.
	cellsToFirstStop = 2
)

// A stop is a site on the way to the finish, and where the finish goes if it is the last.
type stop struct {
	Site
	finish agent.Explorer
}

// stopFrom returns the site for a stop that begins in the cell which e has just entered, if there is one.
// None begins in a dead end, where the camera would pass the photo before it stopped.
func stopFrom(m *maze.Maze, e agent.Explorer) (Site, bool) {
	walls := BrushedWalls(m, e.Cell, e.Heading)
	if len(walls) == 0 || isDeadEnd(m, e) {
		return Site{}, false
	}
	site := Site{Face: Face{Cell: e.Cell, Side: walls[len(walls)-1]}, Length: 1}
	wallGoesOn := func(cell maze.Cell) bool {
		return !m.Wall(cell, site.along()) && m.Wall(cell.Next(site.along()), site.Side)
	}
	for cell := e.Cell; site.Length < longestStop && wallGoesOn(cell); cell = cell.Next(site.along()) {
		site.Length++
	}
	return site, site.Length >= shortestStop
}

// chooseStartNearStop makes sure, where the maze allows, that the first photo is not far off.
func chooseStartNearStop(m *maze.Maze, cells []int32, heading maze.Direction) agent.Explorer {
	const mostTries = 100
	for i := range min(len(cells), mostTries) {
		start := chooseStart(m, cells[i:], heading)
		ahead := start
		for range cellsToFirstStop {
			ahead.Cross()
		}
		if _, ok := stopFrom(m, ahead); ok {
			return start
		}
	}
	return chooseStart(m, cells, heading)
}

// findStops returns all that there is room for on the way to the finish, or at least maxStops.
func (l *Layout) findStops() []stop {
	var stops []stop
	finished := 0                      // how many of them have been given a finish
	untilClear := cellsToFirstStop + 1 // cells, until the walk is past the latest stop
	for e, isNew := range l.explore() {
		untilClear--
		passed := len(stops)
		if untilClear > 0 {
			passed--
		}
		for isNew && finished < passed { // a finish can only be where the walk has not been before
			stops[finished].finish = e
			finished++
		}
		if e.Cell == l.Finish.Cell || finished >= maxStops {
			break
		}
		if site, ok := stopFrom(l.Maze, e); ok && untilClear <= 0 {
			site.Number = len(stops)
			stops = append(stops, stop{Site: site})
			untilClear = site.Length
		}
	}
	return stops[:finished]
}

// hangStops hangs that many, or with Auto all that it can. If the way has room for too few, it hangs none.
func (l *Layout) hangStops(wanted int) {
	stops := l.findStops()
	if len(stops) == 0 || len(stops) < wanted {
		return
	}
	l.stops = stops
	l.panelCount = len(stops)
	l.stopAt = map[Face]Site{}
	for _, stop := range stops {
		for face := range stop.Faces {
			l.panels[l.Maze.Index(face.Cell)].add(face.Side)
			l.stopAt[face] = stop.Site
		}
	}
	if wanted != Auto {
		l.keepStops(wanted)
	} else if len(stops) >= maxStops {
		l.keepStops(maxStops - 1)
	}
}

// keepStops takes down all but the first n, and brings the finish forward to follow them. It reports whether there were more.
func (l *Layout) keepStops(n int) bool {
	if n >= len(l.stops) {
		return false
	}
	for _, stop := range l.stops[n:] {
		for face := range stop.Faces {
			l.panels[l.Maze.Index(face.Cell)].remove(face.Side)
		}
	}
	l.stops = l.stops[:n]
	l.panelCount = n

	l.setOccupant(l.Finish.Cell, Nothing)
	l.Finish = l.stops[n-1].finish
	l.setOccupant(l.Finish.Cell, Smiley)
	return true
}
