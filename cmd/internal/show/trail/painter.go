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

	startDotWidth = 1.7 // times the path's
	beadRadius    = 0.7 // times the path's width

	glowReach     = 0.9 // in cells, round the head
	glowStrength  = 0.8 // at its middle
	glowWhiteness = 0.3
)

// A painter draws part of a search. A pixel comes out the same whatever the part
// is, so redrawing just what changed gives the same picture as drawing it all.
type painter struct {
	geometry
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
				p.fill(p.wallOn(c, side), p.faded(wallColour))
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
			c := maze.Cell{X: x, Y: y}
			if n := *p.search.note(c); n.mark != unseen {
				visit(c, n)
			}
		}
	}
}

// link draws the path from a cell back to the one before it, with a round join. The start is a larger dot.
func (p *painter) link(c maze.Cell, n note, brightness float64) {
	x, y := p.centre(c)
	radius, depth := float64(p.path)/2, float64(n.depth)
	if n.depth == 0 {
		radius *= startDotWidth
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
	x += float64(unit.X*p.cell) * length
	y += float64(unit.Y*p.cell) * length
	reach := float64(p.cell) * glowReach
	glow := raycast.Blend(p.shade(depth+length, 1), p.faded(white), glowWhiteness)
	p.radial(x, y, reach, glow, func(distance float64) float64 {
		nearness := 1 - distance/reach
		return glowStrength * nearness * nearness
	})
	p.disc(x, y, float64(p.path)*beadRadius+0.5, p.faded(white))
}

// faded darkens a colour as the finished map fades.
func (p *painter) faded(colour uint32) uint32 { return raycast.Blend(0, colour, p.brightness) }

// shade is the path's colour at that depth.
func (p *painter) shade(depth, brightness float64) uint32 {
	rgb := p.colour.RGB
	if p.colour.Rainbow {
		rgb = hue(depth / rainbowCells)
	}
	return raycast.Blend(0, rgb, brightness*p.brightness)
}

// hue is the colour so many turns round the rainbow. Each channel is full for a third
// of the way round. None falls to nothing, so that blue stays bright.
func hue(turns float64) (rgb uint32) {
	const (
		peak  = 1.85
		slope = 5
		floor = 0.2
	)
	for channel := range 3 {
		phase := turns + float64(channel+1)/3
		fromPeak := math.Abs(phase - math.Round(phase))
		level := min(max(peak-slope*fromPeak, floor), 1)
		rgb |= uint32(255*level) << (8 * channel)
	}
	return rgb
}

// segment draws the path from the centre of a cell for length cells, coloured by the distance along it.
func (p *painter) segment(c maze.Cell, way maze.Direction, length float64, colour func(along float64) uint32) {
	// The path is a run of slices one pixel thick, the first through the cell's centre.
	slice := p.box(c).Inset((p.cell + p.wall - p.path) / 2)
	half := p.path / 2
	switch way {
	case maze.East:
		slice.Min.X, slice.Max.X = slice.Min.X+half, slice.Min.X+half+1
	case maze.South:
		slice.Min.Y, slice.Max.Y = slice.Min.Y+half, slice.Min.Y+half+1
	case maze.West:
		slice.Min.X, slice.Max.X = slice.Max.X-half-1, slice.Max.X-half
	case maze.North:
		slice.Min.Y, slice.Max.Y = slice.Max.Y-half-1, slice.Max.Y-half
	}
	unit := image.Point(maze.Cell{}.Next(way))
	count := int(length * float64(p.cell))
	const band = 4 // slices that share a colour
	for i := 0; i < count; i += band {
		first := slice.Add(unit.Mul(i))
		last := slice.Add(unit.Mul(min(i+band, count) - 1))
		if r := first.Union(last); r.Overlaps(p.clip) {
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
