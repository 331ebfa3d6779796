package raycast

import (
	"math"

	"raymaze/raycast/internal/kernel"
)

const white = 0xffff_ffff

// lightPitch is how many columns share one sample of the light on the floor and the ceiling. With it, a patch spans a strip.
const lightPitch = stripWidth / kernel.PatchWidth

// A spanLight is the light down a span, as evenly spaced knots from its top to its bottom.
type spanLight struct {
	knots   []uint32
	rows    span
	clarity kernel.Light
}

// lightScratch is what a strip needs to light its columns.
type lightScratch struct {
	planeLight []uint32 // laid out as the strip's pixels are
	spanLight  []uint32 // for each row
	knots      [3][faceTexels + 1 + kernel.Padding]uint32
}

var whiteKnots = func() (knots [faceTexels + 1]uint32) {
	for i := range knots {
		knots[i] = white
	}
	return knots
}()

func (s *strip) dither(c *column) uint8 { return uint8(c.x * columnDither) }

func (s *strip) fog() uint32 { return s.Lighting.Fog | 0xff<<24 }

// lightPlanes lights the floor and the ceiling, wherever the nearest wall will not hide them.
func (s *strip) lightPlanes() {
	for x := range s.columns {
		c, light := &s.columns[x], s.planeLight[x/lightPitch*s.stride:]
		ceilingEnd, floorStart := s.middle, s.middle
		if len(c.hits) > 0 && s.opaqueFrom(c.hits[0].rows) <= s.horizon-1 {
			ceilingEnd, floorStart = ceil(larger(c.hits[0].rows.top, 0)), int(smaller(c.hits[0].rows.bottom, float64(s.stride)))
		}
		s.lightPlane(c, light, floorStart, int(s.rows.bottom), 0)
		if s.Sky.Texture == nil {
			s.lightPlane(c, light, int(s.rows.top), ceilingEnd, 1)
		}
	}
}

// lightPlane lights some rows of a column: of the floor if layer is 0, and else of the ceiling.
func (s *strip) lightPlane(c *column, light []uint32, from, to, layer int) {
	from, to = max(from, int(s.rows.top)), min(to, int(s.rows.bottom))
	if from >= to {
		return
	}
	first, outwards := from, 1
	if layer == 1 {
		first, outwards = to-1, -1
	}
	// The rows nearest the horizon are changed only in a copy, as the next column shares them.
	copied, perDepth := 0, math.Sqrt(1+c.ray.slope*c.ray.slope)/texel
	for y := first; copied < to-from; y, copied = y+outwards, copied+1 {
		far := farness(float64(s.depths[y]) * perDepth)
		if far <= 0 {
			break
		}
		s.spanLight[y] = Blend(light[y], s.lightmaps.farPlanes[layer], smaller(far, 1))
	}
	illuminate := func(from, to int, light []uint32) {
		if from < to {
			s.kernels.Illuminate(c.pixels[from:to], light[from:], s.clarities[from:], kernel.NewLight(0, s.dither(c)), s.fog())
		}
	}
	if layer == 0 {
		illuminate(from, from+copied, s.spanLight)
		illuminate(from+copied, to, light)
	} else {
		illuminate(to-copied, to, s.spanLight)
		illuminate(from, to-copied, light)
	}
}

// wallLight returns the light down a wall, at u across its face. It lasts until the next call.
func (s *strip) wallLight(c *column, h *hit, u float64) spanLight {
	knots := s.knots[0][:faceTexels+1]
	s.lightmaps.faceColumn(s.kernels, knots, s.knots[1][:len(knots)], h.face, u, h.depth*math.Sqrt(1+c.ray.slope*c.ray.slope))
	return spanLight{knots, h.rows, kernel.NewLight(s.Lighting.Clarity(h.depth), s.dither(c))}
}

// glowing returns a wall's light for a panel that has that share of a light of its own.
func (s *strip) glowing(l spanLight, glow float64) spanLight {
	if l.knots != nil && glow > 0 {
		s.kernels.Mix(s.knots[1][:len(l.knots)], l.knots, whiteKnots[:], weightOf(glow), 0)
		l.knots = s.knots[1][:len(l.knots)]
	}
	return l
}

// evenLight returns an object's light for a column, or none in a scene with no Lighting.
func (s *strip) evenLight(c *column, o *object) spanLight {
	if s.Lighting == nil {
		return spanLight{}
	}
	s.knots[2][0], s.knots[2][1] = o.light, o.light
	return spanLight{s.knots[2][:2], span{0, float64(s.stride)}, kernel.NewLight(s.Lighting.Clarity(o.depth), s.dither(c))}
}

// illuminate lights pixels, which are those of a span from that row down.
func (s *strip) illuminate(pixels []uint32, from int, l *spanLight) {
	if l.knots == nil || len(pixels) == 0 {
		return
	}
	light, perRow := s.spanLight[:len(pixels)], float64(len(l.knots)-1)/(l.rows.bottom-l.rows.top)
	knot := func(i int) float64 {
		return smaller(larger((float64(from+i)+0.5-l.rows.top)*perRow, 0), float64(len(l.knots)-1))
	}
	if perRow < 2 {
		s.kernels.StretchSmooth(light, l.knots, uint32(knot(0)*texel), uint32(perRow*texel))
	} else {
		for i := range light {
			light[i] = l.knots[int(knot(i))]
		}
	}
	s.kernels.Illuminate(pixels, light, s.dithers[from:], l.clarity, s.fog())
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
