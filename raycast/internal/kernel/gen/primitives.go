package main

// primitives are all that an instruction set has to supply.
type primitives interface {
	scalarPrimitives

	loadConstant(value []byte) vec
	load(address) vec
	store(address, vec)
	storeHalves(low, high address, v vec) // only for more than 8 lanes
	storeStream(address, vec)             // past the cache; the address is aligned
	endStream()
	prefetch(address)
	broadcast(scalar) vec
	// gather fills a vector with equal pieces from those addresses: 64 or 128 bits each.
	gather(pieces int, from func(piece int) address) vec

	binary(op operation, a, b vec) vec
	// update is a = a op b, for what a loop carries from one turn to the next.
	update(op operation, a, b vec)
	shift(op operation, v vec, bits int) vec

	// permute gives each lane the lane of v that index names, anywhere in the vector. Only for more than 4 lanes.
	permute(v, index vec) vec

	// A weight pair is w*pairFactor + 128 in 16 bits, for a weight w out of 128.
	pairFactor() uint32
	// lerpPairs blends each two bytes by a weight pair, into 16 bits, rounded.
	lerpPairs(pairs, weights vec) vec
}

// scalarPrimitives work on pointers and counts.
type scalarPrimitives interface {
	parameter(name string, offset, size int) scalar
	load32(address) scalar
	immediate(int) scalar
	// sum is the value of an address, in a new register.
	sum(address) scalar
	shiftScalar(r scalar, left int) scalar // negative for right
	multiply(a, b scalar) scalar
	advance(r, by scalar)
	advanceBy(r scalar, by int)
	branchIfLess(a, b scalar, label string)
	ret()
}

// An operation is named for what it does, and to how many bits at a time.
type operation int

const (
	and operation = iota
	or
	xor
	add8
	add16
	add32
	sub16
	subSaturated16 // unsigned
	average8       // rounded up
	mul16          // the low half
	mulHigh16      // unsigned
	mulRound16     // signed: (a*b + 0x4000) >> 15
	mul32
	dot16  // signed: the sum of each two products, in 32 bits
	pack16 // to bytes, a's and then b's; each must fit

	shuffle8 // the bytes of a that b names
	zipLow8
	zipHigh8
	zipLow32
	zipHigh32
	zipLow64
	zipHigh64
	evens32 // a's and then b's
	odds32

	shiftLeft16
	shiftRight16
	shiftLeft32
	shiftRight32
)
