package main

var lightKernels = []kernel{
	{"shade", "dst []uint32, lights []Light, least uint32", shade},
	{"illuminate", "dst, light []uint32, clarity []Light, least, fog uint32", illuminate},
	{"reflect", "dst, src []uint32, pos, step uint32", reflect},
}

// brighter returns the sum of the dithers of two Lights, and the greater brightness.
func (f *function) brighter(light, least vec) (dither, brightness vec) {
	return f.binary(add8, light, least), f.binary(add16, f.binary(subSaturated16, light, least), least)
}

// dithered narrows 16-bit channels, in the half of the pixels that starts at that byte.
func (f *function) dithered(channels, dither vec, at uint32) vec {
	return f.shift(shiftRight16, f.binary(add16, channels, f.spread(dither, at, at+4)), 8)
}

func shade(f *function) {
	dst, lights, least := at(f.arg("dst")), at(f.arg("lights")), f.broadcast(f.arg("least"))
	f.each(func(i scalar) vec {
		pixels := f.load(dst.indexed(i, 4))
		dither, brightness := f.brighter(f.load(lights.indexed(i, 4)), least)
		return f.inHalves(func(zip operation, at uint32) vec {
			return f.dithered(f.binary(mulHigh16, f.binary(zip, f.constant(0), pixels), f.spread(brightness, at+2, at+6)), dither, at)
		})
	})
}

func illuminate(f *function) {
	dst, light, clarity := at(f.arg("dst")), at(f.arg("light")), at(f.arg("clarity"))
	least, fog := f.broadcast(f.arg("least")), f.broadcast(f.arg("fog"))
	fog = f.binary(zipLow8, fog, fog)
	f.each(func(i scalar) vec {
		pixels, colours := f.load(dst.indexed(i, 4)), f.load(light.indexed(i, 4))
		dither, clear := f.brighter(f.load(clarity.indexed(i, 4)), least)
		return f.inHalves(func(zip operation, at uint32) vec {
			wide, kept := f.binary(zip, f.constant(0), pixels), f.spread(clear, at+2, at+6)
			lit := f.binary(mulHigh16, f.binary(mulHigh16, wide, f.binary(zip, colours, colours)), kept)
			veil := f.binary(mulHigh16, f.binary(mulHigh16, f.spread(wide, 6, 14), fog), f.binary(xor, kept, f.constant(0xffffffff)))
			return f.dithered(f.binary(add16, lit, veil), dither, at)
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
			weights := f.weightPairs(f.shift(shiftRight32, f.binary(mulHigh16, positions, positions), 25))
			f.advanceBy(from, -f.bytes())
			f.update(add32, positions, vectorStep)
			return f.inHalves(func(zip operation, at uint32) vec {
				return f.lerpPairs(f.binary(zip, back, front), f.spread(weights, at, at+4))
			})
		}
	})
}
