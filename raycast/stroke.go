package raycast

import "raymaze/raycast/internal/kernel"

// A stroke is one column of a texture, stretched over a span. Walls, panels and
// sprites are all painted with strokes: depth is constant down a column, so each
// is a plain stretch.
type stroke struct {
	texture       *Texture
	u, width      float64 // the middle of the pixel and its width, as shares of the texture's; 0 <= u < 1
	rows          span
	repeats       int    // copies of the texture down the span
	colour, alpha uint32 // factors for what is translucent, in 256ths
}

const texel = 1 << kernel.Fraction

// paint draws as much of k as is visible, which must be whole rows.
func (s *strip) paint(c *column, visible span, k *stroke) {
	shown := k.rows.clip(visible)
	if shown.empty() {
		return
	}
	share := float64(k.repeats) / (k.rows.bottom - k.rows.top) // of the texture, in one row
	level := k.texture.level(k.width*s.grain, share*s.grain)
	across := uint32(k.u * float64(level.Width) * texel)
	src := source{left: level.Column(int(across/texel) + 1)}
	from, to := nearest(shown.top), nearest(shown.bottom)

	if s.smooth {
		across += texel / 2
		src.left, src.right = level.Column(int(across/texel)), level.Column(int(across/texel)+1)
		src.weight = kernel.Weight(across)
		from, to = ceil(shown.top), int(shown.bottom)
		if from > to {
			k.dab(&c.pixels[to], src.at(1), shown.bottom-shown.top)
			return
		}
		if cover := float64(from) - shown.top; cover > 0 {
			k.dab(&c.pixels[from-1], src.at(1), cover)
		}
		if cover := shown.bottom - float64(to); cover > 0 {
			k.dab(&c.pixels[to], src.at(level.Height), cover)
		}
	}

	for from < to { // one copy of the texture at a time
		v := (float64(from) + 0.5 - k.rows.top) * share
		end := to
		if k.repeats > 1 {
			v -= float64(int(v))
			end = min(to, from+max(1, ceil((1-v)/share)))
		}
		texels := float64(level.Height) * texel
		pos, step := uint32(v*texels), uint32(smaller(share, 1)*texels)
		if dst := c.pixels[from:end]; k.texture.opaque && k.colour == 256 {
			s.stretch(dst, &src, pos, step)
		} else {
			s.stretch(s.layer[:len(dst)], &src, pos, step)
			s.kernels.Over(dst, s.layer, k.colour, k.alpha)
		}
		from = end
	}
}

// dab paints a pixel that the stroke covers only in part.
func (k *stroke) dab(pixel *uint32, texel uint32, cover float64) {
	if k.texture.opaque {
		texel |= 0xff << 24
	}
	share := uint32(cover * 256)
	*pixel = kernel.Over(*pixel, texel, k.colour*share>>8, k.alpha*share>>8)
}

// A source is a column of a level, or with Smooth a blend of two.
type source struct {
	left, right []uint32
	weight      uint32
}

func (src *source) at(y int) uint32 { return kernel.Lerp(src.left[y], src.right[y], src.weight) }

// stretch fills dst from pos down src. Bilinear filtering separates: blend the
// two columns once, then stretch the result.
func (s *strip) stretch(dst []uint32, src *source, pos, step uint32) {
	if !s.smooth {
		s.kernels.Stretch(dst, src.left[1:], pos, step)
		return
	}
	pos += texel / 2
	first, last := int(pos/texel), int((pos+uint32(len(dst)-1)*step)/texel)+1
	n := last - first + 1
	if n > kernel.Lanes/2 {
		n = wholeVectors(n)
	}
	s.kernels.Mix(s.texels[:n], src.left[first:][:n], src.right[first:][:n], src.weight)
	s.kernels.StretchSmooth(dst, s.texels, pos%texel, step)
}
