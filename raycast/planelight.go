package raycast

import (
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
	"raymaze/raycast/internal/light"
)

const (
	// lightPitch is how many columns share one sample of the light on the floor and the ceiling. With it, a patch spans a strip.
	lightPitch = stripWidth / kernel.PatchWidth
	// edgeRows is how far the light at the foot of a wall may be carried on, for the next column.
	edgeRows = 2
)

// A planeLighter lights the floor and the ceiling of a strip, after they are drawn.
type planeLighter struct {
	kernels    *kernel.Set
	projection *projection
	planes     *planeSet
	light      *sceneLight
	patches    *patchDrawer

	samples []uint32 // laid out as the strip's pixels are
}

func (l *planeLighter) resize(stride int) { l.samples = make([]uint32, kernel.PatchWidth*stride) }

// bareRows are where the nearest wall leaves a column's ceiling and floor in sight: before the one, and from the other.
type bareRows struct{ ceilingEnd, floorStart int }

func (l *planeLighter) bareRows(c *column, stride int) bareRows {
	if len(c.hits) == 0 || c.hits[0].opaqueFrom > l.projection.horizon-1 {
		return bareRows{ceilingEnd: l.projection.middle, floorStart: l.projection.middle}
	}
	wall := c.hits[0].rows.clip(interval{top: 0, bottom: float64(stride)})
	return bareRows{ceilingEnd: ceil(wall.top), floorStart: int(wall.bottom)}
}

// draw lights planes that have been drawn from gap rows off the horizon.
func (l *planeLighter) draw(s *strip, gap int) {
	if s.pitch >= lightPitch {
		l.drawEach(s, gap)
		return
	}
	alone := make([]int, 0, stripWidth/lightPitch) // columns that need samples of their own
	l.fetch(s, 0, lightPitch, (len(s.columns)+1)/lightPitch, gap)
	for x := 0; x < len(s.columns); x += lightPitch {
		sharing := s.columns[x:min(x+lightPitch, len(s.columns))]
		first := l.bareRows(&sharing[0], s.stride)
		last := l.bareRows(&sharing[len(sharing)-1], s.stride)
		// Past the end of a wall, the first column's samples lie behind it.
		if max(first.floorStart-last.floorStart, last.ceilingEnd-first.ceilingEnd) > edgeRows {
			sharing, last = sharing[:1], first
			alone = append(alone, x+1)
		}
		l.lightColumns(sharing, [lightPitch]bareRows{first, last}, l.samples[x/lightPitch*s.stride:], s.rows)
	}
	for _, x := range alone {
		l.fetch(s, x, 0, 1, gap)
		l.lightAlone(s, x, l.samples)
	}
}

// drawEach is for a strip whose columns are too far apart to share samples.
func (l *planeLighter) drawEach(s *strip, gap int) {
	for first := 0; first < len(s.columns); first += kernel.PatchWidth {
		width := min(kernel.PatchWidth, len(s.columns)-first)
		l.fetch(s, first, 1, width, gap)
		for i := range width {
			l.lightAlone(s, first+i, l.samples[i*s.stride:])
		}
	}
}

func (l *planeLighter) lightAlone(s *strip, x int, samples []uint32) {
	bare := l.bareRows(&s.columns[x], s.stride)
	l.lightColumns(s.columns[x:x+1], [lightPitch]bareRows{bare, bare}, samples, s.rows)
}

// fetch samples the light for so many columns: every step-th, from x on.
func (l *planeLighter) fetch(s *strip, x, step, width, gap int) {
	const margin = edgeRows + 2
	rows := interval{top: s.rows.top - margin, bottom: s.rows.bottom + margin}
	rows = rows.clip(interval{top: 1, bottom: float64(len(l.projection.depths))})
	lightmap := plane{
		mipmap: &l.light.planes,
		across: 1.0 / light.Window,
		down:   1.0 / light.Window,
		shift:  0.5 / light.PlaneTexels,
		smooth: true,
	}
	stack := patchStack{
		pixels: l.samples, x: x, step: step, width: width,
		gap: gap, rows: rows, bands: s.bands, floor: true, ceiling: l.planes.hasCeiling,
	}
	if s.pitch > 1 { // what is blurred across will do with as few rows as the light has detail for
		smooth := magnifiedBands(l.projection, light.PlaneTexels)
		stack.bands = bands{half: min(s.bands.half, smooth.half), quarter: min(s.bands.quarter, smooth.quarter)}
	}
	l.patches.draw(s, &lightmap, &stack)
	l.patches.flush()
}

// lightColumns lights one column or two with the samples of the first.
func (l *planeLighter) lightColumns(columns []column, bare [lightPitch]bareRows, samples []uint32, visible interval) {
	top, bottom := int(visible.top), int(visible.bottom)
	floorStart := max(min(bare[0].floorStart, bare[1].floorStart), top)
	floor := outwardRows{first: floorStart, edge: bare[0].floorStart, end: bottom, step: 1}
	l.finish(&columns[0], samples, floor, l.light.maps.FarFloor())
	for i := range columns {
		l.lightRows(&columns[i], samples, max(bare[i].floorStart, top), bottom)
	}
	if !l.planes.hasCeiling {
		return
	}
	ceilingEnd := min(max(bare[0].ceilingEnd, bare[1].ceilingEnd), bottom)
	ceiling := outwardRows{first: ceilingEnd - 1, edge: bare[0].ceilingEnd - 1, end: top - 1, step: -1}
	l.finish(&columns[0], samples, ceiling, l.light.maps.FarCeiling())
	for i := range columns {
		l.lightRows(&columns[i], samples, top, min(bare[i].ceilingEnd, bottom))
	}
}

// outwardRows go away from the horizon, from first to just before end.
type outwardRows struct {
	first, end int
	edge       int // the first that the wall leaves bare, in the column that was sampled
	step       int // 1 down the floor, or -1 up the ceiling
}

// finish mends a column's samples at the wall, fades them to the far light, and dims them for the fog.
func (l *planeLighter) finish(c *column, samples []uint32, rows outwardRows, far uint32) {
	if (rows.end-rows.first)*rows.step <= 0 {
		return
	}
	if rows.edge > 0 { // the sample at the wall's edge may lie behind it, so the next one stands in
		for y := rows.first; (rows.edge-y)*rows.step >= 0; y += rows.step {
			samples[y] = samples[rows.edge+rows.step]
		}
	}
	depths, perDepth := l.projection.depths, c.ray.length()/kernel.Texel
	for y := rows.first; y != rows.end; y += rows.step {
		distance := float64(depths[y]) * perDepth
		if distance <= light.DetailDistance {
			break
		}
		samples[y] = kernel.Blend(samples[y], far, geom.Smaller(light.Farness(distance), 1))
	}
	if l.light.foggy() {
		from, to := min(rows.first, rows.end+1), max(rows.end, rows.first+1)
		l.kernels.Shade(samples[from:to], l.light.fog.clarities[from:], kernel.NewLight(0, columnDither(c.x)))
	}
}

func (l *planeLighter) lightRows(c *column, samples []uint32, from, to int) {
	if from < to {
		l.kernels.Illuminate(c.pixels[from:to], samples[from:], l.light.fog.coloursIn(c.x)[from:], 0)
	}
}
