package main

// ssse3 is the primitives of a Core 2 or an Atom. Each instruction overwrites one of its operands.
type ssse3 struct{ x86 }

func newSSSE3(c *code) primitives { return ssse3{newX86(c, "X", 16)} }

var ssse3Mnemonics = map[operation]string{
	and:            "PAND",
	or:             "POR",
	xor:            "PXOR",
	add8:           "PADDB",
	add16:          "PADDW",
	add32:          "PADDL",
	sub16:          "PSUBW",
	subSaturated16: "PSUBUSW",
	average8:       "PAVGB",
	mul16:          "PMULLW",
	mulHigh16:      "PMULHUW",
	mulRound16:     "PMULHRSW",
	dot16:          "PMADDWL",
	pack16:         "PACKUSWB",
	shuffle8:       "PSHUFB",
	zipLow8:        "PUNPCKLBW",
	zipHigh8:       "PUNPCKHBW",
	zipLow32:       "PUNPCKLLQ",
	zipHigh32:      "PUNPCKHLQ",
	zipLow64:       "PUNPCKLQDQ",
	zipHigh64:      "PUNPCKHQDQ",
	evens32:        "SHUFPS $0x88,",
	odds32:         "SHUFPS $0xdd,",
	shiftLeft16:    "PSLLW",
	shiftRight16:   "PSRLW",
	shiftLeft32:    "PSLLL",
	shiftRight32:   "PSRLL",
}

func (s ssse3) loadConstant(value []byte) vec { return s.into(newVec(), "MOVOU", s.symbol(value)) }
func (s ssse3) load(from address) vec         { return s.into(newVec(), "MOVOU", from) }
func (s ssse3) store(to address, v vec)       { s.emit("MOVOU", v, to) }
func (s ssse3) storeStream(to address, v vec) { s.emit("MOVNTO", v, to) }
func (s ssse3) copy(v vec) vec                { return s.into(newVec(), "MOVO", v) }
func (s ssse3) ret()                          { s.emit("RET") }

func (ssse3) storeHalves(_, _ address, _ vec) { panic("only for more than 8 lanes") }
func (ssse3) permute(_, _ vec) vec            { panic("only for more than 4 lanes") }

// pick makes a vector of those lanes of v.
func (s ssse3) pick(v vec, a, b, c, d int) vec {
	return s.into(newVec(), "PSHUFD", a|b<<2|c<<4|d<<6, v)
}

func (s ssse3) broadcast(r scalar) vec {
	return s.pick(s.into(newVec(), "MOVQ", r), 0, 0, 0, 0)
}

func (s ssse3) gather(pieces int, from func(int) address) vec {
	if pieces == 1 {
		return s.load(from(0))
	}
	low := s.into(newVec(), "MOVQ", from(0))
	return s.into(low, "MOVHPS", from(1))
}

func (s ssse3) binary(op operation, a, b vec) vec {
	if op == mul32 { // PMULLD came with SSE4.1. PMULUDQ does the even lanes, into 64 bits.
		even := s.into(s.copy(a), "PMULULQ", b)
		odd := s.into(s.pick(a, 1, 1, 3, 3), "PMULULQ", s.pick(b, 1, 1, 3, 3))
		return s.pick(s.binary(evens32, even, odd), 0, 2, 1, 3)
	}
	return s.into(s.copy(a), ssse3Mnemonics[op], b)
}

func (s ssse3) update(op operation, a, b vec) { s.emit(ssse3Mnemonics[op], b, a) }

func (s ssse3) shift(op operation, v vec, bits int) vec {
	return s.into(s.copy(v), ssse3Mnemonics[op], bits)
}

func (s ssse3) lerpPairs(pairs, weights vec) vec {
	return s.binary(mulRound16, s.into(s.copy(pairs), "PMADDUBSW", weights), s.negateAndRound(s))
}
