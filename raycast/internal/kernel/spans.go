package kernel

// Mix blends a towards b by weight, which is less than WeightOne. Meanwhile it
// asks the cache for what lies that far ahead of b, which need not be inside it.
func (s *Set) Mix(dst, a, b []uint32, weight uint32, ahead int) {
	s.fitting(len(dst)).mix(dst, a[:len(dst)], b[:len(dst)], ahead, weight)
}

// MixIntoFrame is Mix for a dst that is not in the cache, and will not be read soon.
func (s *Set) MixIntoFrame(dst, a, b []uint32, weight uint32) {
	if len(dst) > 0 && s.aligned(&dst[0], len(dst)) {
		s.mixStream(dst, a[:len(dst)], b[:len(dst)], 0, weight)
	} else {
		s.Mix(dst, a, b, weight, 0)
	}
}

// mix blends two texels at a time, which saves unpacking them.
func mix(dst, a, b []uint32, _ int, weight uint32) {
	a, b = a[:len(dst)], b[:len(dst)]
	i := 0
	for ; i < len(dst)-1; i += 2 {
		from, to := two(a[i:i+2]), two(b[i:i+2])
		evenBytes := lerp(from&channels, to&channels, weight)
		oddBytes := lerp((from>>8)&channels, (to>>8)&channels, weight)
		both := evenBytes | oddBytes<<8
		dst[i], dst[i+1] = uint32(both), uint32(both>>32)
	}
	if i < len(dst) {
		dst[i] = Lerp(a[i], b[i], weight)
	}
}

// Stretch sets dst[i] to the texel of src at pos + i*step. The step is at most one texel. It prefetches as Mix does.
func (s *Set) Stretch(dst, src []uint32, pos, step uint32, ahead int) {
	s.fitting(len(dst)).stretch(dst, sampled(src, len(dst), pos, step), ahead, pos, step)
}

// StretchSmooth is Stretch with linear filtering. The step is less than two texels.
func (s *Set) StretchSmooth(dst, src []uint32, pos, step uint32) {
	s.fitting(len(dst)).stretchSmooth(dst, sampled(src, len(dst), pos, step), pos, step)
}

// sampled returns all of src that n samples may read.
func sampled(src []uint32, n int, pos, step uint32) []uint32 {
	return src[:(int64(pos)+int64(n-1)*int64(step))/Texel+Padding]
}

// stretch is unrolled, which takes a third off its time.
func stretch(dst, src []uint32, _ int, pos, step uint32) {
	next := func() uint32 {
		texel := src[pos/Texel]
		pos += step
		return texel
	}
	i := 0
	for ; i <= len(dst)-8; i += 8 {
		d := (*[8]uint32)(dst[i : i+8 : i+8])
		d[0], d[1] = next(), next()
		d[2], d[3] = next(), next()
		d[4], d[5] = next(), next()
		d[6], d[7] = next(), next()
	}
	for ; i < len(dst); i++ {
		dst[i] = next()
	}
}

func stretchSmooth(dst, src []uint32, pos, step uint32) {
	for i := range dst {
		at := int(pos / Texel)
		dst[i] = Lerp(src[at], src[at+1], Weight(pos))
		pos += step
	}
}

// Over lays src over dst, after scaling its colour and its alpha by so many
// 256ths. The colour's factor is at most the alpha's.
func (s *Set) Over(dst, src []uint32, colour, alpha uint32) {
	s.fitting(len(dst)).over(dst, src[:len(dst)], colour, alpha)
}

func over(dst, src []uint32, colour, alpha uint32) {
	for i, pixel := range src[:len(dst)] {
		if pixel != 0 {
			dst[i] = Over(dst[i], pixel, colour, alpha)
		}
	}
}

// Average sets dst to the mean of a and b, rounded up.
func (s *Set) Average(dst, a, b []uint32) {
	s.fitting(len(dst)).average(dst, a[:len(dst)], b[:len(dst)])
}

func average(dst, a, b []uint32) {
	for i := range dst {
		dst[i] = mean(a[i], b[i])
	}
}

// mean rounds up.
func mean(a, b uint32) uint32 { return (a | b) - halfDifference(a, b) }

// Halve sets each pixel of dst to the mean of two of src, rounded down.
func (s *Set) Halve(dst, src []uint32) { s.fitting(len(dst)).halve(dst, src[:2*len(dst)]) }

func halve(dst, src []uint32) {
	for i := range dst {
		dst[i] = (src[2*i] & src[2*i+1]) + halfDifference(src[2*i], src[2*i+1])
	}
}

// Double fills dst, whose length is even, with the pixels of src and the means of each and the next.
func (s *Set) Double(dst, src []uint32) { s.fitting(len(dst)).double(dst, src[:len(dst)/2+Padding]) }

func double(dst, src []uint32) {
	for i := range len(dst) / 2 {
		dst[2*i], dst[2*i+1] = src[i], mean(src[i], src[i+1])
	}
}

// halfDifference is (a^b)/2 in each byte. Means follow from it without a carry between channels.
func halfDifference(a, b uint32) uint32 { return ((a ^ b) & 0xfefefefe) >> 1 }
