package raycast

import "raymaze/raycast/internal/kernel"

// lightPitch is how many columns share one sample of the light on the floor and the ceiling. With it, a patch spans a strip.
const lightPitch = stripWidth / kernel.PatchWidth

// edgeRows is how far the light at the foot of a wall may be carried on, for the next column.
const edgeRows = 2

// bareRows are where the nearest wall leaves a column's ceiling and floor in sight: before the one, and from the other.
type bareRows struct{ ceilingEnd, floorStart int }

func (s *strip) bareRows(c *column) bareRows {
	if len(c.hits) == 0 || s.opaqueFrom(c.hits[0].rows) > s.horizon-1 {
		return bareRows{s.middle, s.middle}
	}
	return bareRows{ceil(larger(c.hits[0].rows.top, 0)), int(smaller(c.hits[0].rows.bottom, float64(s.stride)))}
}

// lightPlanes lights the floor and the ceiling, which have been drawn from that many rows off the horizon.
func (s *strip) lightPlanes(from int) {
	var alone [stripWidth / lightPitch]int
	n := 0
	s.fetchLight(0, lightPitch, from)
	for x := 0; x < len(s.columns); x += lightPitch {
		sharing := s.columns[x:min(x+lightPitch, len(s.columns))]
		// Past the end of a wall, the first column's samples lie behind it.
		a, b := s.bareRows(&sharing[0]), s.bareRows(&sharing[len(sharing)-1])
		if max(a.floorStart-b.floorStart, b.ceilingEnd-a.ceilingEnd) > edgeRows {
			sharing, alone[n] = sharing[:1], x+1
			n++
		}
		s.lightColumns(sharing, s.planeLight[x/lightPitch*s.stride:])
	}
	for _, x := range alone[:n] {
		s.fetchLight(x, 0, from)
		s.lightColumns(s.columns[x:][:1], s.planeLight)
	}
}

func (s *strip) fetchLight(x, pitch, from int) {
	rows := span{s.rows.top - edgeRows - 2, s.rows.bottom + edgeRows + 2}.clip(span{1, float64(len(s.depths))})
	s.drawPlane(&s.lightmaps.planes, patches{s.planeLight, x, pitch, from, rows}, true, s.Sky.Texture == nil)
	s.fetchPending()
}

// lightColumns lights one column or two with the samples of the first.
func (s *strip) lightColumns(columns []column, light []uint32) {
	top, bottom := int(s.rows.top), int(s.rows.bottom)
	bare := [lightPitch]bareRows{s.bareRows(&columns[0]), s.bareRows(&columns[len(columns)-1])}
	s.finishLight(&columns[0], light, max(min(bare[0].floorStart, bare[1].floorStart), top), bare[0].floorStart, bottom, 1)
	for i := range columns {
		s.lightRows(&columns[i], light, max(bare[i].floorStart, top), bottom)
	}
	if s.Sky.Texture != nil {
		return
	}
	s.finishLight(&columns[0], light, min(max(bare[0].ceilingEnd, bare[1].ceilingEnd), bottom)-1, bare[0].ceilingEnd-1, top-1, -1)
	for i := range columns {
		s.lightRows(&columns[i], light, top, min(bare[i].ceilingEnd, bottom))
	}
}

// finishLight readies the rows from first to just before end, which run away from the horizon: down the floor, or up the ceiling.
func (s *strip) finishLight(c *column, light []uint32, first, edge, end, outwards int) {
	if (end-first)*outwards <= 0 {
		return
	}
	// The sample at the wall's edge may lie behind it, so the next one stands in.
	for y := first; (edge-y)*outwards >= 0 && edge > 0; y += outwards {
		light[y] = light[edge+outwards]
	}
	far, perDepth := s.lightmaps.farPlanes[(1-outwards)/2], c.ray.length()/texel
	for y := first; y != end && float64(s.depths[y])*perDepth > lightDetail; y += outwards {
		light[y] = Blend(light[y], far, smaller(farness(float64(s.depths[y])*perDepth), 1))
	}
	if from, to := min(first, end+1), max(end, first+1); s.Lighting.FogDistance > 0 {
		s.kernels.Shade(light[from:to], s.fog.clarities[from:], kernel.NewLight(0, s.dither(c)))
	}
}

func (s *strip) lightRows(c *column, light []uint32, from, to int) {
	if from < to {
		s.kernels.Illuminate(c.pixels[from:to], light[from:], s.fog.veils[c.x&(veilPhases-1)][from:], 0)
	}
}
