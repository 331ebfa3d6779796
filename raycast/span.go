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
	solid         bool   // all that is drawn of it is opaque, and the factors are 1
	light         spanLight
}

const texel = kernel.Texel

// drawSpan draws as much of t as is visible, which must be whole rows.
func (s *strip) drawSpan(c *column, visible span, t *texturedSpan) {
	shown := t.rows.clip(visible)
	if shown.empty() {
		return
	}
	share := float64(t.repeats) / (t.rows.bottom - t.rows.top) // of the texture, in one row
	level := t.texture.level(t.width*s.lodBias, share*s.lodBias)
	across, from, to := uint32(t.u*float64(level.Width)*texel)+texel, nearest(shown.top), nearest(shown.bottom)
	if s.smooth { // blend from the centre of the texel before, and leave the ends for later
		across, from, to = across-texel/2, ceil(shown.top), int(shown.bottom)
	}
	src := source{level.Texels[int(across/texel)*level.Stride():], level.Stride(), kernel.Weight(across)}
	layer := s.layer
	if t.solid {
		layer = c.pixels
	}

	texels := float64(level.Height) * texel
	step := uint32(smaller(share, 1) * texels)
	for y := from; y < to; { // one copy of the texture at a time
		v := (float64(y) + 0.5 - t.rows.top) * share
		end := min(to, y+max(int(step/4), 64)) // or less, before the rounding of a small step adds up to a visible part of a pixel
		if t.repeats > 1 {
			v -= float64(int(v))
			end = min(end, y+max(1, ceil((1-v)/share)))
		}
		s.stretch(layer[y:end], &src, uint32(v*texels), step)
		y = end
	}
	if from < to {
		s.illuminate(layer[from:to], from, t.light, t.solid)
	}
	if !t.solid && from < to {
		s.kernels.Over(c.pixels[from:to], layer[from:], t.colour, t.alpha)
	}
	if !s.smooth {
		return
	}

	var first, last uint32
	if from < to {
		first, last = layer[from], layer[to-1]
	} else {
		s.layer[0] = kernel.Lerp(src.columns[1], src.columns[src.stride+1], src.weight)
		s.illuminate(s.layer[:1], int(shown.top), t.light, t.solid)
		first, last = s.layer[0], s.layer[0]
	}
	if from > to {
		t.blendEdge(&c.pixels[to], first, shown.bottom-shown.top)
		return
	}
	if coverage := float64(from) - shown.top; coverage > 0 {
		t.blendEdge(&c.pixels[from-1], first, coverage)
	}
	if coverage := shown.bottom - float64(to); coverage > 0 {
		t.blendEdge(&c.pixels[to], last, coverage)
	}
}

// blendEdge antialiases an end of the span: it blends the colour in by the pixel's coverage.
func (t *texturedSpan) blendEdge(pixel *uint32, colour uint32, coverage float64) {
	if t.solid {
		*pixel = Blend(*pixel, colour, coverage)
		return
	}
	share := uint32(coverage * 256)
	*pixel = kernel.Over(*pixel, colour, t.colour*share>>8, t.alpha*share>>8)
}

// A source is a column of a level, or with Smooth a blend of it and the next.
type source struct {
	columns []uint32
	stride  int
	weight  uint32
}

// stretch fills dst from pos down src. Bilinear filtering separates: blend the
// two columns once, then stretch the result.
func (s *strip) stretch(dst []uint32, src *source, pos, step uint32) {
	const columnsAhead = 2 // how early to ask the cache for the texture
	if !s.smooth {
		s.kernels.Stretch(dst, src.columns[1:], pos, step)
		return
	}
	pos += texel / 2
	first, last := int(pos/texel), int((pos+uint32(len(dst)-1)*step)/texel)+1
	s.kernels.Mix(s.texels[:last-first+1], src.columns[first:], src.columns[first+src.stride:], src.weight, columnsAhead*src.stride)
	s.kernels.StretchSmooth(dst, s.texels, pos%texel, step)
}
