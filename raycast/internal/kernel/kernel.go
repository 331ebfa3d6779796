// Package kernel holds the renderer's inner loops. Each is written twice: in plain Go, and as a
// description from which gen makes the assembly for every instruction set. All give the same pixels.
//
// The methods of Set check the bounds, and leave what is too short for a vector to a narrower set.
// The functions beside them are the Go twins.
//
// A pixel or texel is 0xAARRGGBB with premultiplied alpha. Textures and strips
// are stored column by column.
package kernel

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

//go:generate go run -C gen .

// pixelBytes is the size of a pixel or a texel.
const pixelBytes = 4

// Padding is the spare capacity, in pixels, of a slice that a kernel samples. It is read but has no effect.
const Padding = 16

// A Set is the kernels in one instruction set.
type Set struct {
	Name      string
	Supported bool // by this processor and OS; only then may its methods be called

	slowsClock bool
	loops
	narrower *Set
}

// Sets are all that there are, each architecture's from the narrowest to the widest.
var Sets = link(
	&Set{Name: "go", Supported: true, loops: twins},
	&Set{Name: "ssse3", Supported: cpu.X86.HasSSSE3},
	&Set{Name: "avx2", Supported: cpu.X86.HasAVX2},
	// Skylake, Cascade Lake and Cooper Lake Xeons slow the whole core for AVX-512. They are those without VBMI2.
	&Set{Name: "avx512", Supported: cpu.X86.HasAVX512F && cpu.X86.HasAVX512BW, slowsClock: !cpu.X86.HasAVX512VBMI2},
	&Set{Name: "neon", Supported: runtime.GOARCH == "arm64"},
)

// link gives the sets their assembly, and each the one before it to fall back on.
func link(sets ...*Set) []*Set {
	narrower := sets[0]
	for _, s := range sets[1:] {
		s.loops, s.narrower = assembled[s.Name], narrower
		s.Supported = s.Supported && s.lanes > 0
		if s.Supported {
			narrower = s
		}
	}
	return sets
}

// Best is the quickest set that is supported.
func Best() (best *Set) {
	for _, s := range Sets {
		if s.Supported && !s.slowsClock {
			best = s
		}
	}
	return best
}

// fitting returns the widest set whose vector is no longer than n.
func (s *Set) fitting(n int) *Set {
	for n < s.lanes {
		s = s.narrower
	}
	return s
}

// loops are the bare kernels. They check nothing, and those that fill a slice need it to be a vector long.
type loops struct {
	lanes int

	mix, mixStream  func(dst, a, b []uint32, ahead int, weight uint32)
	stretch         func(dst, src []uint32, ahead int, pos, step uint32)
	stretchSmooth   func(dst, src []uint32, pos, step uint32)
	over            func(dst, src []uint32, colour, alpha uint32)
	shade           func(dst []uint32, lights []Light, least uint32)
	illuminate      func(dst, light, fogs []uint32, fog uint32)
	illuminateLayer func(dst, light []uint32, fog uint32)
	reflect         func(dst, src []uint32, pos, step uint32)
	average         func(dst, a, b []uint32)
	halve, double   func(dst, src []uint32)

	interpolate                func(coords *TexCoords, depths *[PatchHeight]uint32, p *Patch, columns int, size, strides uint32)
	prefetch                   func(texels []uint32, stride int, coords *TexCoords, columns int)
	fetch, fetchSmooth         fetchLoop
	fetchPair, fetchPairSmooth fetchLoop

	transpose, transposeStream transposeLoop
	widen2, widen2Stream       transposeLoop
	widen4, widen4Stream       transposeLoop
	rotate, rotateSmooth       func(dst, src []uint32, stride, ahead int, scratch *TexCoords, x, y, dx, dy uint32)
	pack565                    func(dst []uint16, src []uint32)
}

type fetchLoop func(dst, mirror []uint32, dstStride int, texels []uint32, stride int, coords *TexCoords, columns int)

type transposeLoop func(dst, src []uint32, at, dstStride, srcStride, width, height int)

var twins = loops{
	mix:             mix,
	mixStream:       mix,
	stretch:         stretch,
	stretchSmooth:   stretchSmooth,
	over:            over,
	average:         average,
	double:          double,
	halve:           halve,
	shade:           shade,
	illuminate:      illuminate,
	illuminateLayer: illuminateLayer,
	reflect:         reflect,
	interpolate:     interpolate,
	prefetch:        prefetch,
	fetch:           fetch,
	fetchSmooth:     fetchSmooth,
	fetchPair:       fetchPair,
	fetchPairSmooth: fetchPairSmooth,
	transpose:       transpose,
	transposeStream: transpose,
	widen2:          widen2,
	widen2Stream:    widen2,
	widen4:          widen4,
	widen4Stream:    widen4,
	rotate:          rotate,
	rotateSmooth:    rotateSmooth,
	pack565:         pack565,
}
