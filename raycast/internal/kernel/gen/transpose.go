package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// transpose moves blocks 16 columns wide and 4 rows high, so that every cache
// line of the frame is written whole and at once. Streaming stores then skip
// reading the line first; they need dst to be 32-byte aligned.
func transpose(name string, stream bool) {
	kernel(name, "func(dst *uint32, dstStride int, src *uint32, srcStride, width, height int)")
	dst, src := Load(Param("dst"), GP64()), Load(Param("src"), GP64())
	dstStride, srcStride := newStride("dstStride"), newStride("srcStride")
	rows := Load(Param("height"), GP64())

	Label("rows")
	to, from, columns := GP64(), GP64(), Load(Param("width"), GP64())
	MOVQ(dst, to)
	MOVQ(src, from)

	Label("block")
	left, right := transposeEight(from, srcStride), transposeEight(from, srcStride)
	for y := range 4 {
		for i, half := range []VecVirtual{left[y], right[y]} {
			if at := dstStride.at(to, y).Offset(4 * lanes * i); stream {
				VMOVNTDQ(half, at)
			} else {
				VMOVDQU(half, at)
			}
		}
	}
	ADDQ(Imm(64), to)
	SUBQ(Imm(16), columns)
	JNZ(LabelRef("block"))

	dstStride.skipFour(dst)
	ADDQ(Imm(16), src)
	SUBQ(Imm(4), rows)
	JNZ(LabelRef("rows"))
	if stream {
		SFENCE()
	}
	finish()
}

// transposeEight reads four pixels from each of eight columns, moves from past them, and returns the rows.
func transposeEight(from Register, s stride) [4]VecVirtual {
	var c [4]VecVirtual
	for x := range c {
		c[x] = YMM()
		VBROADCASTI128(s.at(from, x), c[x])
	}
	s.skipFour(from)
	for x := range c {
		VINSERTI128(Imm(1), s.at(from, x), c[x], c[x])
	}
	s.skipFour(from)
	low01, high01 := apply(VPUNPCKLDQ, c[1], c[0]), apply(VPUNPCKHDQ, c[1], c[0])
	low23, high23 := apply(VPUNPCKLDQ, c[3], c[2]), apply(VPUNPCKHDQ, c[3], c[2])
	return [4]VecVirtual{
		apply(VPUNPCKLQDQ, low23, low01), apply(VPUNPCKHQDQ, low23, low01),
		apply(VPUNPCKLQDQ, high23, high01), apply(VPUNPCKHQDQ, high23, high01),
	}
}

// A stride holds a distance in bytes, and three times that, which no address mode can scale to.
type stride struct{ once, thrice Register }

func newStride(param string) stride {
	s := stride{Load(Param(param), GP64()), GP64()}
	SHLQ(Imm(2), s.once)
	LEAQ(Mem{Base: s.once, Index: s.once, Scale: 2}, s.thrice)
	return s
}

func (s stride) at(base Register, n int) Mem {
	return [4]Mem{
		{Base: base},
		{Base: base, Index: s.once, Scale: 1},
		{Base: base, Index: s.once, Scale: 2},
		{Base: base, Index: s.thrice, Scale: 1},
	}[n]
}

func (s stride) skipFour(base Register) { LEAQ(Mem{Base: base, Index: s.once, Scale: 4}, base) }
