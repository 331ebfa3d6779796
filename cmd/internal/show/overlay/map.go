package overlay

import (
	"math"

	"raymaze/agent"
	"raymaze/maze"
	"raymaze/raycast"
)

// MapReach is how far the map shows, in cells.
const MapReach = 5.5

// The colours of markers.
const (
	Blue   = 0x4890ff
	Red    = 0xff3c30
	Green  = 0x38e048
	Orange = 0xffa020
	White  = 0xffffff
)

// A Marker is a triangle on the map that points the way of its pose.
type Marker struct {
	agent.Pose
	Colour uint32
}

// DrawMap draws the walls and markers near the viewer on a darkened disc in the
// top left of the frame, with the viewer in the middle and facing up.
func DrawMap(frame raycast.Frame, m *maze.Maze, viewer agent.Pose, markers []Marker) {
	const (
		radiusInFrame  = 0.14
		smallestRadius = 8
		centreInRadii  = 1.12 // from the corner
		sidePerLine    = 720  // a line is a pixel wider for each so many in the frame
		markerSize     = 0.34 // in cells
	)
	side := float64(min(frame.Width, frame.Height))
	radius := side * radiusInFrame
	if radius < smallestRadius {
		return
	}
	centre := math.Round(radius*centreInRadii) + 1
	sin, cos := math.Sincos(viewer.Heading)
	scale := radius / MapReach
	d := disc{frame: frame, centre: point{x: centre, y: centre}, radius: radius, lineWidth: max(side/sidePerLine, 1)}
	project := func(x, y float64) point {
		x, y = (x-viewer.X)*scale, (y-viewer.Y)*scale
		return point{x: centre + y*cos - x*sin, y: centre - x*cos - y*sin}
	}

	d.darken()
	eachWall(m, viewer, func(from, to maze.Cell) {
		d.line(project(float64(from.X), float64(from.Y)), project(float64(to.X), float64(to.Y)))
	})
	draw := func(marker Marker) {
		d.triangle(project(marker.X, marker.Y), marker.Heading-viewer.Heading, scale*markerSize, marker.Colour)
	}
	for _, marker := range markers {
		draw(marker)
	}
	draw(Marker{Pose: viewer, Colour: Blue})
}

// eachWall calls draw with the two corners of every straight run of wall within reach.
func eachWall(m *maze.Maze, viewer agent.Pose, draw func(from, to maze.Cell)) {
	left, top := int(viewer.X-MapReach), int(viewer.Y-MapReach)
	const n = int(2*MapReach) + 1
	for line := range n + 1 {
		joinWalls(m, maze.Cell{X: left, Y: top + line}, maze.East, maze.North, n, draw)
		joinWalls(m, maze.Cell{X: left + line, Y: top}, maze.South, maze.West, n, draw)
	}
}

// joinWalls follows n cells from c, and joins up the walls that they have on one side.
func joinWalls(m *maze.Maze, c maze.Cell, along, side maze.Direction, n int, draw func(from, to maze.Cell)) {
	from := c
	for i := range n + 1 {
		if goesOn := i < n && hasWall(m, c, side); !goesOn {
			if from != c {
				draw(from, c)
			}
			from = c.Next(along)
		}
		c = c.Next(along)
	}
}

// hasWall also takes a cell outside the maze, which has the outer wall on the side where it touches that.
func hasWall(m *maze.Maze, c maze.Cell, side maze.Direction) bool {
	if m.Contains(c) {
		return m.Wall(c, side)
	}
	return m.Contains(c.Next(side))
}
