package main

var lightKernels = []kernel{
	{name: "shade", parameters: "dst []uint32, lights []Light, least uint32", describe: shade},
	{name: "illuminate", parameters: "dst, light, fogs []uint32, fog uint32", describe: illuminate},
	{name: "illuminateLayer", parameters: "dst, light []uint32, fog uint32", describe: illuminateLayer},
	{name: "reflect", parameters: "dst, src []uint32, pos, step uint32", describe: reflect},
}

func shade(f *function) {
	dst, lights := at(f.arg("dst")), at(f.arg("lights"))
	least := f.broadcast(f.arg("least"))
	f.each(func(i scalar) vec {
		pixels, light := f.load(dst.indexed(i, 4)), f.load(lights.indexed(i, 4))
		dither := f.binary(add8, light, least)
		brightness := f.binary(add16, f.binary(subSaturated16, light, least), least) // the greater of the two
		return f.inHalves(func(zip operation, at uint32) vec {
			product := f.binary(mulHigh16, f.binary(zip, f.constant(0), pixels), f.spread(brightness, at+2, at+6))
			return f.shift(shiftRight16, f.binary(add16, product, f.spread(dither, at, at+4)), 8)
		})
	})
}

// modulate multiplies one half of the pixels of a by those of b, and leaves them unpacked.
func (f *function) modulate(zip operation, a, b vec) vec {
	return f.binary(mulHigh16, f.binary(zip, a, a), f.binary(zip, b, f.constant(0)))
}

func illuminate(f *function) {
	dst, light := at(f.arg("dst")), at(f.arg("light"))
	fogs, fog := at(f.arg("fogs")), f.broadcast(f.arg("fog"))
	f.each(func(i scalar) vec {
		pixels, colours := f.load(dst.indexed(i, 4)), f.load(light.indexed(i, 4))
		lit := f.inHalves(func(zip operation, _ uint32) vec { return f.modulate(zip, pixels, colours) })
		return f.binary(add32, lit, f.binary(add32, f.load(fogs.indexed(i, 4)), fog))
	})
}

func illuminateLayer(f *function) {
	dst, light := at(f.arg("dst")), at(f.arg("light"))
	fog := f.binary(zipLow8, f.broadcast(f.arg("fog")), f.constant(0))
	f.each(func(i scalar) vec {
		pixels := f.load(dst.indexed(i, 4))
		colours := f.binary(or, f.load(light.indexed(i, 4)), f.constant(0xff<<24))
		return f.inHalves(func(zip operation, at uint32) vec {
			first, second := everyByte(at+3), everyByte(at+7)
			alphas := f.binary(shuffle8, pixels, f.constant(first, first, second, second))
			return f.binary(add16, f.modulate(zip, pixels, colours), f.binary(mulHigh16, alphas, fog))
		})
	})
}

func reflect(f *function) {
	dst, step := at(f.arg("dst")), f.arg("step")
	last := f.sum(at(f.arg("src")).indexed(f.arg("dst_len"), 4).plus(-f.bytes()))
	vectorStep := f.broadcast(f.times(step, f.lanes))
	f.fill(func(i scalar) func() vec {
		from := f.sum(at(last).indexed(f.multiply(i, f.immediate(-1)), 4))
		_, positions := f.ramp(f.arg("pos"), step, i, inOrder)
		return func() vec {
			back, front := f.load(dst.indexed(i, 4)), f.reverse(f.load(at(from)), f.lanes)
			squares := f.binary(mulHigh16, positions, positions)
			weights := f.weightPairs(f.shift(shiftRight32, squares, 32-weightBits))
			f.advanceBy(from, -f.bytes())
			f.update(add32, positions, vectorStep)
			return f.inHalves(func(zip operation, at uint32) vec {
				return f.lerpPairs(f.binary(zip, back, front), f.spread(weights, at, at+4))
			})
		}
	})
}
