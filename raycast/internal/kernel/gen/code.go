package main

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// A register is virtual until the code is assembled. It lives from its first mention to its last.
type register struct {
	vector      bool
	first, last int // instructions
	number      int // in its file
}

type (
	vec    = *register // lanes of 32 bits; most primitives work within each 128
	scalar = *register // 64 bits
)

// An address is base + index*scale + offset, in bytes. index may be nil.
type address struct {
	base, index   scalar
	scale, offset int
}

func at(base scalar) address { return address{base: base} }

func (a address) plus(bytes int) address {
	a.offset += bytes
	return a
}

func (a address) indexed(index scalar, scale int) address {
	a.index, a.scale = index, scale
	return a
}

// An instruction is text, which can be written only once its registers have numbers.
type instruction struct {
	registers []*register // what it writes comes last
	text      func() string
	stores    bool // or prefetches, and so writes no register; only needed for scheduling
}

// A loop is the places of its first and last instruction, in the body.
type loop struct{ first, last int }

// code is the instructions of one function.
type code struct {
	lanes      int
	head, body []instruction // the head loads the constants
	loops      []loop

	data             *constants
	loaded           map[string]vec
	mostHoisted      int
	vectors, scalars int // how many registers there are
}

func newVec() vec { return &register{vector: true} }

func newScalar() scalar { return &register{} }

func (c *code) add(text func() string, registers ...*register) {
	registers = slices.DeleteFunc(registers, func(r *register) bool { return r == nil })
	c.body = append(c.body, instruction{registers: registers, text: text})
}

// hoisted returns the register that key stands for. The first time, load makes it at the
// top of the function. Once there are too many of those, it is loaded wherever it is used.
func (c *code) hoisted(key string, load func() vec) vec {
	if c.loaded[key] == nil {
		if len(c.loaded) == c.mostHoisted {
			return load()
		}
		body := c.body
		c.body = nil
		c.loaded[key] = load()
		c.head = append(c.head, c.body...)
		c.body = body
	}
	return c.loaded[key]
}

// label starts a loop. The function that it returns ends it, after the branch back.
func (c *code) label() (name string, end func()) {
	n := len(c.loops)
	name = fmt.Sprint("loop", n)
	c.loops = append(c.loops, loop{first: len(c.body)})
	c.add(func() string { return name + ":" })
	return name, func() { c.loops[n].last = len(c.body) - 1 }
}

// allocate numbers the registers by linear scan. Nothing is spilled, so it reports whether there were enough.
func (c *code) allocate() bool {
	all := slices.Concat(c.head, c.body)
	var registers []*register // in the order in which they start
	for i, ins := range all {
		for _, r := range ins.registers {
			if !slices.Contains(registers, r) {
				registers = append(registers, r)
				r.first = i
			}
			r.last = i
		}
	}
	for _, l := range slices.Backward(c.loops) { // what comes into a loop is needed again on the next turn
		from, to := len(c.head)+l.first, len(c.head)+l.last
		for _, r := range registers {
			if r.first < from && r.last > from {
				r.last = max(r.last, to+1)
			}
		}
	}
	for i, r := range registers {
		source := all[r.first].registers[0]
		r.number = c.free(r, registers[:i], source)
		if r.number < 0 {
			return false
		}
	}
	return true
}

func (c *code) assemble() string {
	var text strings.Builder
	for _, ins := range slices.Concat(c.head, c.body) {
		if line := ins.text(); strings.HasSuffix(line, ":") {
			text.WriteString("\n" + line + "\n")
		} else if line != "" {
			text.WriteString("\t" + line + "\n")
		}
	}
	return text.String()
}

// free finds a number for r, or -1. It tries that of source first, which can save a move.
func (c *code) free(r *register, earlier []*register, source *register) int {
	count := c.scalars
	if r.vector {
		count = c.vectors
	}
	inUse := func(number int) bool {
		return slices.ContainsFunc(earlier, func(e *register) bool {
			return e.vector == r.vector && e.number == number && e.last > r.first
		})
	}
	if preferred := source.number % count; !inUse(preferred) {
		return preferred
	}
	for number := range count {
		if !inUse(number) {
			return number
		}
	}
	return -1
}

// constants are the vectors that a file's functions load.
type constants struct{ all [][]byte }

func (c *constants) symbol(value []byte) string {
	i := slices.IndexFunc(c.all, func(v []byte) bool { return slices.Equal(v, value) })
	if i < 0 {
		i = len(c.all)
		c.all = append(c.all, value)
	}
	return fmt.Sprintf("constant%d<>", i)
}

func (c *constants) assemble() string {
	var text strings.Builder
	for _, value := range c.all {
		text.WriteString("\n")
		for i := 0; i < len(value); i += 8 {
			fmt.Fprintf(&text, "DATA %s+%d(SB)/8, $%#016x\n", c.symbol(value), i, binary.LittleEndian.Uint64(value[i:]))
		}
		fmt.Fprintf(&text, "GLOBL %s(SB), RODATA|NOPTR, $%d\n", c.symbol(value), len(value))
	}
	return text.String()
}
