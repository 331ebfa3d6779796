package main

const mixParameters = "dst, a, b []uint32, ahead int, weight uint32"

var spanKernels = []kernel{
	{name: "mix", parameters: mixParameters, describe: mix},
	{name: "mixStream", parameters: mixParameters, describe: mixStream},
	{name: "stretch", parameters: "dst, src []uint32, ahead int, pos, step uint32", describe: stretch},
	{name: "stretchSmooth", parameters: "dst, src []uint32, pos, step uint32", describe: stretchSmooth},
	{name: "over", parameters: "dst, src []uint32, colour, alpha uint32", describe: over},
	{name: "average", parameters: "dst, a, b []uint32", describe: average},
	{name: "halve", parameters: "dst, src []uint32", describe: halve},
	{name: "double", parameters: "dst, src []uint32", describe: double},
}

func mix(f *function) {
	a, b := at(f.arg("a")), at(f.arg("b"))
	later := at(f.sum(b.indexed(f.arg("ahead"), 4)))
	weights := f.spread(f.weightPairs(f.broadcast(f.arg("weight"))), 0, 0)
	f.each(func(i scalar) vec {
		f.prefetch(later.indexed(i, 4))
		from, to := f.load(a.indexed(i, 4)), f.load(b.indexed(i, 4))
		return f.inHalves(func(zip operation, _ uint32) vec { return f.lerpPairs(f.binary(zip, from, to), weights) })
	})
}

func mixStream(f *function) {
	f.streams = true
	mix(f)
}

// A windowing says how the texels of a vector's pixels are loaded. Those of neighbouring pixels lie close together.
type windowing struct {
	vectors    int                   // of texels
	pieces     int                   // the windows in each, one load apiece. They serve the pixels a piece at a time
	order      func(lane int) uint32 // the pixel that a lane is for
	prefetches bool                  // what lies the argument ahead past them
}

// windows steps down the argument src. sample gets the vectors of texels, and each lane's 16.16 position in its own window.
func (f *function) windows(w windowing, sample func(texels []vec, positions vec) vec) {
	src, step := at(f.arg("src")), f.arg("step")
	pixels := uint32(f.lanes / (w.vectors * w.pieces)) // to a window
	within := f.binary(mul32, f.broadcast(step), f.perLane(func(l int) uint32 { return w.order(l) % pixels }))
	stride := f.times(step, int(pixels))
	vectorStride := f.binary(and, f.broadcast(f.times(step, f.lanes)), f.constant(0xffff))
	var later address
	if w.prefetches {
		later = at(f.sum(src.indexed(f.arg("ahead"), 4)))
	}
	f.fill(func(i scalar) func() vec {
		pos, starts := f.ramp(f.arg("pos"), step, i, func(l int) uint32 { return w.order(l) / pixels * pixels })
		fractions := f.binary(and, starts, f.constant(0xffff))
		return func() vec {
			var windows []address
			for range w.vectors * w.pieces {
				texel := f.shiftScalar(pos, -16)
				windows = append(windows, src.indexed(texel, 4))
				if w.prefetches {
					f.prefetch(later.indexed(texel, 4))
				}
				f.advance(pos, stride)
			}
			var texels []vec
			for v := range w.vectors {
				texels = append(texels, f.loadPieces(w.pieces, func(piece int) address { return windows[piece*w.vectors+v] }))
			}
			positions := f.binary(add32, fractions, within)
			f.update(add16, fractions, vectorStride) // in 16 bits, so that the whole texels drop out
			return sample(texels, positions)
		}
	})
}

// loadPieces is gather, but for a single piece, which is a whole vector.
func (f *function) loadPieces(pieces int, from func(piece int) address) vec {
	if pieces == 1 {
		return f.load(from(0))
	}
	return f.gather(pieces, from)
}

func stretch(f *function) {
	f.windows(windowing{vectors: 1, pieces: 1, order: inOrder, prefetches: true}, func(windows []vec, positions vec) vec {
		if f.lanes > 4 {
			return f.permute(windows[0], f.shift(shiftRight32, positions, 16))
		}
		inBytes := f.shift(shiftLeft16, positions, 2)
		first := f.binary(shuffle8, inBytes, f.constant(everyByte(2), everyByte(6), everyByte(10), everyByte(14)))
		return f.binary(shuffle8, windows[0], f.binary(add8, first, f.constant(0x03020100)))
	})
}

