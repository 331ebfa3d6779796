package kernel_test

import (
	"testing"

	"raymaze/raycast/internal/kernel"
)

// BenchmarkKernels times each kernel on 256 pixels that are in the cache. Of a pair, those are 256 of each layer.
func BenchmarkKernels(b *testing.B) {
	const n, texel = kernel.PatchWidth * kernel.PatchHeight, kernel.Texel
	single, pair := kernel.NewLevel(62, 62, 1), kernel.NewLevel(62, 30, 2)
	dst, src := make([]uint32, 2*n), single.Texels
	lights := make([]kernel.Light, n)
	scratch := new(kernel.TexCoords)
	for i := range src {
		src[i] = 0x80402010
	}
	patch := &kernel.Patch{
		Width:  kernel.PatchWidth,
		U:      kernel.Axis{Turn: 1 << 16},
		V:      kernel.Axis{Ray: 1 << 16},
		Depths: &[8]uint32{1 << 16, 66000, 67000},
	}
	fetch := func(l *kernel.Level, smooth bool) func(*kernel.Set) {
		return func(k *kernel.Set) {
			k.Locate(scratch, l, patch)
			k.Fetch(dst, dst[n:], kernel.PatchHeight, scratch, smooth)
		}
	}
	rotate := func(smooth bool) func(*kernel.Set) {
		return func(k *kernel.Set) {
			k.Rotate(dst[:n], src, 64, kernel.Line{DX: texel / 5, DY: texel / 7}, smooth, 0, scratch)
		}
	}
	for _, c := range []struct {
		name string
		run  func(*kernel.Set)
	}{
		{"Mix", func(k *kernel.Set) { k.Mix(dst[:n], src, src[n:], 50, 0) }},
		{"Stretch", func(k *kernel.Set) { k.Stretch(dst[:n], src, 0, texel*2/3, 0) }},
		{"StretchSmooth", func(k *kernel.Set) { k.StretchSmooth(dst[:n], src, 0, texel*4/3) }},
		{"Fetch", fetch(single, false)},
		{"FetchSmooth", fetch(single, true)},
		{"FetchPair", fetch(pair, false)},
		{"FetchPairSmooth", fetch(pair, true)},
		{"Over", func(k *kernel.Set) { k.Over(dst[:n], src, 200, 220) }},
		{"Shade", func(k *kernel.Set) { k.Shade(dst[:n], lights, 0) }},
		{"Illuminate", func(k *kernel.Set) { k.Illuminate(dst[:n], src, src, 0) }},
		{"IlluminateLayer", func(k *kernel.Set) { k.IlluminateLayer(dst[:n], src, 0) }},
		{"Reflect", func(k *kernel.Set) { k.Reflect(dst[:n], src, 1<<31, 1<<20) }},
		{"Halve", func(k *kernel.Set) { k.Halve(dst[:n], src) }},
		{"Transpose", func(k *kernel.Set) { k.Transpose(dst, src, 0, 17, 16, 16, 16, 1) }},
		{"TransposeAtPitch4", func(k *kernel.Set) { k.Transpose(dst, src, 0, 17, 16, 16, 16, 4) }},
		{"Double", func(k *kernel.Set) { k.Double(dst[:n], src) }},
		{"Rotate", rotate(false)},
		{"RotateSmooth", rotate(true)},
		{"Pack565", func(k *kernel.Set) { k.Pack565(halves(dst)[:n], src) }},
	} {
		for _, k := range kernel.Sets {
			if k.Supported {
				b.Run(c.name+"/"+k.Name, func(b *testing.B) {
					for b.Loop() {
						c.run(k)
					}
				})
			}
		}
	}
}
