package main

import "fmt"

// avx2 is the primitives for vectors of 256 bits.
type avx2 struct {
	x86
	move   string
	suffix string // on the logical operations
}

func newAVX2(c *code) primitives { return avx2{x86: newX86(c, "Y", 16), move: "VMOVDQU"} }

var avxMnemonics = map[operation]string{
	and:            "VPAND",
	or:             "VPOR",
	xor:            "VPXOR",
	add8:           "VPADDB",
	add16:          "VPADDW",
	add32:          "VPADDD",
	sub16:          "VPSUBW",
	subSaturated16: "VPSUBUSW",
	average8:       "VPAVGB",
	mul16:          "VPMULLW",
	mulHigh16:      "VPMULHUW",
	mulRound16:     "VPMULHRSW",
	mul32:          "VPMULLD",
	dot16:          "VPMADDWD",
	pack16:         "VPACKUSWB",
	shuffle8:       "VPSHUFB",
	zipLow8:        "VPUNPCKLBW",
	zipHigh8:       "VPUNPCKHBW",
	zipLow32:       "VPUNPCKLDQ",
	zipHigh32:      "VPUNPCKHDQ",
	zipLow64:       "VPUNPCKLQDQ",
	zipHigh64:      "VPUNPCKHQDQ",
	evens32:        "VSHUFPS $0x88,",
	odds32:         "VSHUFPS $0xdd,",
	shiftLeft16:    "VPSLLW",
	shiftRight16:   "VPSRLW",
	shiftLeft32:    "VPSLLD",
	shiftRight32:   "VPSRLD",
}

func (a avx2) mnemonic(op operation) string {
	if op == and || op == or || op == xor {
		return avxMnemonics[op] + a.suffix
	}
	return avxMnemonics[op]
}

func (a avx2) loadConstant(value []byte) vec     { return a.into(newVec(), a.move, a.symbol(value)) }
func (a avx2) load(from address) vec             { return a.into(newVec(), a.move, from) }
func (a avx2) store(to address, v vec)           { a.emit(a.move, v, to) }
func (a avx2) storeStream(to address, v vec)     { a.emit("VMOVNTDQ", v, to) }
func (a avx2) binary(op operation, x, y vec) vec { return a.into(newVec(), a.mnemonic(op), y, x) }
func (a avx2) update(op operation, x, y vec)     { a.emit(a.mnemonic(op), y, x, x) }
func (a avx2) shift(op operation, v vec, bits int) vec {
	return a.into(newVec(), a.mnemonic(op), bits, v)
}
func (a avx2) permute(v, index vec) vec { return a.into(newVec(), "VPERMD", v, index) }

func (avx2) storeHalves(_, _ address, _ vec) { panic("only for more than 8 lanes") }

func (a avx2) ret() {
	a.emit("VZEROUPPER")
	a.emit("RET")
}

func (a avx2) broadcast(r scalar) vec {
	v := newVec()
	a.emit("VMOVQ", r, low128(v))
	return a.into(v, "VPBROADCASTD", low128(v))
}

// gather does without the instruction of that name, which is slower on AMD, and on Intel since its Downfall microcode.
func (a avx2) gather(pieces int, from func(int) address) vec {
	if pieces == 2 {
		v := a.into(newVec(), "VBROADCASTI128", from(0))
		return a.into(v, "VINSERTI128", 1, from(1), v)
	}
	v := a.into(newVec(), "VPBROADCASTQ", from(0))
	for piece := 1; piece < pieces; piece++ {
		loaded := a.into(newVec(), "VPBROADCASTQ", from(piece))
		itsTwoLanes := 0b11 << (2 * piece)
		a.emit("VPBLENDD", itsTwoLanes, loaded, v, v)
	}
	return v
}

func (a avx2) lerpPairs(pairs, weights vec) vec {
	return a.binary(mulRound16, a.into(newVec(), "VPMADDUBSW", weights, pairs), a.negateAndRound(a))
}

// avx512 is the primitives for vectors of 512 bits. It needs the F and BW parts.
type avx512 struct{ avx2 }

func newAVX512(c *code) primitives {
	return avx512{avx2{x86: newX86(c, "Z", 32), move: "VMOVDQU32", suffix: "D"}}
}

func (a avx512) broadcast(r scalar) vec { return a.into(newVec(), "VPBROADCASTD", r) }

func (a avx512) storeHalves(low, high address, v vec) {
	a.emit("VEXTRACTI64X4", 0, v, low)
	a.emit("VEXTRACTI64X4", 1, v, high)
}

func (a avx512) gather(pieces int, from func(int) address) vec {
	if pieces == 4 {
		v := a.into(newVec(), "VBROADCASTI32X4", from(0))
		for piece := 1; piece < pieces; piece++ {
			a.emit("VINSERTI32X4", piece, from(piece), v, v)
		}
		return v
	}
	v := a.into(newVec(), "VPBROADCASTQ", from(0))
	for piece := 1; piece < pieces; piece++ {
		mask := fmt.Sprint("K", piece)
		a.hoisted(mask, func() vec {
			a.emit("KMOVW", a.immediate(1<<piece), mask)
			return newVec()
		})
		a.emit("VPBROADCASTQ", from(piece), mask, v)
	}
	return v
}
