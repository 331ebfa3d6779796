package kernel

import (
	"unsafe"

	"golang.org/x/sys/cpu"
)

// AVX2 returns the vector kernels, or nil if the processor cannot run them.
func AVX2() Set {
	if !cpu.X86.HasAVX2 {
		return nil
	}
	return avx2{}
}

// avx2 gives whole vectors to the assembly, and what is left to the Go twins.
// The assembly checks no bounds, so the slicing here does.
type avx2 struct{ portable }

func roundDownToLanes(n int) int { return n &^ (Lanes - 1) }

func (k avx2) Mix(dst, a, b []uint32, weight uint32) {
	n := roundDownToLanes(len(dst))
	if n > 0 {
		mixAVX2(dst[:n], &a[:n][0], &b[:n][0], weight)
	}
	k.portable.Mix(dst[n:], a[n:], b[n:], weight)
}

func (k avx2) Stretch(dst, src []uint32, pos, step uint32) {
	n := roundDownToLanes(len(dst))
	if n > 0 {
		stretchAVX2(dst[:n], sampled(src, pos, step, n), pos, step)
	}
	k.portable.Stretch(dst[n:], src, pos+uint32(n)*step, step)
}

func (k avx2) StretchSmooth(dst, src []uint32, pos, step uint32) {
	n := roundDownToLanes(len(dst))
	if n > 0 && step <= 1<<Fraction {
		enlargeSmoothAVX2(dst[:n], sampled(src, pos, step, n), pos, step)
	} else if n > 0 {
		stretchSmoothAVX2(dst[:n], sampled(src, pos, step, n), pos, step)
	}
	k.portable.StretchSmooth(dst[n:], src, pos+uint32(n)*step, step)
}

// sampled returns the start of src, having checked that a vector can be loaded at each of n positions.
func sampled(src []uint32, pos, step uint32, n int) *uint32 {
	return &src[:(int(pos)+(n-1)*int(step))>>Fraction+Lanes+1][0]
}

func (avx2) Interpolate(coords *TexCoords, p *Patch, _ bool) { interpolateAVX2(coords, p) }

func (avx2) Fetch(dst []uint32, dstStride int, l *Level, coords *TexCoords, flipped bool) {
	fetchAVX2(patchAt(dst, dstStride), dstStride, &l.inside()[0], coords, order(flipped))
}

func (avx2) FetchSmooth(dst []uint32, dstStride int, l *Level, coords *TexCoords, flipped bool) {
	fetchSmoothAVX2(patchAt(dst, dstStride), dstStride, &l.inside()[0], coords, order(flipped), l.Stride())
}

// patchAt returns the start of dst, having checked that it holds a patch.
func patchAt(dst []uint32, stride int) *uint32 { return &dst[:(PatchWidth-1)*stride+Lanes][0] }

// order returns what to exclusive-or a row's number with.
func order(flipped bool) uint32 {
	if flipped {
		return Lanes - 1
	}
	return 0
}

func (k avx2) Over(dst, src []uint32, colour, alpha uint32) {
	n := roundDownToLanes(len(dst))
	if n > 0 {
		overAVX2(dst[:n], &src[:n][0], uint64(alpha)<<48|uint64(colour)*0x1_0001_0001)
	}
	k.portable.Over(dst[n:], src[n:], colour, alpha)
}

func (k avx2) Shade(dst []uint32, lights []Light, least Light) {
	n := roundDownToLanes(len(dst))
	if n > 0 {
		shadeAVX2(dst[:n], (*uint32)(&lights[:n][0]), uint32(least))
	}
	k.portable.Shade(dst[n:], lights[n:], least)
}

func (k avx2) Transpose(dst []uint32, at, dstStride int, src []uint32, srcStride, width, height int) {
	const line = 2 * Lanes // pixels in a cache line
	w, h := width&^(line-1), roundDownToLanes(height)
	if w == 0 || h == 0 {
		k.portable.Transpose(dst, at, dstStride, src, srcStride, width, height)
		return
	}
	_, _, _ = dst[at+w-1], dst[at+(h-1)*dstStride:][w-1], src[(w-1)*srcStride+h-1]
	if uintptr(unsafe.Pointer(&dst[at]))%(4*Lanes) == 0 && dstStride%Lanes == 0 {
		transposeStreamAVX2(&dst[at], dstStride, &src[0], srcStride, w, h)
	} else {
		transposeAVX2(&dst[at], dstStride, &src[0], srcStride, w, h)
	}
	k.portable.Transpose(dst, at+h*dstStride, dstStride, src[h:], srcStride, w, height-h)
	if w < width {
		k.portable.Transpose(dst, at+w, dstStride, src[w*srcStride:], srcStride, width-w, height)
	}
}
