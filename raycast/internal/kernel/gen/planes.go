package main

// These repeat what package kernel says of a patch and its texel coordinates.
const (
	patchWidth, patchHeight = 32, 8
	patchBytes              = 4 * patchWidth * patchHeight
	weightsOffset           = patchBytes
	weightBits              = 7

	// The fields of an Axis.
	eyeOffset  = 0
	rayOffset  = 4
	turnOffset = 8
	axisBytes  = 12
	turnShift  = 6 // Turn has so many more bits after the point than Ray
)

const (
	interpolateParameters = "coords *TexCoords, depths *[PatchHeight]uint32, p *Patch, columns int, size, strides uint32"
	fetchParameters       = "dst, mirror []uint32, dstStride int, texels []uint32, stride int, coords *TexCoords, columns int"
)

var planeKernels = []kernel{
	{name: "interpolate", parameters: interpolateParameters, describe: interpolate},
	{name: "prefetch", parameters: "texels []uint32, stride int, coords *TexCoords, columns int", describe: prefetch},
	{name: "fetch", parameters: fetchParameters, describe: fetch(false, (*function).nearest)},
	{name: "fetchSmooth", parameters: fetchParameters, describe: fetch(false, (*function).bilinear)},
	{name: "fetchPair", parameters: fetchParameters, describe: fetch(true, (*function).nearest)},
	{name: "fetchPairSmooth", parameters: fetchParameters, describe: fetch(true, (*function).bilinearPair)},
}

// columnsAtOnce is how many columns of a patch a vector spans, if it is longer than one.
func (f *function) columnsAtOnce() int { return max(f.lanes/patchHeight, 1) }

// endOfPatch is as far past start as the offsets of the patch's columns reach.
func (f *function) endOfPatch(start address) scalar {
	return f.sum(start.indexed(f.times(f.arg("columns"), patchHeight), 4))
}

func interpolate(f *function) {
	patch, depths := at(f.arg("p")), at(f.arg("depths"))
	size, strides := f.broadcast(f.arg("size")), f.broadcast(f.arg("strides"))
	for row := 0; row < patchHeight; row += f.lanes {
		depth := f.gather(f.lanes/4, func(piece int) address { return depths.plus(4 * ((row + 4*piece) % patchHeight)) })
		axis := func(a address) (pos, step vec) {
			eye := f.broadcast(f.load32(a.plus(eyeOffset)))
			ray := f.broadcast(f.load32(a.plus(rayOffset)))
			turn := f.broadcast(f.load32(a.plus(turnOffset)))
			pos = f.binary(add32, f.binary(mul32, ray, depth), eye)
			step = f.binary(mul32, f.shift(shiftRight32, depth, turnShift), turn)
			if f.columnsAtOnce() == 2 {
				secondColumn := f.perLane(func(l int) uint32 { return -uint32(l / patchHeight) }) // a mask
				pos = f.binary(add32, pos, f.binary(and, step, secondColumn))
				step = f.binary(add32, step, step)
			}
			return pos, step
		}
		u, du := axis(patch)
		v, dv := axis(patch.plus(axisBytes))
		to := f.sum(at(f.arg("coords")).plus(4 * row))
		f.repeat(to, f.endOfPatch(at(to)), func() {
			shares := f.highHalves(u, v)
			f.store(at(to), f.binary(dot16, f.binary(mulHigh16, shares, size), strides))
			f.store(at(to).plus(weightsOffset), f.weights(f.binary(mul16, shares, size)))
			f.update(add32, u, du)
			f.update(add32, v, dv)
			f.advanceBy(to, 4*patchHeight*f.columnsAtOnce())
		})
	}
}

// highHalves puts the top 16 bits of across in the low half of each lane, and those of down in the high.
func (f *function) highHalves(across, down vec) vec {
	return f.binary(or, f.shift(shiftRight32, across, 16), f.binary(and, down, f.constant(0xffff0000)))
}

// weights turns two fractions of 16 bits into the form of TexCoords.weights.
func (f *function) weights(fractions vec) vec {
	return f.binary(mul16, f.shift(shiftRight16, fractions, 16-weightBits), f.constant(256<<16|1))
}

// prefetch asks the cache for a patch's texels. Those of every third pixel, from the left column and the
// right in turn, reach nearly every cache line, whichever way the patch lies on the texture.
func prefetch(f *function) {
	left, coords := at(f.arg("texels")), f.arg("coords")
	right := at(f.sum(left.indexed(f.arg("stride"), 4)))
	const apart = 4 * 3 // the bytes of three pixels' offsets
	const lastByte = 15 // of what a pixel takes from one column of a pair
	f.repeat(coords, f.endOfPatch(at(coords).plus(-apart)), func() {
		f.prefetch(left.indexed(f.load32(at(coords)), 1))
		f.prefetch(right.indexed(f.load32(at(coords).plus(apart)), 1).plus(lastByte))
		f.advanceBy(coords, 2*apart)
	})
}

