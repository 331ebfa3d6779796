package main

import (
	"encoding/binary"
	"fmt"
	"math/bits"
	"strings"

	"golang.org/x/arch/arm64/arm64asm"
)

// neon is the primitives of a 64-bit Arm. Go's assembler lacks many of its vector
// instructions, so they are written as words, each of which a disassembler has to confirm.
type neon struct{ *code }

func newNEON(c *code) primitives {
	c.vectors, c.scalars = 32, 18 // R18 and above are the system's and Go's
	return neon{c}
}

// An encoding is an instruction with its registers all 0.
type encoding struct {
	mnemonic string
	word     uint32
}

var neonEncodings = map[operation]encoding{
	and:            {mnemonic: "and", word: 0x4e201c00},
	or:             {mnemonic: "orr", word: 0x4ea01c00},
	xor:            {mnemonic: "eor", word: 0x6e201c00},
	add8:           {mnemonic: "add", word: 0x4e208400},
	add16:          {mnemonic: "add", word: 0x4e608400},
	add32:          {mnemonic: "add", word: 0x4ea08400},
	sub16:          {mnemonic: "sub", word: 0x6e608400},
	subSaturated16: {mnemonic: "uqsub", word: 0x6e602c00},
	average8:       {mnemonic: "urhadd", word: 0x6e201400},
	mul16:          {mnemonic: "mul", word: 0x4e609c00},
	mul32:          {mnemonic: "mul", word: 0x4ea09c00},
	mulRound16:     {mnemonic: "sqrdmulh", word: 0x6e60b400},
	pack16:         {mnemonic: "uzp1", word: 0x4e001800},
	shuffle8:       {mnemonic: "tbl", word: 0x4e000000},
	zipLow8:        {mnemonic: "zip1", word: 0x4e003800},
	zipHigh8:       {mnemonic: "zip2", word: 0x4e007800},
	zipLow32:       {mnemonic: "zip1", word: 0x4e803800},
	zipHigh32:      {mnemonic: "zip2", word: 0x4e807800},
	zipLow64:       {mnemonic: "zip1", word: 0x4ec03800},
	zipHigh64:      {mnemonic: "zip2", word: 0x4ec07800},
	evens32:        {mnemonic: "uzp1", word: 0x4e801800},
	odds32:         {mnemonic: "uzp2", word: 0x4e805800},
}

// These are the parts of operations that NEON has no one instruction for.
var (
	mulWideUnsigned8     = encoding{mnemonic: "umull", word: 0x2e20c000}
	mulWideUnsigned16    = encoding{mnemonic: "umull", word: 0x2e60c000}
	mulWideSigned16      = encoding{mnemonic: "smull", word: 0x0e60c000}
	odds16               = encoding{mnemonic: "uzp2", word: 0x4e405800}
	addPairs16           = encoding{mnemonic: "addp", word: 0x4e60bc00}
	addPairs32           = encoding{mnemonic: "addp", word: 0x4ea0bc00}
	divideBy128Rounded16 = encoding{mnemonic: "urshr", word: 0x6f002400 | (32-7)<<16}
)

// The words that load so many bits from the sum of two registers.
const loadIndexed64, loadIndexed128 = 0xfc606800, 0x3ce06800

// word adds result = e(a, b). b may be nil.
func (n neon) word(e encoding, a, b, result vec) vec {
	n.add(func() string {
		word := e.word | uint32(a.number<<5|result.number)
		if b != nil {
			word |= uint32(b.number << 16)
		}
		decoded, err := arm64asm.Decode(binary.LittleEndian.AppendUint32(nil, word))
		text := arm64asm.GNUSyntax(decoded)
		if err != nil || !strings.HasPrefix(text, e.mnemonic+" ") {
			panic(fmt.Sprintf("%#08x is %q, not %s", word, text, e.mnemonic))
		}
		return fmt.Sprintf("WORD $%#08x // %s", word, text)
	}, a, b, result)
	return result
}

// emit adds an instruction. In format, each %d stands for the number of a register, the result last.
func (n neon) emit(format string, registers ...*register) *register {
	n.add(func() string {
		var numbers []any
		for _, r := range registers {
			numbers = append(numbers, r.number)
		}
		return fmt.Sprintf(format, numbers...)
	}, registers...)
	if len(registers) == 0 {
		return nil
	}
	return registers[len(registers)-1]
}

// access adds an instruction that has ADDRESS in its format, as its first or last operand.
// An address cannot have both an index and an offset.
func (n neon) access(format string, a address, r *register) *register {
	base := a.base
	if a.index != nil {
		base = n.sum(a.plus(-a.offset))
	}
	loads := strings.Contains(format, " ADDRESS,")
	format = strings.Replace(format, "ADDRESS", fmt.Sprintf("%d(R%%d)", a.offset), 1)
	if loads {
		return n.emit(format, base, r)
	}
	return n.emit(format, r, base)
}

func (n neon) parameter(name string, offset, size int) scalar {
	move := "MOVD"
	if size == 4 {
		move = "MOVWU"
	}
	return n.emit(fmt.Sprintf("%s %s+%d(FP), R%%d", move, name, offset), newScalar())
}

