package main

import (
	"fmt"
	"slices"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	lanes    = 8
	fraction = 20
)

// A pattern is eight 32-bit lanes.
type pattern [lanes]uint32

var (
	stored = map[pattern]Mem{} // the constants of the whole file
	held   []heldConstant      // those of the function being written
)

type heldConstant struct {
	pattern
	register VecVirtual
}

// kernel starts a function. Its constants are known only at its end, so that is where they are loaded.
func kernel(name, signature string) {
	TEXT(name, NOSPLIT, signature)
	Pragma("noescape")
	JMP(LabelRef("constants"))
	Label("start")
}

func finish() {
	VZEROUPPER()
	RET()
	Label("constants")
	for _, c := range held {
		VMOVDQU(store(c.pattern), c.register)
	}
	held = nil
	JMP(LabelRef("start"))
}

// constant is a register that repeats the given lanes. As operands in memory,
// constants would take load slots, which the loops have none to spare.
func constant(values ...uint32) VecVirtual {
	p := pattern(slices.Repeat(values, lanes))
	i := slices.IndexFunc(held, func(c heldConstant) bool { return c.pattern == p })
	if i < 0 {
		i, held = len(held), append(held, heldConstant{p, YMM()})
	}
	return held[i].register
}

func store(p pattern) Mem {
	if _, ok := stored[p]; !ok {
		stored[p] = GLOBL(fmt.Sprint("constant", len(stored)), RODATA|NOPTR)
		for i := 0; i < lanes; i += 2 {
			DATA(4*i, U64(p[i])|U64(p[i+1])<<32)
		}
	}
	return stored[p]
}

// apply emits a three-operand instruction into a new register. As in the
// assembler, the operands read backwards: apply(VPSUBD, a, b) is b - a.
func apply(instruction any, a, b Op) VecVirtual {
	result := YMM()
	switch emit := instruction.(type) {
	case func(a, b, result Op):
		emit(a, b, result)
	case func(...Op): // one that also has masked forms
		emit(a, b, result)
	default:
		panic("not a three-operand instruction")
	}
	return result
}

func load(from Mem) VecVirtual {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

// broadcast fills a vector with a 32-bit register.
func broadcast(r Register) VecVirtual {
	low, v := XMM(), YMM()
	VMOVD(r, low)
	VPBROADCASTD(low, v)
	return v
}

// eachVector runs body at the index of each vector of the parameter dst, and stores its result there.
func eachVector(body func(dst Mem, index Register) VecVirtual) {
	n, i := Load(Param("dst").Len(), GP64()), GP64()
	dst := Mem{Base: Load(Param("dst").Base(), GP64()), Index: i, Scale: 4}
	XORQ(i, i)
	Label("vector")
	VMOVDQU(body(dst, i), dst)
	ADDQ(Imm(lanes), i)
	CMPQ(i, n)
	JLT(LabelRef("vector"))
	finish()
}

// pixelAt addresses element index of the array at base.
func pixelAt(base, index Register) Mem { return Mem{Base: base, Index: index, Scale: 4} }

// weightPairs turns 16-bit weights w into the bytes (w-128, -w). VPMADDUBSW
// wants them signed, and a signed byte holds -128 but not 128.
func weightPairs(weights Op) VecVirtual {
	return apply(VPADDW, constant(0x0080_0080), apply(VPMULLW, constant(0xff01_ff01), weights))
}

// weightsAt gives the weight pair of each position, in the low half of its lane.
func weightsAt(pos Op) VecVirtual {
	return weightPairs(apply(VPAND, constant(127), apply(VPSRLD, Imm(fraction-7), pos)))
}

// lerp blends each pair of bytes into a 16-bit channel.
func lerp(pairs, weights Op) VecVirtual {
	return apply(VPMULHRSW, constant(0xff00_ff00), apply(VPMADDUBSW, weights, pairs))
}

// interleave pairs up the channels of the two texels in each 64 bits.
func interleave(texels Op) VecVirtual {
	return apply(VPSHUFB, constant(0x05010400, 0x07030602, 0x0d090c08, 0x0f0b0e0a), texels)
}

// perChannel copies 16 bits, from byte offsets a and b of each half of v, to all
// four channels of that half's two widened pixels.
func perChannel(v Op, a, b uint32) VecVirtual {
	first, second := a*0x01010101+0x01000100, b*0x01010101+0x01000100
	return apply(VPSHUFB, constant(first, first, second, second), v)
}

// pack narrows two vectors of 16-bit channels: per half, low's pixels and then high's.
func pack(low, high Op) VecVirtual { return apply(VPACKUSWB, high, low) }
