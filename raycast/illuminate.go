package raycast

import (
	"math"
	"slices"

	"raymaze/raycast/internal/kernel"
)

const white = 0xffff_ffff

// A spanLight is the light on a span. The zero one leaves it as it is.
type spanLight struct {
	colours []uint32 // for each row, with the fog taken off
	veil    uint32
}

// A faceLight is the light on a wall in one column. It changes slowly, so the next few may use it too.
type faceLight struct {
	spanLight
	hit
	u       float64
	visible span
}

// A faceLight serves while the wall has moved by less than this across its face, and so many rows at its ends.
const lightSlackU, lightSlackRows = 1.0 / 8 / faceTexels, 2

// lightScratch is what a strip needs to light its columns.
type lightScratch struct {
	planeLight              []uint32 // laid out as the strip's pixels are
	wallLight, glowingLight faceLight
	objectLight             []uint32
	knots                   [2][faceTexels + 1 + kernel.Padding]uint32
}

func newLightScratch(stride int) (s lightScratch) {
	s.planeLight, s.objectLight = make([]uint32, kernel.PatchWidth*stride), make([]uint32, stride)
	s.wallLight.colours, s.glowingLight.colours = make([]uint32, stride), make([]uint32, stride)
	return s
}

var (
	whiteKnots = slices.Repeat([]uint32{white}, faceTexels+1)
	undithered = make([]kernel.Light, faceTexels+1)
)

func (s *strip) dither(c *column) uint8 { return uint8(c.x * columnDither) }

// lightOn returns the light on a wall at u across its face, or on a panel there that glows. It lasts until the next such call.
func (s *strip) lightOn(c *column, h *hit, u float64, visible span, glow float64) spanLight {
	l := &s.wallLight
	if glow > 0 {
		l = &s.glowingLight
	}
	if l.depth > 0 && l.face == h.face && l.visible == visible && math.Abs(l.u-u) < lightSlackU && math.Abs(l.rows.bottom-h.rows.bottom) < lightSlackRows {
		return l.spanLight
	}
	l.hit, l.u, l.visible = *h, u, visible
	knots := s.knots[0][:faceTexels+1]
	s.lightmaps.faceColumn(s.kernels, knots, s.knots[1][:len(knots)], h.face, u, h.depth*c.ray.length())
	if glow > 0 {
		s.kernels.Mix(knots, knots, whiteKnots, weightOf(glow), 0)
	}
	l.veil = s.takeOffFog(knots, h.depth)
	s.spread(l.colours, knots, h.rows, visible)
	return l.spanLight
}

// takeOffFog dims light that is at that depth, and returns the veil that makes up for it.
func (s *strip) takeOffFog(light []uint32, depth float64) (veil uint32) {
	if s.Lighting.FogDistance == 0 {
		return 0
	}
	clarity := s.Lighting.Clarity(depth)
	s.kernels.Shade(light, undithered, kernel.NewLight(clarity, 128))
	return s.Lighting.veil(clarity, 0)
}

// spread stretches knots evenly over the rows of a wall, and carries its ends on by the slack.
func (s *strip) spread(colours, knots []uint32, rows, visible span) {
	wanted := span{rows.top - lightSlackRows, rows.bottom + lightSlackRows}.clip(visible)
	from, to, perRow := int(wanted.top), ceil(wanted.bottom), faceTexels/(rows.bottom-rows.top)
	knot := func(y int) float64 { return smaller(larger((float64(y)+0.5-rows.top)*perRow, 0), faceTexels) }
	first, end := min(max(nearest(larger(rows.top, 0)), from), to), min(int(rows.bottom), to)
	if perRow < 2 && first < end {
		s.kernels.StretchSmooth(colours[first:end], knots, uint32(knot(first)*texel), uint32(perRow*texel))
	} else {
		end = first
	}
	for y := from; y < first; y++ {
		colours[y] = knots[0]
	}
	for y := end; y < to; y++ {
		colours[y] = knots[int(knot(y))]
	}
}

// evenLight returns an object's light for some rows, or none in a scene with no Lighting.
func (s *strip) evenLight(o *object, rows span) spanLight {
	if s.Lighting == nil || rows.empty() {
		return spanLight{}
	}
	light := s.knots[0][:1]
	light[0] = o.light
	veil := s.takeOffFog(light, o.depth)
	s.kernels.Stretch(s.objectLight[int(rows.top):ceil(rows.bottom)], light, 0, 0)
	return spanLight{s.objectLight, veil}
}

// illuminate lights pixels, which are those of a span from that row down.
func (s *strip) illuminate(pixels []uint32, from int, l spanLight, opaque bool) {
	switch {
	case l.colours == nil:
	case opaque:
		s.kernels.Illuminate(pixels, l.colours[from:], s.fog.clear, l.veil)
	default:
		s.kernels.IlluminateLayer(pixels, l.colours[from:], l.veil)
	}
}

// mirror adds a wall's reflection to the floor before it. That fades out where the ceiling's would begin.
func (s *strip) mirror(c *column, h *hit, visible span) {
	if h.rows.bottom >= visible.bottom || h.rows.bottom < s.rows.top+1 {
		return
	}
	edge, height := int(h.rows.bottom), h.rows.bottom-h.rows.top
	end := int(2*h.rows.bottom - float64(edge) - 0.5) // of what is mirrored in the rows after the edge
	if n := min(int(visible.bottom)-edge-1, int(height), end-int(s.rows.top)); n > 0 {
		strength := math.Sqrt(s.Lighting.Gloss) * (1<<32 - 1)
		c.pixels[edge] = Blend(c.pixels[edge], c.pixels[edge-1], s.Lighting.Gloss)
		s.kernels.Reflect(c.pixels[edge+1:][:n], c.pixels[end-n:], uint32(strength), uint32(strength/height))
	}
}
