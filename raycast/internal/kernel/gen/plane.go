package main

import (
	. "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/gotypes"
	. "github.com/mmcloughlin/avo/operand"
	. "github.com/mmcloughlin/avo/reg"
)

// A texture is a kernel.Level in registers.
type texture struct {
	texels, nextColumn Register // the first texel, and the one to its right
	stride             VecVirtual
	indices            Mem // room on the stack for one vector
}

func plane(name string, sample func(t texture, u, v VecVirtual) VecVirtual) {
	kernel(name, "func(dst *uint32, p *Patch)")
	patch := Dereference(Param("p"))
	level := patch.Field("Level")
	word := func(c gotypes.Component) GPVirtual {
		r := GP64()
		Load(c, r)
		return r
	}
	eyeU, eyeV := broadcast(Load(patch.Field("EyeU"), GP32())), broadcast(Load(patch.Field("EyeV"), GP32()))
	stride := word(level.Field("Height"))
	width, height := broadcast(word(level.Field("Width")).As32()), broadcast(stride.As32())
	ADDQ(Imm(2), stride)
	t := texture{word(level.Field("Texels").Base()), GP64(), broadcast(stride.As32()), AllocLocal(4 * lanes)}
	LEAQ(pixelAt(t.texels, stride), t.nextColumn)

	dst, dstStride := word(Param("dst")), word(patch.Field("DstStride"))
	ray, columns := word(patch.Field("Rays").Base()), word(patch.Field("Rays").Len())
	depths, rows, y := word(patch.Field("Depths").Base()), word(patch.Field("Depths").Len()), GP64()

	Label("column")
	rayU, rayV := YMM(), YMM()
	VPBROADCASTD(Mem{Base: ray}, rayU)
	VPBROADCASTD(Mem{Base: ray, Disp: 4}, rayV)
	XORQ(y, y)

	Label("vector")
	position := func(eye, ray, size Op) VecVirtual {
		share := apply(VPADDD, eye, apply(VPMULLD, pixelAt(depths, y), ray))
		return apply(VPMULLD, size, apply(VPSRLD, Imm(32-fraction), share))
	}
	VMOVDQU(sample(t, position(eyeU, rayU, width), position(eyeV, rayV, height)), pixelAt(dst, y))
	ADDQ(Imm(lanes), y)
	CMPQ(y, rows)
	JLT(LabelRef("vector"))

	LEAQ(pixelAt(dst, dstStride), dst)
	ADDQ(Imm(8), ray)
	DECQ(columns)
	JNZ(LabelRef("column"))
	finish()
}

// locate works out the index of the texel at each position.
func (t texture) locate(u, v Op) {
	column := apply(VPMADDWD, t.stride, apply(VPSRLD, Imm(fraction), u))
	VMOVDQU(apply(VPADDD, column, apply(VPSRLD, Imm(fraction), v)), t.indices)
}

func (t texture) index(lane int) Register {
	r := GP64()
	MOVL(t.indices.Offset(4*lane), r.As32())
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

func sampleNearest(t texture, u, v VecVirtual) (pixels VecVirtual) {
	t.locate(u, v)
	for lane := range lanes {
		pixels = insert(pixels, VPBROADCASTD, pixelAt(t.nextColumn, t.index(lane)).Offset(4), 1<<lane)
	}
	return pixels
}

func sampleSmooth(t texture, u, v VecVirtual) VecVirtual {
	half := constant(1 << (fraction - 1))
	u, v = apply(VPADDD, half, u), apply(VPADDD, half, v)
	t.locate(u, v)
	acrossAll, downAll := weightsAt(u), weightsAt(v)

	// Pixels 0, 1, 4, 5 and then 2, 3, 6, 7: the order that packing undoes.
	four := func(first uint32) VecVirtual {
		var left, right VecVirtual
		for i, lane := range []int{0, 1, 4, 5} {
			index := t.index(int(first) + lane)
			left = insert(left, VPBROADCASTQ, pixelAt(t.texels, index), 3<<(2*i))
			right = insert(right, VPBROADCASTQ, pixelAt(t.nextColumn, index), 3<<(2*i))
		}
		down := perChannel(downAll, 4*first, 4*first+4)
		left, right = lerp(interleave(left), down), lerp(interleave(right), down)
		return lerp(apply(VPOR, left, apply(VPSLLW, Imm(8), right)), perChannel(acrossAll, 4*first, 4*first+4))
	}
	return pack(four(0), four(2))
}
