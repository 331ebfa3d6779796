package raycast

import "raymaze/raycast/internal/kernel"

// A texturedSpan is one column of a texture, stretched over a span. Walls, panels and
// sprites are all made of them: depth is constant down a column, so the mapping is affine.
type texturedSpan struct {
	texture       *Texture
	u, width      float64 // the middle of the pixel and its width, as shares of the texture's; 0 <= u < 1
	rows          span
	repeats       int    // copies of the texture down the span
	colour, alpha uint32 // factors for what is translucent, in 256ths
}

const texel = 1 << kernel.Fraction

// drawSpan draws as much of t as is visible, which must be whole rows.
func (s *strip) drawSpan(c *column, visible span, t *texturedSpan) {
	shown := t.rows.clip(visible)
	if shown.empty() {
		return
	}
	share := float64(t.repeats) / (t.rows.bottom - t.rows.top) // of the texture, in one row
	level := t.texture.level(t.width*s.lodBias, share*s.lodBias)
	across := uint32(t.u * float64(level.Width) * texel)
	src := source{left: level.Column(int(across/texel) + 1)}
	from, to := nearest(shown.top), nearest(shown.bottom)

	if s.smooth {
		across += texel / 2
		src.left, src.right = level.Column(int(across/texel)), level.Column(int(across/texel)+1)
		src.weight = kernel.Weight(across)
		from, to = ceil(shown.top), int(shown.bottom)
		if from > to {
			t.blendEdge(&c.pixels[to], src.at(1), shown.bottom-shown.top)
			return
		}
		if coverage := float64(from) - shown.top; coverage > 0 {
			t.blendEdge(&c.pixels[from-1], src.at(1), coverage)
		}
		if coverage := shown.bottom - float64(to); coverage > 0 {
			t.blendEdge(&c.pixels[to], src.at(level.Height), coverage)
		}
	}

	for from < to { // one copy of the texture at a time
		v := (float64(from) + 0.5 - t.rows.top) * share
		end := to
		if t.repeats > 1 {
			v -= float64(int(v))
			end = min(to, from+max(1, ceil((1-v)/share)))
		}
		texels := float64(level.Height) * texel
		pos, step := uint32(v*texels), uint32(smaller(share, 1)*texels)
		if dst := c.pixels[from:end]; t.texture.opaque && t.colour == 256 {
			s.stretch(dst, &src, pos, step)
		} else {
			s.stretch(s.layer[:len(dst)], &src, pos, step)
			s.kernels.Over(dst, s.layer, t.colour, t.alpha)
		}
		from = end
	}
}

// blendEdge antialiases an end of the span: it blends the texel in by the pixel's coverage.
func (t *texturedSpan) blendEdge(pixel *uint32, texel uint32, coverage float64) {
	if t.texture.opaque {
		texel |= 0xff << 24
	}
	share := uint32(coverage * 256)
	*pixel = kernel.Over(*pixel, texel, t.colour*share>>8, t.alpha*share>>8)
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
		n = roundUpToLanes(n)
	}
	s.kernels.Mix(s.texels[:n], src.left[first:][:n], src.right[first:][:n], src.weight)
	s.kernels.StretchSmooth(dst, s.texels, pos%texel, step)
}