func (n neon) sum(a address) scalar {
	if a.index == nil {
		return n.emit(fmt.Sprintf("ADD $%d, R%%d, R%%d", a.offset), a.base, newScalar())
	}
	r := n.emit(fmt.Sprintf("ADD R%%d<<%d, R%%d, R%%d", bits.TrailingZeros(uint(a.scale))), a.index, a.base, newScalar())
	if a.offset != 0 {
		n.advanceBy(r, a.offset)
	}
	return r
}

func (n neon) shiftScalar(r scalar, left int) scalar {
	if left < 0 {
		return n.emit(fmt.Sprintf("LSR $%d, R%%d, R%%d", -left), r, newScalar())
	}
	return n.emit(fmt.Sprintf("LSL $%d, R%%d, R%%d", left), r, newScalar())
}

func (n neon) branchIfLess(a, b scalar, label string) {
	n.emit("CMP R%d, R%d", b, a)
	n.emit("BLT " + label)
}

func (n neon) load32(from address) scalar  { return n.access("MOVWU ADDRESS, R%d", from, newScalar()) }
func (n neon) immediate(v int) scalar      { return n.emit(fmt.Sprintf("MOVD $%d, R%%d", v), newScalar()) }
func (n neon) multiply(a, b scalar) scalar { return n.emit("MUL R%d, R%d, R%d", a, b, newScalar()) }
func (n neon) advance(r, by scalar)        { n.emit("ADD R%d, R%d", by, r) }
func (n neon) advanceBy(r scalar, by int)  { n.emit(fmt.Sprintf("ADD $%d, R%%d", by), r) }
func (n neon) ret()                        { n.emit("RET") }

func (n neon) broadcast(r scalar) vec { return n.emit("VDUP R%d, V%d.S4", r, newVec()) }

func (n neon) load(from address) vec { return n.loadPart("FMOVQ", loadIndexed128, from) }

// loadPart uses the word indexed where it can, which adds two registers by itself.
func (n neon) loadPart(mnemonic string, indexed uint32, from address) vec {
	if from.scale == 1 && from.offset == 0 {
		return n.word(encoding{mnemonic: "ldr", word: indexed}, from.base, from.index, newVec())
	}
	return n.access(mnemonic+" ADDRESS, F%d", from, newVec())
}

func (n neon) store(to address, v vec) {
	n.access("FMOVQ F%d, ADDRESS", to, v)
	n.body[len(n.body)-1].stores = true
}

func (n neon) prefetch(a address) {
	n.emit("PRFM (R%d), PLDL1KEEP", n.sum(a))
	n.body[len(n.body)-1].stores = true
}

// storeStream is a plain store: Arm's cores notice whole lines by themselves.
func (n neon) storeStream(to address, v vec) { n.store(to, v) }
func (neon) endStream()                      {}

func (neon) storeHalves(_, _ address, _ vec) { panic("only for more than 8 lanes") }
func (neon) permute(_, _ vec) vec            { panic("only for more than 4 lanes") }

func (n neon) loadConstant(value []byte) vec {
	return n.load(at(n.emit("MOVD $"+n.data.symbol(value)+"(SB), R%d", newScalar())))
}

func (n neon) gather(pieces int, from func(int) address) vec {
	if pieces == 1 {
		return n.load(from(0))
	}
	v := n.loadPart("FMOVD", loadIndexed64, from(0))
	return n.emit("VLD1 (R%d), V%d.D[1]", n.sum(from(1)), v)
}

// widening multiplies the low halves and the high halves, and then joins the two.
func (n neon) widening(multiply, join encoding, a, b vec) vec {
	const highHalves = 1 << 30
	low := n.word(multiply, a, b, newVec())
	high := n.word(encoding{mnemonic: multiply.mnemonic + "2", word: multiply.word | highHalves}, a, b, newVec())
	return n.word(join, low, high, newVec())
}

func (n neon) binary(op operation, a, b vec) vec {
	switch op {
	case mulHigh16:
		return n.widening(mulWideUnsigned16, odds16, a, b)
	case dot16:
		return n.widening(mulWideSigned16, addPairs32, a, b)
	}
	return n.word(neonEncodings[op], a, b, newVec())
}

func (n neon) update(op operation, a, b vec) { n.word(neonEncodings[op], a, b, a) }

// shift has one field for both the size of the elements and the distance.
func (n neon) shift(op operation, v vec, by int) vec {
	size := 32
	if op == shiftLeft16 || op == shiftRight16 {
		size = 16
	}
	e := encoding{mnemonic: "ushr", word: 0x6f000400 | uint32(2*size-by)<<16}
	if op == shiftLeft16 || op == shiftLeft32 {
		e = encoding{mnemonic: "shl", word: 0x4f005400 | uint32(size+by)<<16}
	}
	return n.word(e, v, nil, newVec())
}

// pairFactor makes a pair (128-w, w).
func (neon) pairFactor() uint32 { return 0x00ff }

func (n neon) lerpPairs(pairs, weights vec) vec {
	sums := n.widening(mulWideUnsigned8, addPairs16, pairs, weights)
	return n.word(divideBy128Rounded16, sums, nil, newVec())
}
