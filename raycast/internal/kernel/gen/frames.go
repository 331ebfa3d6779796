package main

const (
	transposeParameters = "dst, src []uint32, at, dstStride, srcStride, width, height int"
	rotateParameters    = "dst, src []uint32, stride, ahead int, scratch *TexCoords, x, y, dx, dy uint32"
)

var frameKernels = []kernel{
	{name: "transpose", parameters: transposeParameters, describe: transpose(1, false)},
	{name: "transposeStream", parameters: transposeParameters, describe: transpose(1, true)},
	{name: "widen2", parameters: transposeParameters, describe: transpose(2, false)},
	{name: "widen2Stream", parameters: transposeParameters, describe: transpose(2, true)},
	{name: "widen4", parameters: transposeParameters, describe: transpose(4, false)},
	{name: "widen4Stream", parameters: transposeParameters, describe: transpose(4, true)},
	{name: "rotate", parameters: rotateParameters, describe: rotate((*function).nearest)},
	{name: "rotateSmooth", parameters: rotateParameters, describe: rotate((*function).bilinear)},
	{name: "pack565", parameters: "dst []uint16, src []uint32", describe: pack565},
}

// lineWidth is the pixels in a cache line.
const lineWidth = 16

// transpose moves blocks a cache line wide and 4 rows high. Each line of the frame is then
// written whole and at once, and a streaming store need not read it first. The source has every pitch-th column.
func transpose(pitch int, stream bool) func(*function) {
	return func(f *function) {
		store := f.store
		if stream {
			store = f.storeStream
		}
		dst := f.sum(at(f.arg("dst")).indexed(f.arg("at"), 4))
		dstStride := f.times(f.arg("dstStride"), 4)
		src, srcStride := f.arg("src"), f.times(f.arg("srcStride"), 4)
		f.repeat(src, f.sum(at(src).indexed(f.arg("height"), 4)), func() {
			to, from := f.sum(at(dst)), f.sum(at(src))
			f.repeat(to, f.sum(at(dst).indexed(f.arg("width"), 4)), func() {
				for x := 0; x < lineWidth; x += f.lanes {
					row := f.sum(at(to).plus(4 * x))
					rows := f.transposeFour(from, srcStride, pitch)
					store(at(row), rows[0])
					store(at(row).indexed(dstStride, 1), rows[1])
					row = f.sum(at(row).indexed(dstStride, 2))
					store(at(row), rows[2])
					store(at(row).indexed(dstStride, 1), rows[3])
				}
				f.advanceBy(to, 4*lineWidth)
			})
			f.advance(dst, f.times(dstStride, 4))
			f.advanceBy(src, 16)
		})
		if stream {
			f.endStream()
		}
	}
}

// transposeFour makes four pixels of a column for each lane, moves from past those that it has read, and returns the rows.
func (f *function) transposeFour(from, stride scalar, pitch int) [4]vec {
	c := f.fourColumns(from, stride, pitch)
	f.advance(from, f.times(stride, f.lanes/pitch))
	low01, high01 := f.binary(zipLow32, c[0], c[1]), f.binary(zipHigh32, c[0], c[1])
	low23, high23 := f.binary(zipLow32, c[2], c[3]), f.binary(zipHigh32, c[2], c[3])
	return [4]vec{
		f.binary(zipLow64, low01, low23), f.binary(zipHigh64, low01, low23),
		f.binary(zipLow64, high01, high23), f.binary(zipHigh64, high01, high23),
	}
}

// fourColumns has, in each 128 bits, one of a group of four columns. Those that the source lacks are means of their neighbours.
func (f *function) fourColumns(from, stride scalar, pitch int) (c [4]vec) {
	groups := []scalar{from}
	for len(groups) < f.lanes/4 {
		groups = append(groups, f.sum(at(groups[len(groups)-1]).indexed(stride, 4/pitch)))
	}
	column := func(by scalar, times int) vec {
		return f.gather(len(groups), func(piece int) address {
			if times == 0 {
				return at(groups[piece])
			}
			return at(groups[piece]).indexed(by, times)
		})
	}
	c[0] = column(stride, 0)
	if pitch == 1 {
		c[1] = column(stride, 1)
		c[2] = column(stride, 2)
		c[3] = column(f.sum(at(stride).indexed(stride, 2)), 1)
		return c
	}
	next := column(stride, 4/pitch) // the first of the next group
	if pitch == 2 {
		c[2] = column(stride, 1)
	} else {
		c[2] = f.binary(average8, c[0], next)
	}
	c[1] = f.binary(average8, c[0], c[2])
	c[3] = f.binary(average8, c[2], next)
	return c
}

// rotate samples src along a straight line. It works out all the coordinates first, so that no load waits for them.
func rotate(sample sampler) func(*function) {
	return func(f *function) {
		coords := at(f.arg("scratch"))
		strides := f.broadcast(f.sum(at(f.arg("stride")).plus(1 << 16))) // across in the low half, and 1 down in the high
		zero := f.immediate(0)
		_, x := f.ramp(f.arg("x"), f.arg("dx"), zero, inOrder)
		_, y := f.ramp(f.arg("y"), f.arg("dy"), zero, inOrder)
		dx, dy := f.broadcast(f.times(f.arg("dx"), f.lanes)), f.broadcast(f.times(f.arg("dy"), f.lanes))
		to := f.sum(coords)
		f.repeat(to, f.sum(coords.indexed(f.arg("dst_len"), 4)), func() {
			indices := f.binary(dot16, f.highHalves(x, y), strides)
			f.store(at(to), f.shift(shiftLeft32, indices, 2))
			fractions := f.highHalves(f.shift(shiftLeft32, x, 16), f.shift(shiftLeft32, y, 16))
			f.store(at(to).plus(weightsOffset), f.weights(fractions))
			f.update(add32, x, dx)
			f.update(add32, y, dy)
			f.advanceBy(to, f.bytes())
		})

		left := at(f.arg("src"))
		right := at(f.sum(left.indexed(f.arg("stride"), 4)))
		later := at(f.sum(at(f.arg("dst")).indexed(f.arg("ahead"), 4)))
		f.each(func(i scalar) vec {
			f.prefetch(later.indexed(i, 4))
			offsets := at(f.sum(coords.indexed(i, 4)))
			pixels, _ := sample(f, sampling{left: left, right: right, offsets: offsets})
			return pixels()
		})
	}
}

// pack565 puts two pixels in each lane.
func pack565(f *function) {
	src := at(f.arg("src"))
	narrow := func(p vec) vec {
		channel := func(shift int, mask uint32) vec {
			return f.binary(and, f.shift(shiftRight32, p, shift), f.constant(mask))
		}
		redAndGreen := f.binary(or, channel(8, 0xf800), channel(5, 0x07e0))
		packed := f.binary(or, redAndGreen, channel(3, 0x001f))
		return f.binary(shuffle8, packed, f.constant(0x05040100, 0x0d0c0908))
	}
	f.each(func(i scalar) vec {
		first := narrow(f.load(src.indexed(i, 8)))
		second := narrow(f.load(src.indexed(i, 8).plus(f.bytes())))
		return f.unzip64(f.binary(zipLow64, first, second))
	})
}
