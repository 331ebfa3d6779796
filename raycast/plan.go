package raycast

import (
	"math"
	"slices"

	"raymaze/raycast/internal/geom"
)

// blockWidth is how many columns have one pitch. Narrower runs cost over twice as much to write.
const blockWidth = 32

// A stripPlace says which of the picture's columns a strip shows, and at what pitch it samples them.
type stripPlace struct {
	left, width, pitch int
	bands              bands
}

// samples counts the columns that are cast for it. Above a pitch of 1, the last is the next strip's first.
func (p stripPlace) samples() int {
	if p.pitch == 1 {
		return p.width
	}
	return (p.width+p.pitch-1)/p.pitch + 1
}

func (p stripPlace) reduced() bool { return p.pitch > 1 || p.bands != noBands }

// A planner cuts the picture into strips.
type planner struct {
	view   *view
	caster caster

	places  []stripPlace
	edges   []blockEdge
	pitches []int // for each block

	// The floor of the slow blocks may be fast enough for bands when that of the whole picture is not.
	slowBands, fastBands bandPlanner
}

// A blockEdge is what the ray between two blocks sees.
type blockEdge struct {
	speed float64 // sideways, of the slowest thing in that column
	depth float64 // of its wall
}

func newPlanner(v *view) planner {
	return planner{view: v, caster: caster{projection: &v.projection, walls: &v.walls}}
}

// everyColumn returns strips at full rate. In mid-roll they overlap by their margins.
func (p *planner) everyColumn() []stripPlace {
	l := &p.view.layout
	margin := l.roll.margin()
	p.places = slices.Grow(p.places[:0], 2*l.rows()/stripWidth+1) // enough for any roll
	for left := 0; left < l.width; left += stripWidth - 2*margin {
		width := min(stripWidth, l.width-left+2*margin)
		p.places = append(p.places, stripPlace{left: left - margin, width: width, pitch: 1, bands: noBands})
	}
	return p.places
}

// forget has the next frame start from the full rate.
func (p *planner) forget() {
	p.pitches = p.pitches[:0]
	p.slowBands.forget()
	p.fastBands.forget()
}

// byMotion returns strips whose pitch suits the speed of what they show. The picture must be upright, or upside down.
func (p *planner) byMotion(f *flow) []stripPlace {
	width := p.view.layout.width
	blocks := (width + blockWidth - 1) / blockWidth
	p.pitches = carriedOver(p.pitches, blocks)
	p.edges = p.edges[:0]
	for i := range blocks + 1 {
		p.edges = append(p.edges, p.look(f, min(i*blockWidth, width)))
	}
	for i, last := range p.pitches {
		p.pitches[i] = pitchFor(math.Abs(slowest(p.edges[i].speed, p.edges[i+1].speed)), last)
	}
	for i := range p.view.objects {
		p.keepSharp(&p.view.objects[i])
	}
	p.easeSteps()
	proj := &p.view.projection
	slowLeft, slowRight := p.slowColumns()
	return p.joinBlocks(width, p.slowBands.plan(f, proj, slowLeft, slowRight), p.fastBands.plan(f, proj, 0, width))
}

// carriedOver returns the last frame's pitches, or if there are not n of them, the full rate.
func carriedOver(pitches []int, n int) []int {
	if len(pitches) != n {
		pitches = pitches[:0]
		for range n {
			pitches = append(pitches, 1)
		}
	}
	return pitches
}

// slowColumns returns the columns between which lie all the blocks that are below the greatest pitch.
func (p *planner) slowColumns() (left, right int) {
	first, end := 0, len(p.pitches)
	for first < end && p.pitches[first] == maxPitch {
		first++
	}
	for first < end && p.pitches[end-1] == maxPitch {
		end--
	}
	return first * blockWidth, end * blockWidth
}

// look casts the ray of column x.
func (p *planner) look(f *flow, x int) blockEdge {
	const horizonDepth = 1e6
	v := p.view
	r := v.projection.ray(x)
	p.caster.hits = p.caster.hits[:0]
	hits := p.caster.castRay(r)
	if len(hits) == 0 {
		return blockEdge{depth: horizonDepth}
	}
	wall := &hits[0]
	edge := blockEdge{speed: f.sideways(r, wall.depth), depth: wall.depth}
	if v.walls.coveringOf(wall.face).panel.Sharp {
		edge.speed = 0
	}
	nearestFloor := EyeHeight * v.projection.focal / v.projection.reach
	if nearestFloor < wall.depth {
		edge.speed = slowest(edge.speed, f.sideways(r, nearestFloor))
	}
	if showsSky := !v.planes.hasCeiling && wall.opaqueFrom > v.projection.horizon-v.projection.reach; showsSky {
		// A sky is soft already, so it allows a pitch even while it stands still.
		skySpeed := geom.Larger(math.Abs(f.sideways(r, horizonDepth)), smearToPitch*v.sky.blur(&v.projection, r))
		edge.speed = slowest(edge.speed, math.Copysign(skySpeed, edge.speed))
	}
	return edge
}

// keepSharp gives the full rate to the blocks in which an object may be seen. It has a motion of its own, and draws the eye.
func (p *planner) keepSharp(o *object) {
	proj := &p.view.projection
	for i := range p.pitches {
		block := geom.SlopesBetween(proj.slope(i*blockWidth-1), proj.slope((i+1)*blockWidth+1))
		behindWalls := o.depth-o.reach() > geom.Larger(p.edges[i].depth, p.edges[i+1].depth)
		if !behindWalls && o.slopes.Right > block.Left && o.slopes.Left < block.Right {
			p.pitches[i] = 1
		}
	}
}

// easeSteps leaves no pitch more than twice that of a neighbour.
func (p *planner) easeSteps() {
	for i := 1; i < len(p.pitches); i++ {
		p.pitches[i] = min(p.pitches[i], 2*p.pitches[i-1])
	}
	for i := len(p.pitches) - 2; i >= 0; i-- {
		p.pitches[i] = min(p.pitches[i], 2*p.pitches[i+1])
	}
}

// joinBlocks puts as many of one pitch in a strip as it has columns for.
func (p *planner) joinBlocks(width int, slow, fast bands) []stripPlace {
	p.places = p.places[:0]
	for i, pitch := range p.pitches {
		block := stripPlace{left: i * blockWidth, width: min(blockWidth, width-i*blockWidth), pitch: pitch, bands: slow}
		if pitch == maxPitch {
			block.bands = fast
		}
		if last := len(p.places) - 1; last >= 0 && p.places[last].pitch == pitch {
			joined := p.places[last]
			joined.width += block.width
			if joined.samples() <= stripWidth {
				p.places[last] = joined
				continue
			}
		}
		p.places = append(p.places, block)
	}
	return p.places
}
