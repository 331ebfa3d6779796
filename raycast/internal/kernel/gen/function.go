package main

import (
	"encoding/binary"
	"math/bits"
	"strings"
)

// A function is a kernel in the making, for one instruction set. Its methods are what
// the descriptions share, written once above the primitives.
type function struct {
	*code
	primitives
	arguments    map[string]argument
	argumentSize int
	narrow       bool // dst has two elements to a lane
	streams      bool // fill writes past the cache; dst is aligned, and whole vectors long
}

// wordBytes is the size of a pointer or an int.
const wordBytes = 8

// An argument is its place among a function's arguments, in bytes.
type argument struct{ offset, size int }

func newFunction(c *code, p primitives, parameters string) *function {
	f := &function{code: c, primitives: p, arguments: map[string]argument{}}
	f.narrow = strings.HasPrefix(parameters, "dst []uint16")
	var names []string // those that wait for their type
	for parameter := range strings.SplitSeq(parameters, ", ") {
		name, kind, typed := strings.Cut(parameter, " ")
		names = append(names, name)
		if !typed {
			continue
		}
		for _, name := range names {
			switch {
			case strings.HasPrefix(kind, "[]"):
				f.declare(name+"_base", wordBytes)
				f.declare(name+"_len", wordBytes)
				f.declare(name+"_cap", wordBytes)
			case kind == "uint32":
				f.declare(name, 4)
			default:
				f.declare(name, wordBytes)
			}
		}
		names = nil
	}
	return f
}

func (f *function) declare(name string, size int) {
	offset := (f.argumentSize + size - 1) &^ (size - 1)
	f.arguments[name] = argument{offset: offset, size: size}
	f.argumentSize = offset + size
}

// arg loads an argument, or the start of one that is a slice.
func (f *function) arg(name string) scalar {
	if _, ok := f.arguments[name]; !ok {
		name += "_base"
	}
	return f.parameter(name, f.arguments[name].offset, f.arguments[name].size)
}

// bytes is the size of a vector.
func (f *function) bytes() int { return 4 * f.lanes }

// perLane is a constant with value(i) in lane i.
func (f *function) perLane(value func(i int) uint32) vec {
	var data []byte
	for i := range f.lanes {
		data = binary.LittleEndian.AppendUint32(data, value(i))
	}
	return f.hoisted(string(data), func() vec { return f.loadConstant(data) })
}

// constant repeats those lanes.
func (f *function) constant(values ...uint32) vec {
	return f.perLane(func(i int) uint32 { return values[i%len(values)] })
}

// everyByte repeats a byte across a lane.
func everyByte(b uint32) uint32 { return b * 0x01010101 }

// spread copies 16 bits, from byte a and from byte b of each 128, to all four channels of its two unpacked pixels.
func (f *function) spread(v vec, a, b uint32) vec {
	const lowThenHigh = 0x01000100
	first, second := everyByte(a)+lowThenHigh, everyByte(b)+lowThenHigh
	return f.binary(shuffle8, v, f.constant(first, first, second, second))
}

// weightPairs makes a weight pair of the low half of each lane, and leaves the high half as it is.
func (f *function) weightPairs(v vec) vec {
	scaled := f.binary(mul16, v, f.constant(1<<16|f.pairFactor()))
	return f.binary(add16, scaled, f.constant(128))
}

// lerp16 blends unpacked pixels by a weight out of 128, which is in the top byte of each 16 bits.
func (f *function) lerp16(a, b, weights vec) vec {
	difference := f.binary(sub16, b, a)
	return f.binary(add16, f.binary(mulRound16, difference, weights), a)
}

// unzip64 puts the low 64 bits of each 128 first, and then the high.
func (f *function) unzip64(v vec) vec {
	if f.lanes == 4 {
		return v
	}
	source := func(lane int) uint32 {
		half, inHalf := lane/(f.lanes/2), lane%(f.lanes/2)
		block := inHalf / 2 // of 128 bits
		return uint32(4*block + 2*half + lane%2)
	}
	return f.permute(v, f.perLane(source))
}

// reverse turns each n lanes round, or the whole vector if it is shorter.
func (f *function) reverse(v vec, n int) vec {
	if f.lanes == 4 {
		return f.binary(shuffle8, v, f.constant(0x0f0e0d0c, 0x0b0a0908, 0x07060504, 0x03020100))
	}
	return f.permute(v, f.perLane(func(l int) uint32 { return uint32(l ^ (n - 1)) }))
}

// repeat runs body, and again while counter is less than limit. body must advance the counter.
func (f *function) repeat(counter, limit scalar, body func()) {
	label, end := f.label()
	body()
	f.branchIfLess(counter, limit, label)
	end()
}

// A generator makes the vectors of dst one after another, from element i on. It may read i, which the loop advances.
type generator func(i scalar) (next func() vec)

// fill sets the argument dst, which must be at least one vector long. The tail is a whole vector that
// overlaps the one before. It is made first and stored last, so that it too sees dst as it was.
func (f *function) fill(from generator) {
	dst, last := at(f.arg("dst")), f.arg("dst_len")
	if f.narrow {
		last = f.shiftScalar(last, -1)
	}
	store := f.store
	if f.streams {
		store = f.storeStream
		defer f.endStream()
	}
	f.advanceBy(last, -f.lanes)
	tail := from(last)()
	i := f.immediate(0)
	next := from(i)
	f.repeat(i, last, func() {
		store(dst.indexed(i, 4), next())
		f.advanceBy(i, f.lanes)
	})
	store(dst.indexed(last, 4), tail)
}

// each is fill for a kernel that carries nothing from one vector to the next.
func (f *function) each(body func(i scalar) vec) {
	f.fill(func(i scalar) func() vec { return func() vec { return body(i) } })
}

// ramp is a value in each lane that goes up by step from one element to the next. It
// returns that of the elements which order names, counted from element i.
func (f *function) ramp(start, step, i scalar, order func(lane int) uint32) (first scalar, lanes vec) {
	first = f.sum(at(start).indexed(f.multiply(i, step), 1))
	fromFirst := f.binary(mul32, f.broadcast(step), f.perLane(order))
	return first, f.binary(add32, fromFirst, f.broadcast(first))
}

func inOrder(lane int) uint32 { return uint32(lane) }

// times is r times a power of two.
func (f *function) times(r scalar, n int) scalar {
	return f.shiftScalar(r, bits.TrailingZeros(uint(n)))
}
