package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

func over() {
	kernel("overAVX2", "func(dst []uint32, src *uint32, factors uint64)")
	src, factors, zero := Load(Param("src"), GP64()), YMM(), constant(0)
	VMOVQ(Load(Param("factors"), GP64()), factors.AsX())
	VPBROADCASTQ(factors.AsX(), factors)
	full := constant(0x0100_0100)
	scale := func(channels, by Op) VecVirtual { return apply(VPSRLW, Imm(8), apply(VPMULLW, by, channels)) }
	eachVector(func(dst Mem, i Register) VecVirtual {
		front, back := load(pixelAt(src, i)), load(dst)
		half := func(unpack any) VecVirtual {
			tinted := scale(apply(unpack, zero, front), factors)
			alpha := perChannel(tinted, 6, 14)
			through := apply(VPSUBW, apply(VPSRLW, Imm(7), alpha), apply(VPSUBW, alpha, full))
			return apply(VPADDW, tinted, scale(apply(unpack, zero, back), through))
		}
		return pack(half(VPUNPCKLBW), half(VPUNPCKHBW))
	})
}

func shade() {
	kernel("shadeAVX2", "func(dst []uint32, lights *uint32, least uint32)")
	lights, least, zero := Load(Param("lights"), GP64()), broadcast(Load(Param("least"), GP32())), constant(0)
	eachVector(func(dst Mem, i Register) VecVirtual {
		pixels, light := load(dst), load(pixelAt(lights, i))
		brightness, dither := apply(VPMAXUW, least, light), apply(VPADDB, least, light)
		half := func(unpack any, at uint32) VecVirtual {
			product := apply(VPMULHUW, perChannel(brightness, at+2, at+6), apply(unpack, pixels, zero))
			return apply(VPSRLW, Imm(8), apply(VPADDW, perChannel(dither, at, at+4), product))
		}
		return pack(half(VPUNPCKLBW, 0), half(VPUNPCKHBW, 8))
	})
}
