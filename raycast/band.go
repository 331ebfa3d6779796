package raycast

import (
	"math"

	"raymaze/raycast/internal/kernel"
)

// As the camera walks, the floor and the ceiling near it rush past even in the slow
// middle of the picture. They move up and down, so there it is rows that are left out.

// bandRows is how many rows have one pitch.
const bandRows = 4 * kernel.PatchHeight

// bandBias sharpens a band's mipmap levels. Lines that run towards the camera are not smeared by its walk, so they must stay.
const bandBias = 0.6

// bands say from how many rows off the horizon only every second row of a plane is sampled, and every fourth.
type bands struct{ half, quarter int }

var noBands = bands{half: math.MaxInt32 / 2, quarter: math.MaxInt32 / 2}

// A bandPlanner picks bands by how fast the floor moves up or down.
type bandPlanner struct {
	pitches []int // for each bandRows, from the horizon outwards
}

func (b *bandPlanner) forget() { b.pitches = b.pitches[:0] }

// plan returns those that suit every column from left to right.
func (b *bandPlanner) plan(f *flow, p *projection, left, right int) bands {
	b.pitches = carriedOver(b.pitches, int(p.reach)/bandRows+1)
	planned, pitch := noBands, maxPitch
	for i := len(b.pitches) - 1; i > 0; i-- { // inwards, so that no pitch is greater than one beyond it
		depth := p.planeDepth(p.middle + i*bandRows)
		speed := math.Abs(slowest(f.downwards(p.ray(left), depth), f.downwards(p.ray(right), depth)))
		pitch = min(pitch, pitchFor(speed, b.pitches[i]))
		b.pitches[i] = pitch
		if pitch >= 2 {
			planned.half = i * bandRows
		}
		if pitch >= 4 {
			planned.quarter = i * bandRows
		}
	}
	return planned
}

// magnifiedBands are those that leave two samples to each texel, of a texture with so many to a cell.
func magnifiedBands(p *projection, texels float64) bands {
	// So many rows off the horizon, a cell is their square over EyeHeight*focal rows deep.
	from := func(pitch float64) int {
		return roundUp(int(math.Sqrt(2*pitch*texels*EyeHeight*p.focal)), kernel.PatchHeight)
	}
	return bands{half: from(2), quarter: from(4)}
}

// A band is rows of the floor, and their mirror images, that are sampled at one pitch.
type band struct{ from, to, pitch int }

func (d *patchDrawer) resize(stride int) {
	// A band is at most half of the rows, at a pitch of 2 or more.
	samples := stride/4 + 2*kernel.PatchHeight
	d.coarse = make([]uint32, 2*samples*kernel.PatchWidth+kernel.Padding)
	d.doubled = make([]uint32, stride+kernel.Padding)
	d.twice = make([]uint32, stride+kernel.Padding)
}

// drawBand samples a band in patches, and blends the rows between.
func (d *patchDrawer) drawBand(m *mapping, to *patchStack, stride int, b band) {
	const height = kernel.PatchHeight
	if b.from >= b.to {
		return
	}
	steps := (b.to - b.from + b.pitch - 1) / b.pitch
	samples := roundUp(steps+1, height)
	for first := 0; first < samples; first += height {
		y := b.from + first*b.pitch
		for i := range d.bandDepths {
			d.bandDepths[i] = d.projection.fixedDepth(y + i*b.pitch)
		}
		d.locate(m, &d.bandDepths, d.levelAt(m, y+height/2*b.pitch, b.pitch))
		d.pending.floor, d.pending.ceiling = d.coarse[first:], d.coarse[2*samples-height-first:]
		d.pending.stride = 2 * samples
	}
	d.flush()

	mirror := int(2*d.projection.horizon) - 1 // a row of the floor and its mirror image add up to this
	lastRow := b.from + steps*b.pitch
	floor := interval{top: float64(b.from), bottom: float64(b.to)}.clip(to.rows)
	ceiling := interval{top: float64(mirror - b.to + 1), bottom: float64(mirror - b.from + 1)}.clip(to.rows)
	for x := range to.width {
		column, sampled := to.pixels[x*stride:], d.coarse[x*2*samples:]
		if to.floor && !floor.empty() {
			copy(column[int(floor.top):int(floor.bottom)], d.widen(sampled, steps, b.pitch)[int(floor.top)-b.from:])
		}
		if to.ceiling && !ceiling.empty() {
			rows := d.widen(sampled[2*samples-1-steps:], steps+1, b.pitch)
			copy(column[int(ceiling.top):int(ceiling.bottom)], rows[int(ceiling.top)-(mirror-lastRow):])
		}
	}
}

// widen returns so many samples, each followed by the rows that lead to the next.
func (d *patchDrawer) widen(samples []uint32, n, pitch int) []uint32 {
	if pitch == 2 {
		d.kernels.Double(d.doubled[:2*n], samples)
		return d.doubled
	}
	d.kernels.Double(d.doubled[:2*n+2], samples)
	d.kernels.Double(d.twice[:4*n], d.doubled)
	return d.twice
}
