package main

import (
	"fmt"
	"strings"
)

// x86 is what its three sets share: the scalar primitives, and how operands are written.
type x86 struct {
	*code
	prefix string // of a whole vector register: X, Y or Z
}

var x86Scalars = strings.Fields("AX BX CX DX SI DI R8 R9 R10 R11 R12 R13 R14")

func newX86(c *code, prefix string, vectors int) x86 {
	c.vectors, c.scalars = vectors, len(x86Scalars)
	return x86{code: c, prefix: prefix}
}

// A part is the low bits of a vector register, by its prefix.
type part struct {
	v      vec
	prefix string
}

func low128(v vec) part { return part{v: v, prefix: "X"} }

// emit adds an instruction. Operands are in the assembler's order, which ends with the result.
// A move to itself is left out.
func (x x86) emit(mnemonic string, operands ...any) {
	var registers []*register
	for _, operand := range operands {
		switch o := operand.(type) {
		case *register:
			registers = append(registers, o)
		case part:
			registers = append(registers, o.v)
		case address:
			registers = append(registers, o.base, o.index)
		}
	}
	x.add(func() string {
		var texts []string
		for _, operand := range operands {
			texts = append(texts, x.operand(operand))
		}
		if strings.HasPrefix(mnemonic, "MOV") && texts[0] == texts[1] {
			return ""
		}
		return strings.TrimSpace(mnemonic + " " + strings.Join(texts, ", "))
	}, registers...)
}

func (x x86) operand(operand any) string {
	switch o := operand.(type) {
	case *register:
		if o.vector {
			return fmt.Sprint(x.prefix, o.number)
		}
		return x86Scalars[o.number]
	case part:
		return fmt.Sprint(o.prefix, o.v.number)
	case int:
		return fmt.Sprint("$", o)
	case address:
		text := strings.TrimPrefix(fmt.Sprintf("%d(%s)", o.offset, x.operand(o.base)), "0")
		if o.index != nil {
			text += fmt.Sprintf("(%s*%d)", x.operand(o.index), o.scale)
		}
		return text
	}
	return operand.(string)
}

// into emits an instruction whose last operand is result.
func (x x86) into(result *register, mnemonic string, operands ...any) *register {
	x.emit(mnemonic, append(operands, result)...)
	return result
}

func (x x86) parameter(name string, offset, size int) scalar {
	move := "MOVQ"
	if size == 4 {
		move = "MOVL"
	}
	return x.into(newScalar(), move, fmt.Sprintf("%s+%d(FP)", name, offset))
}

func (x x86) load32(from address) scalar { return x.into(newScalar(), "MOVL", from) }
func (x x86) immediate(n int) scalar     { return x.into(newScalar(), "MOVQ", n) }
func (x x86) sum(a address) scalar       { return x.into(newScalar(), "LEAQ", a) }
func (x x86) advance(r, by scalar)       { x.emit("ADDQ", by, r) }
func (x x86) advanceBy(r scalar, by int) { x.emit("ADDQ", by, r) }
func (x x86) prefetch(a address)         { x.emit("PREFETCHT0", a) }
func (x x86) endStream()                 { x.emit("SFENCE") }

func (x x86) copyScalar(r scalar) scalar  { return x.into(newScalar(), "MOVQ", r) }
func (x x86) multiply(a, b scalar) scalar { return x.into(x.copyScalar(a), "IMULQ", b) }

func (x x86) shiftScalar(r scalar, left int) scalar {
	if left < 0 {
		return x.into(x.copyScalar(r), "SHRQ", -left)
	}
	return x.into(x.copyScalar(r), "SHLQ", left)
}

func (x x86) branchIfLess(a, b scalar, label string) {
	x.emit("CMPQ", a, b)
	x.emit("JLT", label)
}

// PMADDUBSW wants signed weights, and a signed byte holds -128 but not 128. So
// a pair is (w-128, -w), and the sum is negated as it is rounded.
func (x86) pairFactor() uint32 { return 0xff01 }

func (x x86) negateAndRound(p primitives) vec {
	value := []byte(strings.Repeat("\x00\xff", 2*x.lanes))
	return x.hoisted(string(value), func() vec { return p.loadConstant(value) })
}

func (x x86) symbol(value []byte) string { return x.data.symbol(value) + "(SB)" }