// A sampling is a vector's worth of texel coordinates in a level.
type sampling struct {
	left, right address // the level, and one column on
	offsets     address // in TexCoords, which has their weights too
}

// columns gathers both columns' texels for the lanes that pick names.
func (f *function) columns(s sampling, pieces int, pick func(piece int) int) (left, right vec) {
	offsets := make([]scalar, pieces)
	from := func(column address) vec {
		return f.gather(pieces, func(piece int) address {
			if offsets[piece] == nil || pieces > 4 { // there are no registers to keep more
				offsets[piece] = f.load32(s.offsets.plus(4 * pick(piece)))
			}
			return column.indexed(offsets[piece], 1)
		})
	}
	return from(s.left), from(s.right)
}

// twoOfEachFour picks lanes 0 and 1 of each 128 bits, or in the second half 2 and 3.
func twoOfEachFour(half int) func(int) int {
	return func(piece int) int { return piece/2*4 + 2*half + piece%2 }
}

// A sampler returns the pixels of one plane, and those of the other if the level is a pair.
type sampler func(*function, sampling) (first, second func() vec)

// unpair separates what alternates in a and b.
func (f *function) unpair(a, b vec) (first, second func() vec) {
	return func() vec { return f.binary(evens32, a, b) }, func() vec { return f.binary(odds32, a, b) }
}

func (f *function) nearest(s sampling) (first, second func() vec) {
	half := func(h int) vec {
		lane := twoOfEachFour(h)
		return f.gather(f.lanes/2, func(piece int) address {
			offset := f.load32(s.offsets.plus(4 * lane(piece)))
			return s.left.indexed(offset, 1)
		})
	}
	return f.unpair(half(0), half(1))
}

// bilinear has two texels down in each 64 bits.
func (f *function) bilinear(s sampling) (first, _ func() vec) {
	weights := f.weightPairs(f.load(s.offsets.plus(weightsOffset)))
	half := func(h uint32) vec {
		left, right := f.columns(s, f.lanes/2, twoOfEachFour(int(h)))
		a := f.lerpPairs(f.binary(zipLow8, left, right), f.spread(weights, 8*h, 8*h))
		b := f.lerpPairs(f.binary(zipHigh8, left, right), f.spread(weights, 8*h+4, 8*h+4))
		return f.lerp16(f.binary(zipLow64, a, b), f.binary(zipHigh64, a, b), f.spread(weights, 8*h+2, 8*h+6))
	}
	pixels := f.binary(pack16, half(0), half(1))
	return func() vec { return pixels }, nil
}

// bilinearPair has two texels down of both planes in each 128 bits, so they share loads and weights.
func (f *function) bilinearPair(s sampling) (first, second func() vec) {
	weights := f.weightPairs(f.load(s.offsets.plus(weightsOffset)))
	quarter := func(q uint32) vec {
		left, right := f.columns(s, f.lanes/4, func(piece int) int { return 4*piece + int(q) })
		across := f.spread(weights, 4*q, 4*q)
		top := f.lerpPairs(f.binary(zipLow8, left, right), across)
		bottom := f.lerpPairs(f.binary(zipHigh8, left, right), across)
		return f.lerp16(top, bottom, f.spread(weights, 4*q+2, 4*q+2))
	}
	return f.unpair(f.binary(pack16, quarter(0), quarter(1)), f.binary(pack16, quarter(2), quarter(3)))
}

// fetch fills the patch dst, and its mirror image upwards: from the other plane of a pair, or else from the same.
func fetch(pair bool, sample sampler) func(*function) {
	return func(f *function) {
		dst, mirror := f.arg("dst"), f.arg("mirror")
		dstStride := f.times(f.arg("dstStride"), 4)
		left, coords := at(f.arg("texels")), f.arg("coords")
		right := at(f.sum(left.indexed(f.arg("stride"), 4)))
		put := func(column scalar, row int, pixels vec) {
			if f.columnsAtOnce() == 2 {
				f.storeHalves(at(column), at(column).indexed(dstStride, 1), pixels)
			} else {
				f.store(at(column).plus(4*row), pixels)
			}
		}
		f.repeat(coords, f.endOfPatch(at(coords)), func() {
			for row := 0; row < patchHeight; row += f.lanes {
				first, second := sample(f, sampling{left: left, right: right, offsets: at(coords).plus(4 * row)})
				pixels := first()
				put(dst, row, pixels)
				if pair {
					pixels = second()
				}
				put(mirror, max(patchHeight-f.lanes-row, 0), f.reverse(pixels, patchHeight))
			}
			for range f.columnsAtOnce() {
				f.advance(dst, dstStride)
				f.advance(mirror, dstStride)
			}
			f.advanceBy(coords, 4*patchHeight*f.columnsAtOnce())
		})
	}
}
