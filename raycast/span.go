package raycast

import (
	"raymaze/raycast/internal/geom"
	"raymaze/raycast/internal/kernel"
)

// A span is one column of a texture, stretched over some rows. Walls, panels and
// sprites are all made of them: depth is constant down a column, so the mapping is affine.
type span struct {
	texture       *Texture
	u, width      float64 // the middle of the pixel and its width, as shares of the texture's; 0 <= u < 1
	rows          interval
	slant         float64 // over how many rows to blur it, if that is more than 1
	repeats       int     // copies of the texture down the span
	colour, alpha uint32  // factors for what is translucent, out of kernel.FactorOne
	opaque        bool    // all that is drawn of it is, and the factors are 1
	light         spanLight
}

// A spanDrawer draws spans.
type spanDrawer struct {
	kernels  *kernel.Set
	sampling *sampling
	lighter  *spanLighter

	texels []uint32 // a column of a texture, blended across
	sparse []uint32 // every second row of a span
	layer  []uint32 // a column of something translucent
}

func (d *spanDrawer) resize(stride int) {
	d.texels = make([]uint32, 2*stride+3*kernel.Padding) // a span takes under two texels to a pixel
	d.sparse = make([]uint32, stride/2+1+kernel.Padding)
	d.layer = make([]uint32, stride)
}

// A source is a column of a level, or with Smooth a blend of it and the next.
type source struct {
	columns []uint32
	stride  int
	weight  uint32
}

// draw draws as much of s as is visible, which must be whole rows.
func (d *spanDrawer) draw(c *column, visible interval, s *span) {
	shown := s.rows.clip(visible)
	if shown.empty() {
		return
	}
	share := float64(s.repeats) / s.rows.height() // of the texture, in one row
	level := s.texture.mipmap.Level(s.width*c.pitch*d.sampling.lodBias, share*geom.Larger(s.slant, 1)*d.sampling.lodBias)
	across := uint32(s.u*float64(level.Width)*kernel.Texel) + kernel.Texel // past the border
	from, to := nearest(shown.top), nearest(shown.bottom)
	if d.sampling.smooth { // blend from the centre of the texel before, and leave the ends for later
		across -= kernel.Texel / 2
		from, to = ceil(shown.top), int(shown.bottom)
	}
	src := source{
		columns: level.Texels[int(across/kernel.Texel)*level.Stride():],
		stride:  level.Stride(),
		weight:  kernel.Weight(across),
	}
	if from >= to {
		if d.sampling.smooth {
			d.drawSliver(c, shown, s, &src)
		}
		return
	}
	layer := d.layer
	if s.opaque {
		layer = c.pixels
	}

	height := float64(level.Height) * kernel.Texel
	step := uint32(geom.Smaller(share, 1) * height)
	mostRows := max(int(step/4), 64) // before the rounding of a small step adds up to a visible part of a pixel
	for y := from; y < to; {
		v := (float64(y) + 0.5 - s.rows.top) * share
		end := min(to, y+mostRows)
		if s.repeats > 1 { // one copy of the texture at a time
			v -= float64(int(v))
			end = min(end, y+max(1, ceil((1-v)/share)))
		}
		d.stretch(layer[y:end], &src, uint32(v*height), step, c.pitch > 1)
		y = end
	}
	if s.light.colours != nil {
		d.lighter.apply(layer[from:to], from, s.light, s.opaque)
	}
	if !s.opaque {
		d.kernels.Over(c.pixels[from:to], layer[from:], s.colour, s.alpha)
	}
	if d.sampling.smooth {
		s.blendEnds(c.pixels, shown, layer[from], layer[to-1])
	}
}

// drawSliver draws a span that covers no whole row, in the colour of its top texel.
func (d *spanDrawer) drawSliver(c *column, shown interval, s *span, src *source) {
	pixel := d.layer[:1]
	pixel[0] = kernel.Lerp(src.columns[1], src.columns[src.stride+1], src.weight)
	d.lighter.apply(pixel, int(shown.top), s.light, s.opaque)
	if row := int(shown.bottom); ceil(shown.top) > row { // it lies inside one
		s.blend(&c.pixels[row], pixel[0], shown.height())
		return
	}
	s.blendEnds(c.pixels, shown, pixel[0], pixel[0])
}

// stretch fills dst from pos down src. Bilinear filtering separates: blend the
// two columns once, then stretch the result. Where that is blurred across, and magnified, every second row will do.
func (d *spanDrawer) stretch(dst []uint32, src *source, pos, step uint32, blurred bool) {
	const columnsAhead = 2 // how early to ask the cache for the texture
	if !d.sampling.smooth {
		d.kernels.Stretch(dst, src.columns[1:], pos, step, columnsAhead*src.stride)
		return
	}
	pos += kernel.Texel / 2
	first := int(pos / kernel.Texel)
	last := int((pos+uint32(len(dst)-1)*step)/kernel.Texel) + 1
	left, right := src.columns[first:], src.columns[first+src.stride:]
	d.kernels.Mix(d.texels[:last-first+1], left, right, src.weight, columnsAhead*src.stride)
	if !blurred || 2*step > kernel.Texel {
		d.kernels.StretchSmooth(dst, d.texels, pos%kernel.Texel, step)
		return
	}
	pairs := (len(dst) - 1) / 2 // these end on a sample, and so does the row after them
	d.kernels.StretchSmooth(d.sparse[:pairs+1], d.texels, pos%kernel.Texel, 2*step)
	d.kernels.Double(dst[:2*pairs], d.sparse)
	for y := 2 * pairs; y < len(dst); y++ {
		dst[y] = d.sparse[pairs]
	}
}

// blendEnds antialiases the rows that the span covers in part, with the colours of its first and last whole ones.
func (s *span) blendEnds(pixels []uint32, shown interval, first, last uint32) {
	from, to := ceil(shown.top), int(shown.bottom)
	if coverage := float64(from) - shown.top; coverage > 0 {
		s.blend(&pixels[from-1], first, coverage)
	}
	if coverage := shown.bottom - float64(to); coverage > 0 {
		s.blend(&pixels[to], last, coverage)
	}
}

func (s *span) blend(pixel *uint32, colour uint32, coverage float64) {
	if s.opaque {
		*pixel = kernel.Blend(*pixel, colour, coverage)
		return
	}
	share := uint32(coverage * kernel.FactorOne)
	*pixel = kernel.Over(*pixel, colour, s.colour*share/kernel.FactorOne, s.alpha*share/kernel.FactorOne)
}

// coreRows returns the whole rows of visible in which s is sure to be opaque, however it is filtered.
func (s *span) coreRows(visible interval, pitch float64) interval {
	blur := 4 * pitch // pixels
	core, aspect := &s.texture.core, s.texture.aspect
	height := s.rows.height()
	// A level that is coarse one way may be so both ways.
	blurAcross := blur * geom.Larger(s.width, 1/(height*aspect))
	if s.alpha < kernel.FactorOne || s.u-blurAcross < core.Left || s.u+blurAcross > core.Right {
		return interval{}
	}
	blurDown := blur * geom.Larger(s.width*height*aspect, 1)
	rows := interval{top: s.rows.top + core.Top*height + blurDown, bottom: s.rows.top + core.Bottom*height - blurDown}
	rows = rows.clip(visible)
	if rows.empty() {
		return interval{}
	}
	return interval{top: float64(ceil(rows.top)), bottom: float64(int(rows.bottom))}
}
