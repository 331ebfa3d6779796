package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// lookAhead is how many bytes on to prefetch: about a column, as the next span will want.
const lookAhead = 4096

func mix() {
	kernel("mixAVX2", "func(dst []uint32, a, b *uint32, weight uint32)")
	a, b := Load(Param("a"), GP64()), Load(Param("b"), GP64())
	weights := perChannel(weightPairs(broadcast(Load(Param("weight"), GP32()))), 0, 0)
	eachVector(func(_ Mem, i Register) VecVirtual {
		PREFETCHT0(pixelAt(b, i).Offset(lookAhead))
		return blend(load(pixelAt(a, i)), load(pixelAt(b, i)), weights, weights)
	})
}

// blend takes the weights for the first two pixels of each half, and for the last two.
func blend(from, to, low, high Op) VecVirtual {
	return pack(lerp(apply(VPUNPCKLBW, to, from), low), lerp(apply(VPUNPCKHBW, to, from), high))
}

// A sampler steps down the parameter src. Neighbouring pixels lie within eight
// texels of each other, so one load and one permutation fetch them all.
type sampler struct {
	src, pos, stride        Register
	posV, strideV, offsetsV VecVirtual
}

// newSampler returns a sampler that serves so many pixels at a time. Lane i
// fetches for pixel[i], from extra[i] further down the column.
func newSampler(pixels uint32, pixel, extra Op) sampler {
	s := sampler{src: Load(Param("src"), GP64()), pos: Load(Param("pos"), GP32()), stride: Load(Param("step"), GP32())}
	s.offsetsV = apply(VPADDD, extra, apply(VPMULLD, pixel, broadcast(s.stride)))
	IMUL3L(U32(pixels), s.stride, s.stride)
	s.posV, s.strideV = broadcast(s.pos), broadcast(s.stride)
	return s
}

// next returns the address of the first of the next pixels' texels, the index of
// each lane's texel from there, and its position from there.
func (s sampler) next() (texels Mem, index, pos VecVirtual) {
	first := GP64()
	MOVL(s.pos, first.As32())
	SHRL(Imm(fraction), first.As32())
	pos = apply(VPADDD, s.offsetsV, apply(VPAND, constant(1<<fraction-1), s.posV))
	ADDL(s.stride, s.pos)
	VPADDD(s.strideV, s.posV, s.posV)
	return pixelAt(s.src, first), apply(VPSRLD, Imm(fraction), pos), pos
}

func stretch() {
	kernel("stretchAVX2", "func(dst []uint32, src *uint32, pos, step uint32)")
	s := newSampler(8, constant(0, 1, 2, 3, 4, 5, 6, 7), constant(0))
	eachVector(func(Mem, Register) VecVirtual {
		texels, index, _ := s.next()
		PREFETCHT0(texels.Offset(lookAhead))
		return apply(VPERMD, texels, index)
	})
}

// enlargeSmooth is the quicker case of stretchSmooth, for a step of at most one texel.
func enlargeSmooth() {
	kernel("enlargeSmoothAVX2", "func(dst []uint32, src *uint32, pos, step uint32)")
	s := newSampler(8, constant(0, 1, 2, 3, 4, 5, 6, 7), constant(0))
	eachVector(func(Mem, Register) VecVirtual {
		texels, index, pos := s.next()
		weights := weightsAt(pos)
		return blend(apply(VPERMD, texels, index), apply(VPERMD, texels.Offset(4), index), perChannel(weights, 0, 4), perChannel(weights, 8, 12))
	})
}

func stretchSmooth() {
	kernel("stretchSmoothAVX2", "func(dst []uint32, src *uint32, pos, step uint32)")
	s := newSampler(4, constant(0, 0, 1, 1, 2, 2, 3, 3), constant(0, 1<<fraction))
	four := func() VecVirtual {
		texels, index, pos := s.next()
		return lerp(interleave(apply(VPERMD, texels, index)), perChannel(weightsAt(pos), 0, 8))
	}
	eachVector(func(Mem, Register) VecVirtual {
		return apply(VPERMQ, Imm(0b11_01_10_00), pack(four(), four()))
	})
}
