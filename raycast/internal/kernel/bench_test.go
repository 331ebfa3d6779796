package kernel_test

import (
	"testing"

	"raymaze/raycast/internal/kernel"
)

// BenchmarkKernels times each kernel on 256 pixels that are in the cache.
func BenchmarkKernels(b *testing.B) {
	const n, texel = kernel.PatchWidth * kernel.Lanes, 1 << kernel.Fraction
	dst, src, lights := make([]uint32, n), make([]uint32, 64*64), make([]kernel.Light, n)
	for i := range src {
		src[i] = 0x80402010
	}
	level, coords := &kernel.Level{Texels: src, Width: 62, Height: 62}, &kernel.TexCoords{}
	patch := &kernel.Patch{U: kernel.Axis{Turn: 1 << 16}, V: kernel.Axis{Ray: 1 << 16}, Width: 62, Height: 62, Depths: &[8]uint32{1 << 16, 66000, 67000}}
	for _, c := range []struct {
		name string
		run  func(kernel.Set)
	}{
		{"Mix", func(k kernel.Set) { k.Mix(dst, src, src[n:], 50) }},
		{"Stretch", func(k kernel.Set) { k.Stretch(dst, src, 0, texel*2/3) }},
		{"EnlargeSmooth", func(k kernel.Set) { k.StretchSmooth(dst, src, 0, texel*2/3) }},
		{"ShrinkSmooth", func(k kernel.Set) { k.StretchSmooth(dst, src, 0, texel*4/3) }},
		{"Interpolate", func(k kernel.Set) { k.Interpolate(coords, patch, true) }},
		{"Fetch", func(k kernel.Set) { k.Fetch(dst, kernel.Lanes, level, coords, true) }},
		{"FetchSmooth", func(k kernel.Set) { k.FetchSmooth(dst, kernel.Lanes, level, coords, true) }},
		{"Over", func(k kernel.Set) { k.Over(dst, src, 200, 220) }},
		{"Shade", func(k kernel.Set) { k.Shade(dst, lights, 0) }},
		{"Transpose", func(k kernel.Set) { k.Transpose(dst, 0, 16, src, 16, 16, 16) }},
	} {
		for i, k := range []kernel.Set{kernel.Go, kernel.AVX2()} {
			b.Run(c.name+[]string{"/go", "/avx2"}[i], func(b *testing.B) {
				if k == nil {
					b.Skip("this processor has no AVX2")
				}
				for b.Loop() {
					c.run(k)
				}
			})
		}
	}
}
