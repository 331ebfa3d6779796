package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

const (
	patchWidth    = 32
	weightsOffset = 4 * lanes * patchWidth // of TexCoords.Weights
)

// eachColumn runs body with the address of each column of the parameter coords.
func eachColumn(body func(coords Mem)) {
	coords, left := Load(Param("coords"), GP64()), GP64()
	MOVQ(U32(patchWidth), left)
	Label("column")
	body(Mem{Base: coords})
	ADDQ(Imm(4*lanes), coords)
	DECQ(left)
	JNZ(LabelRef("column"))
	finish()
}

func interpolate() {
	kernel("interpolateAVX2", "func(coords *TexCoords, p *Patch)")
	patch := Dereference(Param("p"))
	address := func(c gotypes.Component) Mem {
		basic, err := c.Resolve()
		if err != nil {
			panic(err)
		}
		return basic.Addr
	}
	field := func(c gotypes.Component) VecVirtual { return insert(nil, VPBROADCASTD, address(c), 0) }
	depths := load(Mem{Base: Load(patch.Field("Depths"), GP64())})
	axis := func(a gotypes.Component) (at, step VecVirtual) {
		return apply(VPADDD, field(a.Field("Eye")), apply(VPMULLD, depths, field(a.Field("Ray")))),
			apply(VPMULLD, apply(VPSRLD, Imm(6), depths), field(a.Field("Turn")))
	}
	u, du := axis(patch.Field("U"))
	v, dv := axis(patch.Field("V"))

	// Each lane holds both coordinates: across in its top half, and down in its bottom half.
	height := field(patch.Field("Height"))
	size := apply(VPOR, height, apply(VPSLLD, Imm(16), field(patch.Field("Width"))))
	strides := apply(VPADDD, constant(2<<16|1), apply(VPSLLD, Imm(16), height))
	eachColumn(func(coords Mem) {
		shares := YMM()
		VPBLENDW(Imm(0b1010_1010), u, apply(VPSRLD, Imm(16), v), shares)
		VMOVDQU(apply(VPMADDWD, strides, apply(VPMULHUW, size, shares)), coords)
		VMOVDQU(apply(VPSRLW, Imm(9), apply(VPMULLW, size, shares)), coords.Offset(weightsOffset))
		VPADDD(du, u, u)
		VPADDD(dv, v, v)
	})
}

const fetchParameters = "dst *uint32, dstStride int, texels *uint32, coords *TexCoords, order uint32"

// fillPatch stores what sample makes of each column of coords.
func fillPatch(sample func(coords Mem) VecVirtual) {
	dst, dstStride := Load(Param("dst"), GP64()), Load(Param("dstStride"), GP64())
	order := apply(VPXOR, constant(0, 1, 2, 3, 4, 5, 6, 7), broadcast(Load(Param("order"), GP32())))
	eachColumn(func(coords Mem) {
		VMOVDQU(apply(VPERMD, sample(coords), order), Mem{Base: dst})
		LEAQ(pixelAt(dst, dstStride), dst)
	})
}

func index(coords Mem, lane int) Register {
	r := GP64()
	MOVL(coords.Offset(4*lane), r.As32())
	return r
}

// insert loads the lanes in mask, or all lanes of a new vector if v is nil.
// Eight of these beat a gather on AMD, and on Intel since its Downfall microcode.
func insert(v VecVirtual, broadcast func(...Op), from Mem, mask uint64) VecVirtual {
	loaded := YMM()
	broadcast(from, loaded)
	if v == nil {
		return loaded
	}
	VPBLENDD(Imm(mask), loaded, v, v)
	return v
}

func fetch() {
	kernel("fetchAVX2", "func("+fetchParameters+")")
	texels := Load(Param("texels"), GP64())
	fillPatch(func(coords Mem) (pixels VecVirtual) {
		for lane := range lanes {
			pixels = insert(pixels, VPBROADCASTD, pixelAt(texels, index(coords, lane)), 1<<lane)
		}
		return pixels
	})
}

func fetchSmooth() {
	kernel("fetchSmoothAVX2", "func("+fetchParameters+", stride int)")
	texels, nextColumn := Load(Param("texels"), GP64()), Load(Param("stride"), GP64())
	LEAQ(pixelAt(texels, nextColumn), nextColumn)
	fillPatch(func(coords Mem) VecVirtual {
		weights := weightPairs(load(coords.Offset(weightsOffset)))

		// Pixels 0, 1, 4, 5 and then 2, 3, 6, 7: the order that packing undoes.
		four := func(first uint32) VecVirtual {
			var left, right VecVirtual
			for i, lane := range []int{0, 1, 4, 5} {
				at := index(coords, int(first)+lane)
				left = insert(left, VPBROADCASTQ, pixelAt(texels, at), 3<<(2*i))
				right = insert(right, VPBROADCASTQ, pixelAt(nextColumn, at), 3<<(2*i))
			}
			down := perChannel(weights, 4*first, 4*first+4)
			left, right = lerp(interleave(left), down), lerp(interleave(right), down)
			return lerp(apply(VPOR, left, apply(VPSLLW, Imm(8), right)), perChannel(weights, 4*first+2, 4*first+6))
		}
		return pack(four(0), four(2))
	})
}