// stretchSmooth has a vector of texels for each half of the pixels, as each needs two and may skip one.
// Up to 8 lanes, a load for each 128 bits is quicker than the permutations that it saves.
func stretchSmooth(f *function) {
	permutes := f.lanes > 8
	w := windowing{vectors: 2, pieces: f.lanes / 4, order: inOrder}
	if permutes { // each 128 bits serve two pixels of the first half and two of the second, and unzip64 sorts them out
		w.pieces = 1
		w.order = func(lane int) uint32 {
			block, half := lane/4, lane%4/2
			return uint32(half*f.lanes/2 + 2*block + lane%2)
		}
	}
	f.windows(w, func(texels []vec, positions vec) vec {
		weights := f.weightPairs(f.shift(shiftRight16, positions, 16-weightBits))
		if !permutes {
			positions = f.shift(shiftLeft16, positions, 2)
		}
		half := func(h uint32) vec {
			return f.lerpPairs(f.texelPairs(texels[h], positions, 8*h+2, permutes), f.spread(weights, 8*h, 8*h+4))
		}
		pixels := f.binary(pack16, half(0), half(1))
		if permutes {
			return f.unzip64(pixels)
		}
		return pixels
	})
}

// texelPairs zips the channels of a texel with the next one's, for two pixels in each 128 bits. Their
// indices are at that byte and 4 on: in texels of the whole vector if it permutes, or else in bytes of those 128 bits.
func (f *function) texelPairs(texels, indices vec, at uint32, permutes bool) vec {
	first, second := everyByte(at), everyByte(at+4)
	indices = f.binary(shuffle8, indices, f.constant(first, first, second, second))
	if !permutes {
		return f.binary(shuffle8, texels, f.binary(add8, indices, f.constant(0x05010400, 0x07030602)))
	}
	texels = f.permute(texels, f.binary(add32, indices, f.constant(0, 1)))
	return f.binary(shuffle8, texels, f.constant(0x05010400, 0x07030602, 0x0d090c08, 0x0f0b0e0a))
}

// inHalves applies do to each half of the pixels, given the operation that unpacks it, and packs the results.
func (f *function) inHalves(do func(zip operation, at uint32) vec) vec {
	return f.binary(pack16, do(zipLow8, 0), do(zipHigh8, 8))
}

func over(f *function) {
	dst, src := at(f.arg("dst")), at(f.arg("src"))
	zero := f.constant(0)
	both := f.binary(or, f.broadcast(f.arg("colour")), f.shift(shiftLeft32, f.broadcast(f.arg("alpha")), 16))
	factors := f.binary(shuffle8, both, f.constant(0x01000100, 0x03020100))
	scale := func(channels, by vec) vec { return f.shift(shiftRight16, f.binary(mul16, channels, by), 8) }
	f.each(func(i scalar) vec {
		front, back := f.load(src.indexed(i, 4)), f.load(dst.indexed(i, 4))
		return f.inHalves(func(zip operation, _ uint32) vec {
			tinted := scale(f.binary(zip, front, zero), factors)
			alpha := f.spread(tinted, 6, 14)
			through := f.binary(sub16, f.constant(256<<16|256), alpha)
			through = f.binary(sub16, through, f.shift(shiftRight16, alpha, 7)) // so that 255 hides all
			return f.binary(add16, scale(f.binary(zip, back, zero), through), tinted)
		})
	})
}

func average(f *function) {
	a, b := at(f.arg("a")), at(f.arg("b"))
	f.each(func(i scalar) vec { return f.binary(average8, f.load(a.indexed(i, 4)), f.load(b.indexed(i, 4))) })
}

// halve rounds down by averaging the complements.
func halve(f *function) {
	src := at(f.arg("src"))
	not := func(v vec) vec { return f.binary(xor, v, f.constant(0xffffffff)) }
	f.each(func(i scalar) vec {
		a, b := not(f.load(src.indexed(i, 8))), not(f.load(src.indexed(i, 8).plus(f.bytes())))
		evens, odds := f.binary(evens32, a, b), f.binary(odds32, a, b)
		return f.unzip64(not(f.binary(average8, evens, odds)))
	})
}

// double makes each pixel the mean of the two that lie nearest it in src, which for an even one are the same.
func double(f *function) {
	src := at(f.arg("src"))
	pick := func(v vec, a, b, c, d uint32) vec {
		pixel := func(n uint32) uint32 { return everyByte(4*n) + 0x03020100 }
		return f.binary(shuffle8, v, f.constant(pixel(a), pixel(b), pixel(c), pixel(d)))
	}
	f.each(func(i scalar) vec {
		windows := f.loadPieces(f.lanes/4, func(piece int) address { return src.indexed(i, 2).plus(8 * piece) })
		return f.binary(average8, pick(windows, 0, 0, 1, 1), pick(windows, 0, 1, 1, 2))
	})
}
