package trail

import (
	"image"
	"math"

	"raymaze/maze"
	"raymaze/raycast"
)

const (
	white, wallColour = 0xffffff, 0xb4bcc8
	deadEndBrightness = 0.3
	rainbowCells      = 90 // the depth at which the hues come round again
)

// A painter draws part of a search. A pixel comes out the same whatever the part
// is, so redrawing just what changed gives the same picture as drawing it all.
type painter struct {
	plan
	moment
	frame  raycast.Frame
	clip   image.Rectangle
	colour Colour
}

func (p *painter) paint() {
	p.fill(p.clip, 0)
	p.eachCell(func(c maze.Cell, n note) {
		for _, side := range maze.Directions {
			if p.search.maze.Wall(c, side) {
				p.fill(p.wallOn(c, side), raycast.Blend(0, wallColour, p.brightness))
			}
		}
		if n.mark == dead {
			p.link(c, n, deadEndBrightness)
		}
	})
	p.eachCell(func(c maze.Cell, n note) {
		if n.mark == live {
			p.link(c, n, 1)
		}
	})
	p.drawHead()
}

// eachCell visits the cells near the clip that have been seen.
func (p *painter) eachCell(visit func(maze.Cell, note)) {
	columns, rows := p.search.maze.Size()
	cells := p.cellsNear(p.clip).Intersect(image.Rect(0, 0, columns, rows))
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			if c := (maze.Cell{X: x, Y: y}); p.search.note(c).mark != unseen {
				visit(c, *p.search.note(c))
			}
		}
	}
}

// link draws the path from a cell back to the one before it, with a round join. The start is a larger dot.
func (p *painter) link(c maze.Cell, n note, brightness float64) {
	x, y := p.centre(c)
	radius, depth := float64(p.path)/2, float64(n.depth)
	if n.depth == 0 {
		radius *= 1.7
	} else {
		p.segment(c, n.back, 1, func(along float64) uint32 { return p.shade(depth-along, brightness) })
	}
	p.disc(x, y, radius, p.shade(depth, brightness))
}

// drawHead draws the end of the live path, as a white bead in a glow.
func (p *painter) drawHead() {
	tip, way, length := p.search.tip(p.progress)
	depth := float64(p.search.note(tip).depth)
	p.segment(tip, way, length, func(along float64) uint32 { return p.shade(depth+along, 1) })
	x, y := p.centre(tip)
	unit := maze.Cell{}.Next(way)
	x, y = x+float64(unit.X*p.cell)*length, y+float64(unit.Y*p.cell)*length
	reach := float64(p.cell) * 0.9
	p.radial(x, y, reach, raycast.Blend(p.shade(depth+length, 1), raycast.Blend(0, white, p.brightness), 0.3), func(distance float64) float64 {
		left := 1 - distance/reach
		return 0.8 * left * left
	})
	p.disc(x, y, float64(p.path)*0.7+0.5, raycast.Blend(0, white, p.brightness))
}

// shade is the path's colour at that depth.
func (p *painter) shade(depth, brightness float64) uint32 {
	rgb := p.colour.RGB
	if p.colour.Rainbow {
		for channel := range 3 {
			// Each channel is full for a third of the way round. None falls to nothing, so that blue stays bright.
			turn := depth/rainbowCells + float64(channel+1)/3
			distance := math.Abs(turn - math.Round(turn))
			rgb |= uint32(255*min(max(1.85-5*distance, 0.2), 1)) << (8 * channel)
		}
	}
	return raycast.Blend(0, rgb, brightness*p.brightness)
}

// segment draws the path from the centre of a cell for length cells, coloured by the distance along it.
func (p *painter) segment(c maze.Cell, way maze.Direction, length float64, colour func(along float64) uint32) {
	// The path is a run of slices one pixel thick, the first through the cell's centre.
	slice := p.box(c).Inset((p.cell + p.wall - p.path) / 2)
	switch half := p.path / 2; way {
	case maze.East:
		slice.Min.X, slice.Max.X = slice.Min.X+half, slice.Min.X+half+1
	case maze.South:
		slice.Min.Y, slice.Max.Y = slice.Min.Y+half, slice.Min.Y+half+1
	case maze.West:
		slice.Min.X, slice.Max.X = slice.Max.X-half-1, slice.Max.X-half
	case maze.North:
		slice.Min.Y, slice.Max.Y = slice.Max.Y-half-1, slice.Max.Y-half
	}
	unit, n := image.Point(maze.Cell{}.Next(way)), int(length*float64(p.cell))
	const band = 4 // slices that share a colour
	for i := 0; i < n; i += band {
		if r := slice.Add(unit.Mul(i)).Union(slice.Add(unit.Mul(min(i+band, n) - 1))); r.Overlaps(p.clip) {
			p.fill(r, colour(float64(i)/float64(p.cell)))
		}
	}
}

func (p *painter) fill(r image.Rectangle, colour uint32) {
	r = r.Intersect(p.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row := p.frame.Row(y)[r.Min.X:r.Max.X]
		for x := range row {
			row[x] = colour
		}
	}
}

func (p *painter) disc(x, y, radius float64, colour uint32) {
	p.radial(x, y, radius+0.5, colour, func(distance float64) float64 { return min(radius+0.5-distance, 1) })
}

// radial blends colour into the pixels within reach of a point, by a share that depends on their distance.
func (p *painter) radial(cx, cy, reach float64, colour uint32, share func(distance float64) float64) {
	r := image.Rect(int(cx-reach), int(cy-reach), int(cx+reach)+1, int(cy+reach)+1).Intersect(p.clip)
	for y := r.Min.Y; y < r.Max.Y; y++ {
		row, dy := p.frame.Row(y), float64(y)+0.5-cy
		for x := r.Min.X; x < r.Max.X; x++ {
			dx := float64(x) + 0.5 - cx
			if distance := math.Sqrt(dx*dx + dy*dy); distance < reach {
				row[x] = raycast.Blend(row[x], colour, share(distance))
			}
		}
	}
}
